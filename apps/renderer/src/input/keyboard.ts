import { leaveCabinet } from '../cabinet/cabinet.ts';
import { beginPlay, pause } from '../play/flow.ts';
import { getState, setPreferences, setState } from '../store.ts';
import { noteActivity } from './activity.ts';
import { type Direction, goBack, moveFocus } from './focus.ts';

const ARROWS: Record<string, Direction> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Physical keys, so neither the layout nor Caps Lock matters. */
const held = new Set<string>();
let layout: ReadonlyMap<string, string> | undefined;

export const keyDirection = ([less, more]: readonly [string, string]): number =>
  Number(held.has(more)) - Number(held.has(less));

/** What is printed on a physical key, where the browser can tell. */
export const keyName = (code: string): string =>
  layout?.get(code)?.toUpperCase() ?? code.replace(/^(Key|Digit|Arrow)/, '');

/** Left and Right adjust a list, a slider or a text field. Up and Down always leave it. */
const takesArrow = (target: EventTarget | null, { x }: Direction): boolean =>
  x !== 0 && target instanceof Element && target.matches('select, input:not([type=checkbox], [type=color])');

function runShortcut({ code, ctrlKey, shiftKey, target }: KeyboardEvent): boolean {
  const { cabinet, showStats, preferences, play } = getState();
  if (code === 'Escape') goBack();
  else if (code === 'F3') setState({ showStats: !showStats });
  else if (code === 'F11' && !cabinet) setPreferences({ fullscreen: !preferences.fullscreen });
  else if (code === 'KeyX' && ctrlKey && shiftKey && cabinet) leaveCabinet();
  else if (code === 'Space' && play?.phase === 'playing') pause();
  else if (code === 'Space' && play?.phase === 'waiting' && !(target instanceof HTMLButtonElement))
    beginPlay();
  else return false;
  return true;
}

/** Whether the browser would make of a key something that the player did not mean. */
function wouldMisfire({ code, key, repeat, target }: KeyboardEvent, isSteering: boolean): boolean {
  // Held down, it would press a button on each screen that follows.
  if (repeat && (code === 'Enter' || code === 'Space')) return true;
  // A paddle's letter would pick the entry of a list that starts with it.
  return isSteering && target instanceof HTMLSelectElement && key.length === 1;
}

function onKeyDown(event: KeyboardEvent): void {
  const { play, screen } = getState();
  const isSteering = screen.name === 'court' && play?.phase !== 'paused' && play?.phase !== 'over';
  const arrow = event.altKey ? undefined : ARROWS[event.code];
  noteActivity('keys');
  if (event.defaultPrevented || (arrow && takesArrow(event.target, arrow))) return;
  held.add(event.code);
  const isUsed = (!event.repeat && runShortcut(event)) || screen.name === 'attract' || arrow;
  if (isUsed || wouldMisfire(event, isSteering)) event.preventDefault();
  // A key still held from the last rally must not wander through the menu that follows it.
  if (arrow && !isSteering && !(play && event.repeat)) moveFocus(arrow);
}

export function watchKeyboard(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (map) => {
      layout = map;
    },
    () => {},
  );
}
