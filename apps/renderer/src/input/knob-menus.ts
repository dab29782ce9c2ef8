import type { Device, Sample } from '@rallybox/contract';
import { activity, noteActivity } from './activity.ts';
import { isKnob, nthDevice } from './devices.ts';
import { findAll } from './focus.ts';
import { createTurnDetector, followKnob, type Hold } from './knob-gestures.ts';
import { samples, turns } from './knobs.ts';

const HOLD_MS = 1500;
/** How long the menus belong to someone who has used the keyboard, mouse or a gamepad. */
const HANDS_OFF_MS = 5000;

/** Only what is marked `data-knob` can be reached, and nothing that destroys is marked. */
const knobTargets = (): HTMLElement[] => findAll('[data-knob]');

/** A lone item takes the middle fifth of the travel, so that trying out a paddle does not choose it. */
const spread = (targets: HTMLElement[]): (HTMLElement | undefined)[] =>
  targets.length === 1 ? [undefined, undefined, targets[0], undefined, undefined] : targets;

/** Turn to move the focus, hold still to choose. */
export function steerMenusByKnob(): void {
  let detectors: ReturnType<typeof createTurnDetector>[] = [];
  let armed: { knob: number; targets: HTMLElement[]; hold: Hold | null } | null = null;
  let ring: Animation | undefined;
  let handsOffUntilMs = 0;
  let lastTurned: Device = 'knob-1';
  let wasPressed = true;

  function disarm(): void {
    ring?.cancel();
    armed = null;
  }

  function choose(target: HTMLElement | undefined): void {
    disarm();
    noteActivity(lastTurned);
    if (target?.isConnected) target.click();
  }

  function noteTurn(knob: number): void {
    // Read first, so that a turn which opens a screen does not also arm it.
    const targets = knobTargets();
    lastTurned = nthDevice('knob', knob);
    noteActivity(lastTurned);
    turns.emit(lastTurned);
    const isTaken = performance.now() < handsOffUntilMs || findAll('[aria-expanded=true]').length > 0;
    if (isTaken || targets.length === 0 || (armed?.knob === knob && armed.targets[0] === targets[0])) return;
    disarm();
    armed = { knob, targets, hold: null };
  }

  function follow(sample: Sample): void {
    const position = armed && sample.knobs[armed.knob];
    if (position === null) disarm();
    if (!armed || typeof position !== 'number') return;
    const items = spread(armed.targets);
    const hold = followKnob(armed.hold, position, items.length);
    if (hold === armed.hold) return;
    armed.hold = hold;
    ring?.cancel();
    const target = items[hold.item];
    if (!target?.isConnected) return;
    target.focus();
    ring = target.animate(
      { '--held': [0, 1], opacity: [1, 1] },
      { duration: HOLD_MS, pseudoElement: '::after' },
    );
    ring.onfinish = () => choose(target);
  }

  function pressButton(): void {
    const targets = knobTargets();
    const target = targets.find((item) => item === document.activeElement) ?? targets[0];
    choose(target ?? findAll('[data-pause]')[0]);
  }

  activity.listen((device) => {
    if (isKnob(device)) return;
    handsOffUntilMs = performance.now() + HANDS_OFF_MS;
    disarm();
  });
  samples.listen((sample) => {
    if (!sample) {
      detectors = [];
      return disarm();
    }
    sample.knobs.forEach((position, knob) => {
      if (position === null || !detectors[knob]) detectors[knob] = createTurnDetector();
      if (position !== null && detectors[knob](position, sample.atMs)) noteTurn(knob);
    });
    follow(sample);
    if (sample.button && !wasPressed) pressButton();
    wasPressed = sample.button;
  });
}
