import { deflect, moveBall, turnAtWall } from './ball.ts';
import type { Ball, Match, Paddle } from './match.ts';
import { extraReach, type Input, isApproaching, keepInRoom, paddleOf } from './paddle.ts';
import { rollBell } from './random.ts';
import type { Rules } from './rules.ts';
import { clamp, middle } from './span.ts';

/** Five levels, and the Android, which only follows the ball. */
export type Skill = 1 | 2 | 3 | 4 | 5 | 'android';

/** Called once for each tick. */
export type Computer = (match: Match) => Input;

interface Level {
  readonly reactionSeconds: number;
  /** Its top speed, as a share of the key speed. */
  readonly pace: number;
  /** The standard deviation of its guess, as a share of the paddle's reach. */
  readonly error: number;
  /** The error doubles this far into a rally, so that every rally ends. */
  readonly staminaSeconds: number;
  readonly aims: boolean;
}

const LEVELS: Record<Exclude<Skill, 'android'>, Level> = {
  1: { reactionSeconds: 0.5, pace: 0.55, error: 1.05, staminaSeconds: 20, aims: false },
  2: { reactionSeconds: 0.35, pace: 0.7, error: 0.62, staminaSeconds: 20, aims: false },
  3: { reactionSeconds: 0.26, pace: 0.8, error: 0.4, staminaSeconds: 20, aims: false },
  4: { reactionSeconds: 0.18, pace: 0.9, error: 0.23, staminaSeconds: 16, aims: true },
  5: { reactionSeconds: 0.1, pace: 1, error: 0.1, staminaSeconds: 10, aims: true },
};

/** The parts of the paddle that it considers hitting with. */
const CONTACTS = [0, -0.5, 0.5, -1, 1];

export function createComputer(skill: Skill, seat: number, seed: number): Computer {
  if (skill === 'android') {
    return (match) => {
      const paddle = paddleOf(match, seat);
      const ball = nextBall(match, paddle) ?? match.balls[0];
      return steer(match.rules, paddle, ball?.y ?? paddle.y, 1);
    };
  }

  const level = LEVELS[skill];
  // Seats that are given one seed must not make the same mistakes.
  const dice = { seed: seed ^ Math.imul(seat + 1, 0x632be5ab) };
  let watched: Ball | undefined;
  let reactionTicks = 0;
  let rallyTicks = 0;
  let targetY: number | undefined;

  return (match) => {
    const { rules } = match;
    const paddle = paddleOf(match, seat);
    const ball = nextBall(match, paddle);
    rallyTicks = match.rally === 0 ? 0 : rallyTicks + 1;
    if (ball !== watched) {
      watched = ball;
      reactionTicks = Math.ceil(level.reactionSeconds * rules.ticksPerSecond);
    }
    // It decides once for each approach, which is why it never trembles.
    if (--reactionTicks === 0) {
      targetY = middle(rules.paddle.room);
      if (ball) {
        const tiredness = rallyTicks / rules.ticksPerSecond / level.staminaSeconds;
        const curve = rules.spin ? Math.abs(ball.spin) / rules.spin.max : 0;
        const error = level.error * (1 + tiredness + curve);
        const reach = rules.paddle.reach.max + extraReach(rules, paddle);
        const margin = level.aims ? Math.max(0, 1 - 2.2 * error) : 0;
        targetY = bestStance(match, paddle, ball, margin * reach) + rollBell(dice) * error * reach;
      }
    }
    return steer(rules, paddle, targetY ?? paddle.y, level.pace);
  };
}

const steer = (rules: Rules, paddle: Paddle, targetY: number, pace: number): Input => ({
  direction: clamp((targetY - paddle.y) / rules.paddle.keySpeed, -pace, pace),
});

/** The ball in play that will get to this paddle first. */
function nextBall(match: Match, paddle: Paddle): Ball | undefined {
  if (match.phase !== 'playing' || match.pauseTicks > 0) return undefined;
  const { zone, facing } = paddle.post;
  const back = facing > 0 ? zone.min : zone.max;
  let next: Ball | undefined;
  for (const ball of match.balls) {
    if (!isApproaching(ball, paddle) || (ball.x - back) * facing < 0) continue;
    if (!next || ticksAway(ball, paddle) < ticksAway(next, paddle)) next = ball;
  }
  return next;
}

const ticksAway = (ball: Ball, { post: { zone, facing } }: Paddle): number =>
  ((facing > 0 ? zone.max : zone.min) - ball.x) / ball.vx;

/** The ball as it will be when it gets to a paddle. */
function foresee(rules: Rules, ball: Ball, paddle: Paddle): Ball {
  const future = { ...ball };
  for (let ticks = ticksAway(ball, paddle); ticks > 0; ticks--) {
    moveBall(rules, future);
    turnAtWall(rules, future);
  }
  return future;
}

/** Where to meet the ball, at most `maxOffset` off centre, for a steep return far from the rival. */
function bestStance(match: Match, paddle: Paddle, ball: Ball, maxOffset: number): number {
  const { rules } = match;
  const arrival = foresee(rules, ball, paddle);
  const rival = match.paddles[1 - paddle.side];
  if (!rival || maxOffset === 0) return arrival.y;

  const range = ticksAway(ball, paddle) * rules.paddle.keySpeed;
  let best = { y: arrival.y, trouble: -1 };
  for (const contact of CONTACTS) {
    const y = keepInRoom(rules, paddle, arrival.y - contact * maxOffset);
    if (Math.abs(y - paddle.y) > range) continue;
    const shot = { ...arrival };
    deflect(rules, { ...paddle, y, speed: 0 }, shot, match.rally + 1);
    const distance = Math.abs(foresee(rules, shot, rival).y - rival.y);
    const trouble = distance + Math.abs(shot.vy) * ticksAway(shot, rival);
    if (trouble > best.trouble) best = { y, trouble };
  }
  return best.y;
}
