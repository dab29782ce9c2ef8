import { SeatChoice } from '@rallybox/contract';
import { findGame } from '@rallybox/engine';
import { expect, test } from 'vitest';
import { assignDevices, sideNames, walkUpSeat } from './seats.ts';

const seatsOf = (id) => findGame(id).variants[0].seats;

test.for([
  ['duel', [], [], ['keys', 'keys']],
  ['duel', [], ['knob-1', 'knob-2'], ['knob-1', 'knob-2']],
  ['duel', [], ['knob-2', 'gamepad-1'], ['knob-2', 'gamepad-1']],
  ['duel', ['auto', 'knob-1'], ['knob-1', 'knob-2'], ['knob-2', 'knob-1']],
  ['duel', ['keys', 'knob-3'], ['knob-1'], ['keys', 'keys']],
  ['pocket', [], [], ['keys', 'computer-2']],
  ['applet', [], [], ['android', 'mouse']],
  ['applet', [], ['knob-1'], ['android', 'knob-1']],
  ['solo', [], ['knob-2'], ['knob-2']],
])('%s with %j chosen and %j plugged in seats %j', ([id, chosen, pluggedIn, expected]) => {
  const choices = chosen.map((device) => SeatChoice.parse({ device }));
  expect(assignDevices(seatsOf(id), choices, pluggedIn)).toEqual(expected);
});

test('in a match, losing one device moves no other player', () => {
  const inHand = ['gamepad-1', 'gamepad-2'];
  expect(assignDevices(seatsOf('duel'), [], ['gamepad-2'], inHand)).toEqual(['keys', 'gamepad-2']);
});

test("a visitor plays on their knob's side, but leaves the Android its own", () => {
  expect(walkUpSeat(seatsOf('duel'), 'knob-2', 'computer-1')).toBe(1);
  expect(walkUpSeat(seatsOf('solo'), 'knob-2', 'knob-2')).toBe(0);
  expect(walkUpSeat(seatsOf('applet'), 'knob-1', 'android')).toBe(1);
});

test('sides are numbered only when their names are alike', () => {
  expect(sideNames(['android', 'mouse'])).toEqual(['Android', 'Player']);
  expect(sideNames(['knob-1', 'keys'])).toEqual(['Player 1', 'Player 2']);
});
