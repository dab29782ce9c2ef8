import type { SetUpStep } from '@rallybox/contract';
import { stored } from '../knobs/mapping.ts';
import { createSetUp } from '../knobs/set-up.ts';
import type { Rig } from './rig.ts';

const STEP_MS = 10;

/** Where each player's knob stands, from 0 to 1. */
export interface Hands {
  turns: number[];
  /** Turns at an even speed, and waits for the box to catch up. */
  turnTo(targets: number[], run: Rig): (number | null)[] | undefined;
  step(targets: (number | undefined)[]): void;
}

export function createHands(start: number[], sweepMs = 800): Hands {
  const turns = [...start];
  const most = STEP_MS / sweepMs;
  function step(targets: (number | undefined)[]): void {
    for (const [knob, turn] of turns.entries()) {
      turns[knob] = turn + Math.max(-most, Math.min(most, (targets[knob] ?? turn) - turn));
    }
  }
  return {
    turns,
    step,
    turnTo(targets, run) {
      for (let passedMs = 0; passedMs < sweepMs + 500; passedMs += STEP_MS) {
        step(targets);
        run.run(STEP_MS);
      }
      return run.samples.at(-1)?.knobs;
    },
  };
}

interface Lesson {
  count?: number;
  reactionMs?: number;
  places?: Record<'top' | 'middle' | 'bottom', number>;
  /** Players who never touch their knob. */
  asleep?: number[];
}

/** People who follow the set-up's prompts. What they teach is put in the rig's profile. */
export function teach(
  run: Rig,
  hands: Hands,
  lesson: Lesson = {},
): { step: SetUpStep; prompts: string[]; tookMs: number } {
  const { count, reactionMs = 300, places = { top: 0, middle: 0.5, bottom: 1 }, asleep = [] } = lesson;
  const setUp = createSetUp(count, run.latest?.columns);
  const prompts: string[] = [];
  let step = { state: 'turning', player: 1, turnTo: 'top', held: 0 } as SetUpStep;
  let [tookMs, promptedAtMs] = [0, 0];
  run.onConditioned = ({ columns }, nowMs) => {
    if (step.state === 'turning') step = setUp.advance(columns, nowMs);
  };
  for (; step.state === 'turning' && tookMs < 120_000; tookMs += STEP_MS) {
    const { player, turnTo } = step;
    const prompt = `${player} ${turnTo}`;
    if (prompt !== prompts.at(-1)) promptedAtMs = prompts.push(prompt) && tookMs;
    const isTurning = tookMs - promptedAtMs >= reactionMs && !asleep.includes(player);
    hands.step(hands.turns.map((_, knob) => (isTurning && knob === player - 1 ? places[turnTo] : undefined)));
    run.run(STEP_MS);
  }
  const reading = run.latest?.reading;
  if (reading && step.state === 'done') {
    run.profile.mappings.push({
      format: reading.format,
      knobs: setUp.knobs.map((knob) => stored(knob, reading)),
    });
  }
  return { step, prompts, tookMs };
}
