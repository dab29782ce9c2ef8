import type { Ball, Match, MatchEvent, Paddle, Power } from './match.ts';
import { keepInRoom } from './paddle.ts';
import { roll } from './random.ts';
import type { PowerUpRules } from './rules.ts';
import { clamp } from './span.ts';

export const POWERS: readonly Power[] = ['split', 'grow', 'shrink', 'shield'];

const RESIZE_PER_TICK = 2;

export function stepPowerUps(match: Match, rules: PowerUpRules, events: MatchEvent[]): void {
  if (match.ticks % rules.everyTicks === 0) offer(match, rules);
  match.powerUps = match.powerUps.filter((powerUp) => {
    const { power, x, y } = powerUp;
    const touch = rules.radius + match.rules.ball.size / 2;
    for (const ball of match.balls) {
      if (ball.owner === null || (ball.x - x) ** 2 + (ball.y - y) ** 2 > touch ** 2) continue;
      grant(match, rules, power, ball, ball.owner);
      events.push({ type: 'power-up', x, y, side: ball.owner, power });
      return false;
    }
    return ++powerUp.ageTicks < rules.lifeTicks;
  });
  for (const paddle of match.paddles) resize(match, rules, paddle);
}

/** Never two of a kind, and never one on top of another. */
function offer(match: Match, { area, radius }: PowerUpRules): void {
  const absent = POWERS.filter((power) => match.powerUps.every((other) => other.power !== power));
  const power = absent[Math.floor(roll(match, 0, absent.length))];
  const x = roll(match, area.x.min, area.x.max);
  const y = roll(match, area.y.min, area.y.max);
  const isClear = match.powerUps.every((other) => Math.hypot(other.x - x, other.y - y) > 3 * radius);
  if (power && isClear) match.powerUps.push({ power, x, y, ageTicks: 0 });
}

function grant(match: Match, rules: PowerUpRules, power: Power, ball: Ball, side: number): void {
  for (const paddle of match.paddles) {
    if (power === 'grow' && paddle.side === side) paddle.growTicks = rules.effectTicks;
    if (power === 'shrink' && paddle.side !== side) paddle.shrinkTicks = rules.effectTicks;
  }
  if (power === 'shield') match.shields[side] = true;
  if (power === 'split') match.balls = [...match.balls, ...split(match, ball)].slice(0, rules.maxBalls);
}

/** The new balls are slower, so that they arrive in turn and all can be returned. */
function split({ rules }: Match, ball: Ball): Ball[] {
  const speed = Math.max(Math.abs(ball.vx), Math.abs(rules.serve.vx));
  const vx = speed * Math.sign(ball.vx);
  return [
    { ...ball, vx: vx * 0.6, vy: -speed / 5 },
    { ...ball, vx: vx * 0.4, vy: speed / 5 },
  ];
}

function resize(match: Match, { growScale, shrinkScale }: PowerUpRules, paddle: Paddle): void {
  let length = match.rules.paddle.length * paddle.scale;
  if (paddle.growTicks > 0) length *= growScale;
  if (paddle.shrinkTicks > 0) length *= shrinkScale;
  paddle.growTicks = Math.max(0, paddle.growTicks - 1);
  paddle.shrinkTicks = Math.max(0, paddle.shrinkTicks - 1);
  paddle.length += clamp(length - paddle.length, -RESIZE_PER_TICK, RESIZE_PER_TICK);
  paddle.y = keepInRoom(match.rules, paddle, paddle.y);
}
