import { createMatch, findGame } from '@rallybox/engine';
import { expect, test } from 'vitest';
import { notesFor } from './notes.ts';

function noteOf(gameId, event, rally = 1) {
  const match = { ...createMatch(findGame(gameId).variants[0].rules, { seed: 1 }), rally };
  return notesFor(gameId, match, { type: 'paddle', x: 100, y: 100, side: 0, ...event })[0];
}

test.each([
  ['paddle', 492, 15],
  ['wall', 246, 16],
  ['miss', 246, 242],
])('1972 sounds a %s as a square wave of %d Hz for %d ms', (type, hertz, durationMs) => {
  expect(noteOf('1972', { type }, 9)).toMatchObject({ wave: 'square', gated: true, hertz, durationMs });
});

test("neon's pitch climbs with the rally, up to three octaves", () => {
  const [first, second, last] = [1, 2, 500].map((rally) => noteOf('neon', {}, rally).hertz);
  expect(second).toBeGreaterThan(first);
  expect(last).toBe(8 * first);
});

test('a sound comes from where it happens on the screen', () => {
  expect([0, 400, 800].map((x) => noteOf('duel', { x }).pan)).toEqual([-0.8, 0, 0.8]);
  expect(noteOf('solo', { x: 490, y: 0 }).pan).toBe(-0.8);
});
