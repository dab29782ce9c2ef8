import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createTurnDetector, followKnob } from './knob-gestures.ts';

const seeded = { seed: 7, numRuns: 100 };
const NOISE = 8 / 1023;
const noise = fc.array(fc.double({ min: -NOISE, max: NOISE, noNaN: true }), {
  minLength: 50,
  maxLength: 300,
});
const position = fc.double({ min: NOISE, max: 1 - NOISE, noNaN: true });

function turnsIn(positions, stepMs) {
  const detect = createTurnDetector();
  return positions.filter((value, index) => detect(value, index * stepMs)).length;
}
const ramp = (count, travel) => Array.from({ length: count + 1 }, (_, index) => (travel * index) / count);

test('noise is never a turn', () => {
  const check = (rest, offsets) =>
    turnsIn(
      offsets.map((offset) => rest + offset),
      10,
    ) === 0;
  fc.assert(fc.property(position, noise, check), seeded);
});

test('a tenth of the travel in two seconds is a turn, and half of it in an hour is drift', () => {
  expect(turnsIn(ramp(200, 0.1), 10)).toBeGreaterThan(0);
  expect(turnsIn(ramp(3600, 0.5), 1000)).toBe(0);
});

test('a noisy knob neither flickers between items nor restarts its ring', () => {
  const check = (rest, offsets, itemCount) => {
    const hold = followKnob(null, rest, itemCount);
    return offsets.every((offset) => followKnob(hold, rest + offset, itemCount) === hold);
  };
  fc.assert(fc.property(position, noise, fc.integer({ min: 2, max: 27 }), check), seeded);
});

test('a whole turn visits every item in order', () => {
  let hold = null;
  const items = ramp(255, 1).map((value) => {
    hold = followKnob(hold, value, 27);
    return hold.item;
  });
  expect([...new Set(items)]).toEqual([...Array(27).keys()]);
});

test('moving within an item restarts its ring', () => {
  const hold = followKnob(null, 0.1, 2);
  expect(followKnob(hold, 0.2, 2)).toEqual({ item: 0, position: 0.2 });
});
