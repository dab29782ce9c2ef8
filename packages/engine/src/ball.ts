import type { Ball, Paddle } from './match.ts';
import { extraReach } from './paddle.ts';
import type { Rules, Steps } from './rules.ts';
import { clamp, isLeaving } from './span.ts';

export function moveBall({ spin }: Rules, ball: Ball): void {
  if (spin) {
    ball.vy += ball.spin;
    ball.spin *= spin.keptPerTick;
  }
  ball.x += ball.vx;
  ball.y += ball.vy;
}

/** Only a ball on its way out is turned, so it cannot stick in a wall. */
export function turnAtWall({ walls }: Rules, ball: Ball): boolean {
  if (!isLeaving(walls, ball.y, ball.vy)) return false;
  ball.vy = -ball.vy;
  ball.spin = -ball.spin;
  return true;
}

const stepAt = (steps: Steps, at: number): number => steps.findLast(([from]) => at >= from)?.[1] ?? 0;

/** The speed away from the paddle, and vy. */
function rebound({ deflection, paddle }: Rules, ball: Ball, offset: number, hit: number): [number, number] {
  const forward = Math.abs(ball.vx);
  switch (deflection.kind) {
    case 'mirror':
      return [forward, ball.vy];
    case 'quicken': {
      const gain = Math.min(deflection.gain, deflection.topSpeed / forward);
      return [forward * gain, ball.vy * gain];
    }
    case 'slope':
      return [forward, offset / deflection.offsetPerVy];
    case 'steer': {
      const { speed, offsetPerSlope } = deflection;
      return polar(speed, Math.atan2(offset / offsetPerSlope, forward / speed));
    }
    case 'steps':
      return [stepAt(deflection.vxByHit, hit), stepAt(deflection.vyByOffset, offset)];
    case 'aim': {
      const { speed, speedPerHit, radiansAtTip } = deflection;
      const radians = (offset / paddle.reach.max) * radiansAtTip;
      return polar(Math.min(speed.max, speed.min + hit * speedPerHit), radians);
    }
  }
}

const polar = (speed: number, radians: number): [number, number] => [
  speed * Math.cos(radians),
  speed * Math.sin(radians),
];

/** Returns the ball from a paddle. `hit` counts from 1 in each rally. */
export function deflect(rules: Rules, paddle: Paddle, ball: Ball, hit: number): void {
  const { spin } = rules;
  // A longer or shorter paddle gives the same range of angles as the game's own.
  const offset = (ball.y - paddle.y) / (1 + extraReach(rules, paddle) / rules.paddle.reach.max);
  const [forward, vy] = rebound(rules, ball, offset, hit);
  ball.vx = forward * paddle.post.facing;
  ball.vy = vy;
  ball.owner = paddle.side;
  if (spin) ball.spin = clamp(paddle.speed * spin.perPaddleSpeed, -spin.max, spin.max);
}
