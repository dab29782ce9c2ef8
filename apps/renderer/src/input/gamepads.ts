import { getState } from '../store.ts';
import { createDialFinder, stickSpeed } from './gamepad-axes.ts';

const MAX_GAMEPADS = 4;
/** The standard layout. */
export const BUTTON = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

const dialFinders: ReturnType<typeof createDialFinder>[] = [];

export const gamepads = (): (Gamepad | null)[] => navigator.getGamepads().slice(0, MAX_GAMEPADS);
export const isDown = (pad: Gamepad, button: number): boolean => pad.buttons[button]?.pressed ?? false;
const steersByPosition = (pad: Gamepad): boolean => getState().preferences.positionPads.includes(pad.id);

export function dials(pad: Gamepad): number[] {
  const finder = dialFinders[pad.index] ?? createDialFinder();
  dialFinders[pad.index] = finder;
  return steersByPosition(pad) ? finder(pad.axes) : [];
}

export const stick = (pad: Gamepad, axis: 'x' | 'y'): number =>
  steersByPosition(pad) ? 0 : stickSpeed(pad.axes[axis === 'x' ? 0 : 1]);

export function cross(pad: Gamepad, axis: 'x' | 'y'): number {
  const [less, more] = axis === 'x' ? [BUTTON.left, BUTTON.right] : [BUTTON.up, BUTTON.down];
  return Number(isDown(pad, more)) - Number(isDown(pad, less));
}

export function gamepadDirection(index: number, axis: 'x' | 'y'): number {
  const pad = gamepads()[index];
  return pad ? stick(pad, axis) || cross(pad, axis) : 0;
}

/** The position of a gamepad's nth dial, if it steers by position. */
export function gamepadPosition(index: number, nth: number): number | null {
  const pad = gamepads()[index];
  return (pad ? dials(pad)[nth] : null) ?? null;
}

/** The next gamepad in this slot may be wired otherwise. */
export function forgetDials(index: number): void {
  dialFinders[index] = createDialFinder();
}
