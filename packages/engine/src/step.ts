import { deflect, moveBall, turnAtWall } from './ball.ts';
import { type Ball, type Match, type MatchEvent, type Paddle, serve } from './match.ts';
import { type Input, isApproaching, isHit, movePaddle } from './paddle.ts';
import { stepPowerUps } from './power-ups.ts';
import type { NextServe } from './rules.ts';
import { clamp, isLeaving } from './span.ts';

/** Plays one tick of any game. Before the start and after the end, only the paddles move. */
export function step(match: Match, inputs: readonly Input[]): readonly MatchEvent[] {
  const { rules } = match;
  const events: MatchEvent[] = [];
  match.paddles.forEach((paddle, seat) => {
    movePaddle(rules, paddle, inputs[seat]);
  });
  if (match.phase !== 'playing') return events;

  match.ticks++;
  if (match.pauseTicks > 0) {
    waitToServe(match);
    return events;
  }
  for (const ball of match.balls) {
    if (match.phase === 'playing') stepBall(match, ball, events);
  }
  if (rules.powerUps && match.phase === 'playing') stepPowerUps(match, rules.powerUps, events);
  return events;
}

function waitToServe(match: Match): void {
  match.pauseTicks--;
  if (!match.rules.serve.hidden) return;
  for (const ball of match.balls) {
    ball.y += ball.vy;
    ball.previousY = ball.y;
    turnAtWall(match.rules, ball);
  }
}

/** Move, paddles, ends, walls. A returned ball is not leaving, so a hit cancels a miss. */
function stepBall(match: Match, ball: Ball, events: MatchEvent[]): void {
  const { rules } = match;
  ball.previousX = ball.x;
  ball.previousY = ball.y;
  moveBall(rules, ball);
  const { x, y } = ball;

  const hitter = match.paddles.find((paddle) => isHit(rules, paddle, ball));
  if (hitter) {
    hit(match, hitter, ball);
    events.push({ type: 'paddle', x, y, side: hitter.side });
  }
  if (isLeaving(rules.ends, x, ball.vx)) events.push(reachEnd(match, ball));
  if (match.balls.includes(ball) && turnAtWall(rules, ball)) events.push({ type: 'wall', x, y });
}

function hit(match: Match, paddle: Paddle, ball: Ball): void {
  match.rally++;
  match.longestRally = Math.max(match.longestRally, match.rally);
  if (match.rules.winningScore === null) match.score[paddle.side] = match.rally;
  deflect(match.rules, paddle, ball, match.rally);
}

function reachEnd(match: Match, ball: Ball): MatchEvent {
  const { x, y } = ball;
  const side = match.paddles.find((paddle) => isApproaching(ball, paddle))?.side;
  if (side !== undefined && !match.shields[side]) {
    miss(match, ball, side);
    return { type: 'miss', x, y, side };
  }
  ball.vx = -ball.vx;
  if (side === undefined) return { type: 'wall', x, y };
  match.shields[side] = false;
  return { type: 'shield', x, y, side };
}

function miss(match: Match, ball: Ball, loser: number): void {
  const { afterMiss } = match.rules;
  if (afterMiss === 'game-over') {
    finish(match, null);
    return;
  }
  const scorer = 1 - loser;
  const points = (match.score[scorer] ?? 0) + 1;
  match.score[scorer] = points;
  if (points >= match.winningScore) finish(match, scorer);
  else if (match.balls.length > 1) match.balls = match.balls.filter((other) => other !== ball);
  else {
    match.rally = 0;
    if (afterMiss === 'play-on') ball.vx = -ball.vx;
    else serveAgain(match, ball, afterMiss);
  }
}

function serveAgain(match: Match, missed: Ball, { toward, keeps }: NextServe): void {
  const { walls, serve: first } = match.rules;
  serve(match, {
    vx: Math.abs(first.vx) * Math.sign(toward === 'loser' ? missed.vx : -missed.vx),
    // A flat ball served from inside a wall would be out of every paddle's reach for good.
    y: keeps.includes('y') ? clamp(missed.y, walls.min, walls.max) : undefined,
    vy: keeps.includes('vy') ? missed.vy : undefined,
  });
}

function finish(match: Match, winner: number | null): void {
  match.phase = 'over';
  match.winner = winner;
  match.balls = [];
  match.powerUps = [];
}
