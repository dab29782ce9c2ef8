import { beginPlay } from '../play/flow.ts';
import { getState, setPluggedIn, setState } from '../store.ts';
import { noteActivity } from './activity.ts';
import { nthDevice } from './devices.ts';
import { adjustFocused, goBack, moveFocus } from './focus.ts';
import { BUTTON, cross, dials, forgetDials, gamepads, isDown, stick } from './gamepads.ts';

const POLL_MS = 16;
const MENU_PUSH = 0.5;
const REAL_MOTION = 0.03;
const LIST_KEYS: Partial<Record<Press, string>> = {
  a: 'Enter',
  b: 'Escape',
  up: 'ArrowUp',
  down: 'ArrowDown',
};

type Press = keyof typeof BUTTON;

/** On the waiting court the stick has a paddle to move, so only the cross works the menu. */
function pressesOn(pad: Gamepad): Press[] {
  const isSteering = getState().play?.phase === 'waiting';
  const push = (axis: 'x' | 'y'): number => cross(pad, axis) || (isSteering ? 0 : stick(pad, axis));
  const [x, y] = [push('x'), push('y')];
  const pushed = { left: x < -MENU_PUSH, right: x > MENU_PUSH, up: y < -MENU_PUSH, down: y > MENU_PUSH };
  return [
    ...(['a', 'b', 'start'] as const).filter((name) => isDown(pad, BUTTON[name])),
    ...(['up', 'down', 'left', 'right'] as const).filter((name) => pushed[name]),
  ];
}

function workControl(press: Press): void {
  const focused = document.activeElement as HTMLElement;
  const x = Number(press === 'right') - Number(press === 'left');
  const y = Number(press === 'down') - Number(press === 'up');
  if (focused.ariaExpanded === 'true') {
    focused.dispatchEvent(
      new KeyboardEvent('keydown', { key: LIST_KEYS[press], bubbles: true, cancelable: true }),
    );
  } else if (press === 'b') goBack();
  else if (press === 'a' && focused.matches('select')) adjustFocused(1);
  else if (x !== 0 && focused.matches('[type=range]')) adjustFocused(x);
  else if (x !== 0 || y !== 0) moveFocus({ x, y });
  else focused.click();
}

function act(press: Press): void {
  const phase = getState().play?.phase;
  const isRunning = phase === 'playing' || phase === 'countdown';
  if (press === 'start' && isRunning) goBack();
  else if (press === 'start' && phase === 'waiting') beginPlay();
  else if (!isRunning) workControl(press);
}

/** Gamepads raise no events of their own, so they are polled, but only while there is one. */
export function watchGamepads(): void {
  let timer: number | undefined;
  let last: ({ presses: Press[]; place: number } | undefined)[] = [];

  function poll(): void {
    // The desktop app hears gamepads even while another program is being played with them.
    const isListening = getState().cabinet || document.hasFocus();
    last = gamepads().map((pad, index) => {
      if (!pad) return undefined;
      const presses = pressesOn(pad);
      const place = [stick(pad, 'x'), stick(pad, 'y'), ...dials(pad)].reduce((sum, value) => sum + value);
      const before = (isListening && last[index]) || { presses, place };
      const press = presses.find((other) => !before.presses.includes(other));
      const hasMoved = Math.abs(place - before.place) > REAL_MOTION;
      if (press || hasMoved) noteActivity(nthDevice('gamepad', index));
      if (press) act(press);
      return { presses, place: hasMoved ? place : before.place };
    });
  }

  function takeStock(): void {
    const pads = gamepads();
    for (const [index, pad] of pads.entries()) if (!pad) forgetDials(index);
    setState({ gamepadIds: [...new Set(pads.flatMap((pad) => pad?.id ?? []))] });
    setPluggedIn('gamepad', pads.map(Boolean));
    clearInterval(timer);
    poll();
    if (pads.some(Boolean)) timer = setInterval(poll, POLL_MS);
  }

  addEventListener('gamepadconnected', takeStock);
  addEventListener('gamepaddisconnected', takeStock);
  takeStock();
}
