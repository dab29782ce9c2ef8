import { findGame, games } from './games/games.ts';
import {
  type Ball,
  createMatch,
  type Match,
  type MatchEvent,
  type MatchOptions,
  startMatch,
} from './match.ts';
import type { Input } from './paddle.ts';
import type { Rules } from './rules.ts';
import { step } from './step.ts';

export const everyVariant = games.flatMap((game) =>
  game.variants.map(({ id, rules }) => ({ name: `${game.id} ${id}`, rules })),
);

export function rulesOf(gameId: string, variant = 0): Rules {
  const rules = findGame(gameId)?.variants[variant]?.rules;
  if (!rules) throw new Error(`There is no game "${gameId}" with a variant ${variant}`);
  return rules;
}

export function started(rules: Rules, options: Partial<MatchOptions> = {}): Match {
  const match = createMatch(rules, { seed: 1, ...options });
  startMatch(match);
  return match;
}

/** Puts the ball in flight, and the paddles at the given y. */
export function arrange(match: Match, ball: Partial<Ball>, paddleYs: readonly number[] = []): Match {
  match.pauseTicks = 0;
  match.balls = match.balls.slice(0, 1).map((served) => ({ ...served, ...ball }));
  match.paddles.forEach((paddle, seat) => {
    paddle.y = paddleYs[seat] ?? paddle.y;
  });
  return match;
}

export const playTicks = (match: Match, ticks: number, inputs: readonly Input[] = []): MatchEvent[] =>
  Array.from({ length: ticks }, () => step(match, inputs)).flat();
