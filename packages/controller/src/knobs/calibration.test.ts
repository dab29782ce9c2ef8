import { BoxProfile } from '@rallybox/contract';
import { expect, test } from 'vitest';
import { seededRandom } from '../testing/sketches.ts';
import { createCalibration } from './calibration.ts';
import { createKnobs } from './knobs.ts';

const TARGETS = { top: 0, middle: 0.5, bottom: 1 };

/**
 * People who follow the prompts, each after 0.3 s and at a full turn in 0.8 s. `wire` gives the box's
 * values for where their knobs stand. Returns the outcome, and a way to read the knobs afterwards.
 */
function calibrate(wire, { start = [0.4, 0.6], targets = TARGETS, asleep = [], fullScale = 255 } = {}) {
  const profile = BoxProfile.parse({});
  const knobs = createKnobs(() => profile);
  const advance = createCalibration();
  const turns = [...start];
  const messages = [];
  let nowMs = 0;
  let promptAtMs = 0;
  let progress = { step: { state: 'turning' } };
  const read = (at) => {
    nowMs += 10;
    return knobs.update({ values: wire(at).map(Math.round), fullScale: fullScale || undefined }, nowMs);
  };
  while (progress.step.state === 'turning' && nowMs < 60_000) {
    const conditioned = read(turns);
    if (!conditioned) continue;
    progress = advance(conditioned.shares, conditioned.width, nowMs);
    const { message } = progress.step;
    if (message !== messages.at(-1)) promptAtMs = messages.push(message) && nowMs;
    const [, player, point] = /Player (\d): turn your knob to the (\w+)/.exec(message) ?? [];
    if (!(player - 1 in turns) || asleep.includes(Number(player)) || nowMs - promptAtMs < 300) continue;
    turns[player - 1] += Math.max(-1 / 80, Math.min(1 / 80, targets[point] - turns[player - 1]));
  }
  profile.calibration = progress.knobs ?? null;
  const knobsAt = (...at) => Array.from({ length: 60 }, () => read(at)).at(-1).sample.knobs;
  return { ...progress, messages, tookMs: nowMs, knobsAt };
}

const linear = (turns) => turns.map((turn) => 255 * turn);
const log = (turn) => (81 ** turn - 1) / 80;
const random = seededRandom(1);

test.each([
  ['travel of only 5 to 237', (turns) => turns.map((turn) => 5 + 232 * turn)],
  ['reversed knobs', (turns) => turns.map((turn) => 255 * (1 - turn))],
  ['log pots', (turns) => turns.map((turn) => 255 * log(turn))],
  ['reversed log pots', (turns) => turns.map((turn) => 255 * log(1 - turn))],
  ['swapped knobs', ([first, second]) => linear([second, first])],
  ['noisy pots', (turns) => turns.map((turn) => 10 + 230 * turn + 4 * random() - 2)],
  ['a range of 0 to 100', (turns) => turns.map((turn) => 100 * turn), { fullScale: 0 }],
])('reaches both walls and the centre with %s, in about ten seconds', (_, wire, options) => {
  const { step, tookMs, knobsAt } = calibrate(wire, options);
  expect(step).toEqual({ state: 'done', message: 'Calibrated 2 knobs.', held: 1 });
  expect(tookMs).toBeLessThan(10_000);
  expect([knobsAt(0, 1), knobsAt(1, 0)]).toEqual([
    [0, 1],
    [1, 0],
  ]);
  expect(knobsAt(0.5, 0.5)).toEqual([expect.closeTo(0.5, 1.7), expect.closeTo(0.5, 1.7)]);
  expect(knobsAt(0.25, 0.75)).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1)]);
});

test('lets a player use a shorter arc', () => {
  const { knobsAt } = calibrate(linear, { targets: { top: 0.3, middle: 0.45, bottom: 0.6 } });
  expect([knobsAt(0.3, 0.6), knobsAt(0.9, 0.1)]).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test('copes with knobs that are at the top already', () => {
  expect(calibrate(linear, { start: [0, 0] }).knobsAt(0, 1)).toEqual([0, 1]);
});

test('asks for one knob when the other pin floats, and makes it the first', () => {
  const { messages, knobsAt } = calibrate(([turn]) => [255 * random(), 255 * turn]);
  expect(messages).toEqual([
    'Player 1: turn your knob to the top, and hold it',
    'Player 1: turn your knob to the bottom, and hold it',
    'Player 1: turn your knob to the middle, and hold it',
    'Calibrated 1 knob.',
  ]);
  expect(knobsAt(1)).toEqual([1]);
});

test('leaves out a third value that nobody turns', () => {
  expect(calibrate((turns) => [...linear(turns), 99]).knobsAt(0, 1)).toEqual([0, 1]);
});

test.each([1, 2])("refuses player %i's unmoved knob", (player) => {
  const { step, knobs } = calibrate(linear, { asleep: [player] });
  expect(step).toMatchObject({
    state: 'refused',
    message: expect.stringContaining(`${player}'s knob did not move`),
  });
  expect(knobs).toBeUndefined();
});

test.each([
  ['not between', { top: 0.3, bottom: 0.6, middle: 0.9 }],
  ['hardly moved', { top: 0.3, bottom: 0.35, middle: 0.325 }],
])('refuses points that are %s', (reason, targets) => {
  const { step } = calibrate(linear, { targets });
  expect(step).toMatchObject({ state: 'refused', message: expect.stringContaining(reason) });
});
