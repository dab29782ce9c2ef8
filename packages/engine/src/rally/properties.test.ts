import fc from 'fast-check';
import { expect, test } from 'vitest';
import { step } from '../play.ts';
import { must, rallyVariants, started } from '../test-matches.ts';

const SLACK = 1e-6;
const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const perSeat = (arbitrary) => fc.array(arbitrary, { minLength: 4, maxLength: 4 });

// `follow` keeps a paddle near the ball, so that rallies grow long and fast.
const move = fc.oneof(
  { weight: 6, arbitrary: fc.record({ follow: between(-0.9, 0.9) }) },
  fc.record({ direction: between(-2, 2) }),
  fc.record({ position: between(-1, 2) }),
  fc.constantFrom({ position: NaN }, { direction: NaN }, { position: Infinity }),
);
const plays = fc.record({
  seed: fc.integer(),
  paddleScales: perSeat(fc.constantFrom(0.5, 1, 1, 1.5)),
  script: fc.array(fc.record({ ticks: fc.integer({ min: 1, max: 400 }), moves: perSeat(move) }), {
    minLength: 20,
    maxLength: 30,
  }),
});

function toInput(match, { length }, move) {
  if (!('follow' in move)) return move;
  const { min, max } = match.rules.paddle.room;
  return { position: (match.balls[0].y + (move.follow - 1) * (length / 2) - min) / (max - min - length) };
}

/** Calls `check` for each ball that was in flight on each tick. */
function play(rules, { script, ...options }, check = () => {}) {
  const match = started(rules, { ...options, winningScore: Infinity });
  for (const { ticks, moves } of script) {
    for (let tick = 0; tick < ticks && match.phase === 'playing'; tick++) {
      const flying = match.pauseTicks > 0 ? [] : match.balls.map((ball) => [ball, { ...ball }]);
      const lengths = match.paddles.map(({ length }) => length);
      const events = step(
        match,
        match.paddles.map((paddle, seat) => toInput(match, paddle, moves[seat])),
      );
      for (const [ball, before] of flying) {
        const own = events.filter(({ x, y }) => x === ball.x && y === ball.y).map(({ type }) => type);
        check({ match, ball, before, own, lengths });
      }
    }
  }
  return match;
}

function neverPassesThrough(rules) {
  const covered = new WeakMap();
  const face = (rules.paddle.thickness + rules.ball.size) / 2;
  return ({ match, ball, before, own, lengths }) => {
    for (const [seat, { post, y }] of match.paddles.entries()) {
      const ahead = (x) => (x - post.x) * post.facing;
      if (before.vx * post.facing > 0 || ahead(before.x) < 0 || ahead(ball.x) > face) continue;
      // A paddle may arrive too late, so it must cover the ball from its face to its middle.
      const covers = Math.abs(ball.y - y) < lengths[seat] / 2 - 1;
      covered.set(ball, covers && (ahead(before.x) > face || covered.get(ball)));
      must(!covered.get(ball) || ahead(ball.x) >= 0 || own.includes('paddle'), 'passed through');
      must(!covered.get(ball) || !own.includes('miss'), 'missed');
    }
  };
}

function oneContactIsOneHit(rules) {
  const lastHitX = new WeakMap();
  return ({ ball, before, own }) => {
    if (Math.abs(ball.x - lastHitX.get(ball)) > 2 * rules.ball.size + 20) lastHitX.delete(ball);
    if (!own.includes('paddle')) return;
    must(!lastHitX.has(ball), 'hit again before it got away');
    must(ball.vx * before.vx < 0, 'hit but not returned');
    lastHitX.set(ball, ball.x);
  };
}

function neverSticksOrLeavesSideways({ walls: { min, max } }) {
  return ({ match, ball, before, own }) => {
    must(Math.abs(ball.x - before.x) >= 1, 'stuck');
    must(ball.y > min - 20 - SLACK && ball.y < max + 20 + SLACK, 'left sideways');
    if (!match.balls.includes(ball)) return;
    must(!(ball.y < min && ball.vy < 0) && !(ball.y > max && ball.vy > 0), 'not turned by the wall');
    must(own.length > 0 || Math.abs(ball.vy - before.vy) < 0.1, 'turned by nothing');
  };
}

function paddlesStayInCourt({ court }) {
  const { min, max } = court.y;
  return ({ match, ball }) => {
    for (const { y, length, speed } of match.paddles) {
      must(y - length / 2 >= min - SLACK && y + length / 2 <= max + SLACK, 'a paddle left the court');
      must(Number.isFinite(speed), 'a paddle has no speed');
    }
    must([ball.x, ball.y, ball.vx, ball.vy, ball.spin, ...match.score].every(Number.isFinite), 'NaN');
  };
}

const LAWS = [neverPassesThrough, oneContactIsOneHit, neverSticksOrLeavesSideways, paddlesStayInCourt];

test.each(rallyVariants)(
  '$name keeps every law on every tick, and replays from its seed',
  ({ rules }) => {
    const checks = LAWS.map((law) => law(rules));
    let returns = 0;
    function checkTick(tick) {
      if (tick.own.includes('paddle')) returns++;
      for (const check of checks) check(tick);
    }
    fc.assert(
      fc.property(plays, (given) => {
        expect(play(rules, given, checkTick)).toEqual(play(structuredClone(rules), given));
      }),
      { seed: 1972, numRuns: 25 },
    );
    expect(returns).toBeGreaterThan(50);
  },
  60_000,
);
