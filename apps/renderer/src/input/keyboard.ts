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

/** Whether the focused control has its own use for an arrow key. */
function takesArrow(target: EventTarget | null, { x }: Direction): boolean {
  if (target instanceof HTMLSelectElement) return true;
  return target instanceof HTMLInputElement && x !== 0 && !['checkbox', 'color'].includes(target.type);
}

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

function onKeyDown(event: KeyboardEvent): void {
  const { play, screen } = getState();
  const arrow = ARROWS[event.code];
  const isSteering = screen.name === 'court' && play?.phase !== 'paused' && play?.phase !== 'over';
  const isInList = event.target instanceof HTMLSelectElement;
  if (!(arrow && isInList)) held.add(event.code);
  noteActivity('keys');
  if (event.defaultPrevented) return;
  // The key that ends the attract show must not also press the card that then has the focus.
  if ((!event.repeat && runShortcut(event)) || screen.name === 'attract') event.preventDefault();
  // A paddle's letter must not pick the entry of a list that starts with it.
  if (isSteering && isInList && event.key.length === 1) event.preventDefault();
  if (!arrow || takesArrow(event.target, arrow)) return;
  event.preventDefault();
  // A key still held from the last rally must not wander through the menu that follows it.
  if (!isSteering && !(play && event.repeat)) moveFocus(arrow);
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
