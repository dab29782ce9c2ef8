import {
  type Device,
  type GameChoice,
  highScorePlace,
  isComputer,
  type MatchRecord,
} from '@rallybox/contract';
import { createMatch, type Game, startMatch, type Variant } from '@rallybox/engine';
import { saveMatch } from '../host/saves.ts';
import { lastDevice } from '../input/activity.ts';
import { isKnob } from '../input/devices.ts';
import {
  type Fixture,
  getState,
  highScoresOf,
  type Play,
  setPreferences,
  setState,
  show,
  showTitle,
} from '../store.ts';
import { assignDevices, seatChoices, variantOf, walkUpSeat } from './seats.ts';

export function updatePlay(change: Partial<Play>): void {
  const { play } = getState();
  if (play) setState({ play: { ...play, ...change } });
}

function winningScore(): number | undefined {
  const { cabinet, preferences } = getState();
  if (cabinet) return preferences.cabinet.winningScore;
  if (preferences.winningScore === 'endless') return Infinity;
  return preferences.winningScore === 'usual' ? undefined : preferences.winningScore;
}

export function openCourt({ game, variant, seats, mode }: Fixture, phase: Play['phase']): void {
  const { preferences, pluggedIn } = getState();
  const match = createMatch(variant.rules, {
    seed: Math.floor(Math.random() * 2 ** 32),
    winningScore: mode === 'attract' ? Infinity : winningScore(),
    paddleScales: seats.map((seat) => seat.paddleScale),
  });
  if (phase === 'playing') startMatch(match);
  const devices = assignDevices(variant.seats, seats, pluggedIn);
  const { speed } = preferences;
  const score = [...match.score];
  setState({
    screen: { name: mode === 'attract' ? 'attract' : 'court' },
    play: {
      game,
      variant,
      seats,
      mode,
      match,
      speed,
      devices,
      phase,
      score,
      isTouched: false,
      lostDevice: null,
      result: null,
    },
  });
}

/** Opens a court with the game's remembered seats, and waits for the start. */
export function arrangeMatch(game: Game): void {
  const choice = getState().preferences.games[game.id];
  const variant = variantOf(game, choice);
  openCourt({ game, variant, seats: seatChoices(variant.seats.length, choice), mode: 'arranged' }, 'waiting');
}

export function rememberChoice(game: Game, change: Partial<GameChoice>): void {
  const { games } = getState().preferences;
  setPreferences({
    games: { ...games, [game.id]: { variant: null, seats: [], ...games[game.id], ...change } },
  });
}

export function chooseGame(game: Game): void {
  if (isKnob(lastDevice()) || getState().cabinet) show({ name: 'opponent', game });
  else arrangeMatch(game);
}

/** One person against computers, with no handicap. Others can join. */
export function startWalkUp(game: Game, variant: Variant, device: Device, rival: Device): void {
  const ownSeat = walkUpSeat(variant.seats, device, rival);
  const seats = seatChoices(variant.seats.length, getState().preferences.games[game.id]).map(
    ({ keys }, seat) => ({ keys, paddleScale: 1, device: seat === ownSeat ? device : rival }),
  );
  openCourt({ game, variant, seats, mode: 'walk-up' }, 'countdown');
}

export function beginPlay(): void {
  const { play } = getState();
  if (!play || play.phase === 'over') return;
  startMatch(play.match);
  updatePlay({ phase: 'playing' });
}

export function pause(lostDevice: Device | null = null): void {
  const { play } = getState();
  const isRunning = play?.phase === 'playing' || play?.phase === 'countdown';
  if (isRunning && play.mode !== 'attract') updatePlay({ phase: 'paused', lostDevice });
}

/** Someone who has just changed device, or whose knob was working the menu, gets time to find the paddle. */
export function resume(): void {
  if (getState().play?.lostDevice || isKnob(lastDevice()))
    updatePlay({ phase: 'countdown', lostDevice: null });
  else beginPlay();
}

export function rematch(play: Play): void {
  const { game, variant, devices, mode } = play;
  const device = lastDevice();
  const rivals = devices.filter(isComputer);
  // The next visitor may have picked up the other knob.
  const isAlone = mode === 'walk-up' && devices.length - rivals.length === 1;
  if (isAlone && isKnob(device)) startWalkUp(game, variant, device, rivals[0] ?? device);
  else openCourt(play, isKnob(device) ? 'countdown' : 'playing');
}

export function finish(): void {
  const state = getState();
  if (!state.play || state.play.phase === 'over') return;
  const { game, variant, match, devices, seats, speed, mode } = state.play;
  if (mode === 'attract') {
    openCourt(state.play, 'playing');
    return;
  }
  const record: MatchRecord = {
    id: crypto.randomUUID(),
    endedAtMs: Date.now(),
    game: game.id,
    variant: variant.id,
    seats: devices.map((device, seat) => ({ device, paddleScale: seats[seat]?.paddleScale ?? 1 })),
    score: [...match.score],
    longestRally: match.longestRally,
    durationMs: Math.round((match.ticks * 1000) / (match.rules.ticksPerSecond * speed)),
    speed,
  };
  // The computer wins a short match before a cabinet's idle time is up.
  const isAbandoned = state.cabinet && !state.play.isTouched;
  const place = isAbandoned ? null : highScorePlace(highScoresOf(state, game, variant), record);
  updatePlay({ phase: 'over', score: record.score, result: { record, place } });
  if (!isAbandoned) saveMatch(record);
}

/** An endless match has no other way to finish. */
export const isEndless = ({ match }: Play): boolean =>
  match.winningScore === Infinity && match.score.length > 1;

export const quit = (play: Play): void => (isEndless(play) && play.match.ticks > 0 ? finish() : showTitle());
