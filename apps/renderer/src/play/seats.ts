import { type Device, type GameChoice, isComputer, SeatChoice } from '@rallybox/contract';
import type { Game, Seat, Variant } from '@rallybox/engine';
import { canBeUnplugged, isKnob, numberOf } from '../input/devices.ts';

const DEFAULT_DEVICE = { person: 'auto', mouse: 'auto', computer: 'computer-2', android: 'android' } as const;

export const variantOf = (game: Game, choice?: GameChoice): Variant =>
  game.variants.find((variant) => variant.id === choice?.variant) ?? game.variants[0];

export const seatChoices = (count: number, choice?: GameChoice): SeatChoice[] =>
  Array.from({ length: count }, (_, seat) => choice?.seats[seat] ?? SeatChoice.parse({}));

export const wantedDevice = (seat: Seat, choice?: SeatChoice): Device | 'auto' =>
  choice?.device ?? DEFAULT_DEVICE[seat.player];

export const keysOf = (seat: Seat, choice?: SeatChoice): readonly [string, string] =>
  choice?.keys ?? seat.keys;

export function seatName(seat: number, seatCount: number): string {
  if (seatCount === 1) return 'Player';
  const side = seat % 2 === 0 ? 'Left' : 'Right';
  return seatCount === 2 ? side : `${side} ${seat < 2 ? 'back' : 'front'}`;
}

/**
 * Automatic seats keep what they have `inHand`, and share out the knobs and gamepads that nobody named.
 * A seat with none gets the keys or the mouse.
 */
export function assignDevices(
  seats: readonly Seat[],
  choices: SeatChoice[],
  pluggedIn: Device[],
  inHand: Device[] = [],
): Device[] {
  const wanted = seats.map((seat, index) => {
    const device = wantedDevice(seat, choices[index]);
    return device === 'auto' ? (pluggedIn.find((other) => other === inHand[index]) ?? device) : device;
  });
  const free = pluggedIn.filter((device) => !wanted.includes(device));
  return seats.map((seat, index) => {
    const device = wanted[index] === 'auto' ? free.shift() : wanted[index];
    if (device && (!canBeUnplugged(device) || pluggedIn.includes(device))) return device;
    return seat.player === 'mouse' ? 'mouse' : 'keys';
  });
}

/** The seat that someone who walks up to a device takes: an even-numbered knob is the right-hand one. */
export function walkUpSeat(seats: readonly Seat[], device: Device, rival: Device): number {
  if (rival === 'android') return seats.findIndex((seat) => seat.player !== 'android');
  return isKnob(device) ? (numberOf(device) - 1) % seats.length : 0;
}

export function sideNames(devices: Device[]): string[] {
  const sides = devices.slice(0, 2);
  const names = sides.map((device) =>
    device === 'android' ? 'Android' : isComputer(device) ? 'Computer' : 'Player',
  );
  return names[0] === names[1] ? names.map((name, side) => `${name} ${side + 1}`) : names;
}
