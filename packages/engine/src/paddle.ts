import type { Ball, Match, Paddle } from './match.ts';
import type { Rules } from './rules.ts';
import { clamp, contains } from './span.ts';

/** A direction from -1 to 1, times the key speed; or a position from 0 to 1 of the paddle's travel. */
export type Input = { readonly direction: number } | { readonly position: number };

const SPEED_SMOOTHING = 0.25;

const travel = ({ paddle: { room } }: Rules, paddle: Paddle): number => room.max - room.min - paddle.length;

/** The y of a paddle at a position from 0 to 1. */
export const yAtPosition = (rules: Rules, paddle: Paddle, position: number): number =>
  rules.paddle.room.min + paddle.length / 2 + position * travel(rules, paddle);

/** The position from 0 to 1 that brings a paddle nearest to `y`. */
export const positionAtY = (rules: Rules, paddle: Paddle, y: number): number =>
  clamp((y - yAtPosition(rules, paddle, 0)) / travel(rules, paddle), 0, 1);

export function paddleOf(match: Match, seat: number): Paddle {
  const paddle = match.paddles[seat];
  if (!paddle) throw new RangeError(`This match has no seat ${seat}`);
  return paddle;
}

export function paddlePosition(match: Match, seat: number): number {
  const paddle = paddleOf(match, seat);
  return positionAtY(match.rules, paddle, paddle.y);
}

export const keepInRoom = (rules: Rules, paddle: Paddle, y: number): number =>
  clamp(y, yAtPosition(rules, paddle, 0), yAtPosition(rules, paddle, 1));

export function movePaddle(rules: Rules, paddle: Paddle, input: Input = { direction: 0 }): void {
  const wanted =
    'position' in input
      ? yAtPosition(rules, paddle, input.position)
      : paddle.y + clamp(input.direction, -1, 1) * rules.paddle.keySpeed;
  paddle.previousY = paddle.y;
  paddle.y = keepInRoom(rules, paddle, Number.isNaN(wanted) ? paddle.y : wanted);
  paddle.speed += (paddle.y - paddle.previousY - paddle.speed) * SPEED_SMOOTHING;
}

export const isApproaching = (ball: Ball, { post }: Paddle): boolean => ball.vx * post.facing < 0;

/** How much further each tip reaches than that of the game's own paddle. */
export const extraReach = (rules: Rules, paddle: Paddle): number => (paddle.length - rules.paddle.length) / 2;

export function isHit(rules: Rules, paddle: Paddle, ball: Ball): boolean {
  if (!isApproaching(ball, paddle) || !contains(paddle.post.zone, ball.x)) return false;
  const { reach } = rules.paddle;
  const extra = extraReach(rules, paddle);
  const offset = ball.y - paddle.y;
  return offset >= reach.min - extra && offset <= reach.max + extra;
}
