import type { Span } from './span.ts';

/**
 * Lengths are the game's own pixels, speeds are pixels a tick, and a position is a centre.
 * x runs from end to end and y runs along the paddles, however the court is shown.
 */
export interface Rules {
  readonly ticksPerSecond: number;
  /** Null in a one-sided game, where each return scores. */
  readonly winningScore: number | null;
  /** The screen axis that paddles move along. With `x`, the court is shown with x and y swapped. */
  readonly axis: 'x' | 'y';
  readonly court: { readonly x: Span; readonly y: Span };
  readonly ball: { readonly shape: 'circle' | 'square'; readonly size: number };
  /** Beyond these the ball turns. */
  readonly walls: Span;
  /** Beyond these the ball is missed. An end that no paddle guards is a wall. */
  readonly ends: Span;
  readonly paddle: PaddleRules;
  /** One for each seat. */
  readonly posts: readonly Post[];
  readonly deflection: Deflection;
  readonly serve: Serve;
  readonly afterMiss: NextServe | 'play-on' | 'game-over';
  readonly spin?: SpinRules;
  readonly powerUps?: PowerUpRules;
}

export interface PaddleRules {
  readonly length: number;
  readonly thickness: number;
  readonly startY: number;
  /** What a paddle's tips stay within. */
  readonly room: Span;
  readonly keySpeed: number;
  /** The offsets, ball minus paddle, that are a hit. */
  readonly reach: Span;
}

export interface Post {
  readonly x: number;
  /** The sign of vx after a return. */
  readonly facing: 1 | -1;
  /** Where in x the ball can be hit. */
  readonly zone: Span;
}

/** The value of the last step whose `from` has been reached. */
export type Steps = readonly (readonly [from: number, value: number])[];

export type Deflection =
  | { readonly kind: 'mirror' }
  | { readonly kind: 'quicken'; readonly gain: number; readonly topSpeed: number }
  | { readonly kind: 'slope'; readonly offsetPerVy: number }
  | { readonly kind: 'steer'; readonly speed: number; readonly offsetPerSlope: number }
  | { readonly kind: 'steps'; readonly vxByHit: Steps; readonly vyByOffset: Steps }
  | {
      readonly kind: 'aim';
      readonly radiansAtTip: number;
      readonly speed: Span;
      readonly speedPerHit: number;
    };

/** The first ball. */
export interface Serve {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  /** vy varies at random by this much either way. */
  readonly vySpread?: number;
  readonly pauseTicks: number;
  /** During the pause the ball is unseen, and keeps bouncing between the walls. */
  readonly hidden?: boolean;
}

/** How a later ball differs from the first. */
export interface NextServe {
  readonly toward: 'loser' | 'winner';
  readonly keeps: readonly ('y' | 'vy')[];
}

/** Spin is added to vy on every tick. */
export interface SpinRules {
  readonly perPaddleSpeed: number;
  readonly max: number;
  readonly keptPerTick: number;
}

export interface PowerUpRules {
  readonly everyTicks: number;
  readonly area: { readonly x: Span; readonly y: Span };
  readonly radius: number;
  readonly lifeTicks: number;
  readonly maxBalls: number;
  /** How long `grow` and `shrink` last. */
  readonly effectTicks: number;
  readonly growScale: number;
  readonly shrinkScale: number;
}

export interface Seat {
  /** Who sits here by default. `mouse` is a person whose press puts the paddle there. */
  readonly player: 'person' | 'computer' | 'android' | 'mouse';
  /** `KeyboardEvent.code` toward position 0, and toward 1. */
  readonly keys: readonly [string, string];
}

export interface Variant {
  readonly id: string;
  readonly name: string;
  readonly rules: Rules;
  /** Seat i drives paddle i, and plays for side i % 2. */
  readonly seats: readonly Seat[];
}

export interface Game {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly variants: readonly [Variant, ...Variant[]];
}
