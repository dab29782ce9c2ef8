import { type Dice, roll } from './random.ts';
import type { Post, Rules } from './rules.ts';

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  previousX: number;
  previousY: number;
  spin: number;
  /** The side that touched it last. */
  owner: number | null;
}

export interface Paddle {
  readonly post: Post;
  readonly side: number;
  /** The handicap. */
  readonly scale: number;
  y: number;
  previousY: number;
  /** Averaged over the last few ticks, since a knob's samples do not fall one to a tick. */
  speed: number;
  length: number;
  /** The ticks left of each power-up. */
  growTicks: number;
  shrinkTicks: number;
}

export type Power = 'split' | 'grow' | 'shrink' | 'shield';

export interface PowerUp {
  readonly power: Power;
  readonly x: number;
  readonly y: number;
  ageTicks: number;
}

export interface Match extends Dice {
  readonly rules: Rules;
  readonly winningScore: number;
  phase: 'waiting' | 'playing' | 'over';
  /** One number for each side. */
  score: number[];
  winner: number | null;
  rally: number;
  longestRally: number;
  /** Ticks played, not counting the wait for the start. */
  ticks: number;
  /** Ticks left of the pause before a serve. */
  pauseTicks: number;
  paddles: Paddle[];
  balls: Ball[];
  powerUps: PowerUp[];
  /** One for each side. */
  shields: boolean[];
}

/** `side` is whose paddle, miss, shield or prize it is. */
export type MatchEvent = { readonly x: number; readonly y: number } & (
  | { readonly type: 'wall' }
  | { readonly type: 'paddle' | 'miss' | 'shield'; readonly side: number }
  | { readonly type: 'power-up'; readonly side: number; readonly power: Power }
);

export interface MatchOptions {
  readonly seed: number;
  /** Infinity is endless. A one-sided game has none. */
  readonly winningScore?: number;
  readonly paddleScales?: readonly number[];
}

export function createMatch(rules: Rules, { seed, winningScore, paddleScales }: MatchOptions): Match {
  const { startY, length } = rules.paddle;
  const sides = rules.posts.slice(0, 2);
  const match: Match = {
    rules,
    seed,
    winningScore: winningScore ?? rules.winningScore ?? Infinity,
    phase: 'waiting',
    score: sides.map(() => 0),
    winner: null,
    rally: 0,
    longestRally: 0,
    ticks: 0,
    pauseTicks: 0,
    paddles: rules.posts.map((post, seat) => {
      const scale = paddleScales?.[seat] ?? 1;
      return {
        post,
        side: seat % 2,
        scale,
        y: startY,
        previousY: startY,
        speed: 0,
        length: length * scale,
        growTicks: 0,
        shrinkTicks: 0,
      };
    }),
    balls: [],
    powerUps: [],
    shields: sides.map(() => false),
  };
  serve(match);
  return match;
}

export function startMatch(match: Match): void {
  if (match.phase === 'waiting') match.phase = 'playing';
}

/** Sets up the rules' first ball, or one that differs from it by `changes`. */
export function serve(match: Match, changes: Partial<Pick<Ball, 'y' | 'vx' | 'vy'>> = {}): void {
  const first = match.rules.serve;
  const { x, vySpread = 0 } = first;
  const { y = first.y, vx = first.vx, vy = first.vy + roll(match, -vySpread, vySpread) } = changes;
  match.balls = [{ x, y, vx, vy, previousX: x, previousY: y, spin: 0, owner: null }];
  match.pauseTicks = first.pauseTicks;
}
