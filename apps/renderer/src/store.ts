import {
  type BoxView,
  type CalibrationStep,
  type Device,
  type Diagnostics,
  type FlashProgress,
  type Hello,
  type HighScoreTable,
  type HistoryView,
  type MatchRecord,
  type PortEntry,
  Preferences,
  type SeatChoice,
} from '@rallybox/contract';
import type { Game, Match, Variant } from '@rallybox/engine';
import { create } from 'zustand';
import { send } from './host/wire.ts';
import { nthDevice } from './input/devices.ts';

/** What is to be played, and by whom. */
export interface Fixture {
  game: Game;
  variant: Variant;
  seats: SeatChoice[];
  /** `arranged` is set up seat by seat, `walk-up` is started from a knob, `attract` plays itself. */
  mode: 'arranged' | 'walk-up' | 'attract';
}

export interface Play extends Fixture {
  /** The game loop changes this in place. What the menus show of it is copied to `score` and `result`. */
  match: Match;
  speed: number;
  /** What drives each seat now. */
  devices: Device[];
  phase: 'waiting' | 'countdown' | 'playing' | 'paused' | 'over';
  /** Whether anyone has done anything since the court opened. */
  isTouched: boolean;
  /** The device whose loss paused the match. */
  lostDevice: Device | null;
  score: number[];
  result: { record: MatchRecord; place: number | null } | null;
}

export type Screen =
  | { name: 'title' | 'court' | 'attract' | 'scores' | 'history' | 'controller' | 'settings' }
  | { name: 'opponent'; game: Game };

export interface State {
  /** Null until the host has answered. */
  hello: Hello | null;
  connection: 'online' | 'offline' | 'replaced';
  notices: Record<string, string | null>;
  preferences: Preferences;
  screen: Screen;
  play: Play | null;
  cabinet: boolean;
  showStats: boolean;
  highScores: HighScoreTable[];
  history: HistoryView | null;
  ports: PortEntry[];
  box: BoxView | null;
  /** The knobs and gamepads that work now. */
  pluggedIn: Device[];
  gamepadIds: string[];
  diagnostics: Diagnostics | null;
  calibration: CalibrationStep | null;
  flash: FlashProgress | null;
}

export const useStore = create<State>(() => ({
  hello: null,
  connection: 'offline',
  notices: {},
  preferences: Preferences.parse({}),
  screen: { name: 'title' },
  play: null,
  cabinet: false,
  showStats: false,
  highScores: [],
  history: null,
  ports: [],
  box: null,
  pluggedIn: [],
  gamepadIds: [],
  diagnostics: null,
  calibration: null,
  flash: null,
}));

export const { getState, setState } = useStore;

export const show = (screen: Screen): void => setState({ screen, play: null });
export const showTitle = (): void => show({ name: 'title' });

export function setPreferences(change: Partial<Preferences>): void {
  const preferences = { ...getState().preferences, ...change };
  setState({ preferences });
  send({ type: 'set-preferences', preferences });
}

export function setPluggedIn(kind: 'knob' | 'gamepad', present: readonly boolean[]): void {
  const { pluggedIn } = getState();
  const ofKind = present.flatMap((isPresent, index) => (isPresent ? [nthDevice(kind, index)] : []));
  const others = pluggedIn.filter((device) => !device.startsWith(kind));
  const next = kind === 'knob' ? [...ofKind, ...others] : [...others, ...ofKind];
  if (next.join() !== pluggedIn.join()) setState({ pluggedIn: next });
}

const NO_ENTRIES: MatchRecord[] = [];

export const highScoresOf = ({ highScores }: State, game: Game, variant: Variant): MatchRecord[] =>
  highScores.find((table) => table.game === game.id && table.variant === variant.id)?.entries ?? NO_ENTRIES;
