import { beginPlay } from '../play/flow.ts';
import { getState, setPluggedIn, setState } from '../store.ts';
import { noteActivity } from './activity.ts';
import { nthDevice } from './devices.ts';
import { adjustFocused, goBack, moveFocus } from './focus.ts';
import { createDialFinder, stickSpeed } from './gamepad-axes.ts';

const MAX_GAMEPADS = 4;
const POLL_MS = 16;
const MENU_PUSH = 0.5;
/** The standard layout. */
const BUTTON = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

let dialFinders: ReturnType<typeof createDialFinder>[] = [];

const gamepads = (): (Gamepad | null)[] => navigator.getGamepads().slice(0, MAX_GAMEPADS);
const isDown = (pad: Gamepad, button: number): boolean => pad.buttons[button]?.pressed ?? false;
const steersByPosition = (pad: Gamepad): boolean => getState().preferences.positionPads.includes(pad.id);

function dials(pad: Gamepad): number[] {
  const finder = dialFinders[pad.index] ?? createDialFinder();
  dialFinders[pad.index] = finder;
  return steersByPosition(pad) ? finder(pad.axes) : [];
}

const stick = (pad: Gamepad, axis: 'x' | 'y'): number =>
  steersByPosition(pad) ? 0 : stickSpeed(pad.axes[axis === 'x' ? 0 : 1]);

function cross(pad: Gamepad, axis: 'x' | 'y'): number {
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

/** On the court the stick has a paddle to move, so only the cross works the menu. */
function readControls(pad: Gamepad): Record<'x' | 'y' | 'a' | 'b' | 'start' | 'motion', number> {
  const isSteering = getState().play?.phase === 'waiting';
  const push = (axis: 'x' | 'y'): number =>
    cross(pad, axis) ||
    (!isSteering && Math.abs(stick(pad, axis)) > MENU_PUSH ? Math.sign(stick(pad, axis)) : 0);
  const motion = [stick(pad, 'x'), stick(pad, 'y'), ...dials(pad)].reduce((sum, value) => sum + value);
  const [a = 0, b = 0, start = 0] = [BUTTON.a, BUTTON.b, BUTTON.start].map((button) => +isDown(pad, button));
  return { x: push('x'), y: push('y'), a, b, start, motion };
}

type Controls = ReturnType<typeof readControls>;

function workMenus(pad: Gamepad, now: Controls, before: Controls): void {
  const isNew = (control: keyof Controls): boolean => now[control] !== 0 && now[control] !== before[control];
  const hasMoved = Math.abs(now.motion - before.motion) > 0.03;
  if (!hasMoved) now.motion = before.motion;
  if (!hasMoved && !(['x', 'y', 'a', 'b', 'start'] as const).some(isNew)) return;
  noteActivity(nthDevice('gamepad', pad.index));

  const phase = getState().play?.phase;
  const openList = document.querySelector('[aria-expanded=true]');
  if (phase === 'playing' || phase === 'countdown') {
    if (isNew('start')) goBack();
  } else if (openList) {
    const key = isNew('a') ? 'Enter' : isNew('b') ? 'Escape' : now.y > 0 ? 'ArrowDown' : 'ArrowUp';
    if (isNew('a') || isNew('b') || isNew('y'))
      openList.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  } else if (isNew('start') && phase === 'waiting') beginPlay();
  else if (isNew('b')) goBack();
  else if (isNew('a') && adjustFocused(1)) return;
  else if (isNew('a') || isNew('start')) (document.activeElement as HTMLElement).click();
  else if (isNew('y')) moveFocus({ x: 0, y: now.y });
  else if (isNew('x')) {
    const isSlider = document.activeElement instanceof HTMLInputElement && adjustFocused(now.x);
    if (!isSlider) moveFocus({ x: now.x, y: 0 });
  }
}

/** Gamepads raise no events of their own, so they are polled, but only while there is one. */
export function watchGamepads(): void {
  let timer: number | undefined;
  let last: (Controls | undefined)[] = [];

  function poll(): void {
    last = gamepads().map((pad, index) => {
      if (!pad) return undefined;
      const now = readControls(pad);
      workMenus(pad, now, last[index] ?? now);
      return now;
    });
  }

  function takeStock(): void {
    const pads = gamepads();
    dialFinders = dialFinders.map((finder, index) => (pads[index] ? finder : createDialFinder()));
    setState({ gamepadIds: [...new Set(pads.flatMap((pad) => (pad ? [pad.id.slice(0, 256)] : [])))] });
    setPluggedIn('gamepad', pads.map(Boolean));
    clearInterval(timer);
    poll();
    if (pads.some(Boolean)) timer = setInterval(poll, POLL_MS);
  }

  addEventListener('gamepadconnected', takeStock);
  addEventListener('gamepaddisconnected', takeStock);
  takeStock();
}
