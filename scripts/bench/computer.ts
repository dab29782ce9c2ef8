import {
  createComputer,
  createMatch,
  games,
  type Match,
  type Rules,
  type Skill,
  startMatch,
  step,
} from '@rallybox/engine';
import { judge } from '../measure/figures.ts';

const LEVELS = [1, 2, 3, 4, 5] as const;
const MATCHES = 40;
const LADDER_TARGET = 75;
const FOLLOWER_TARGET = 95;
const FOLLOWER_GAMES = ['duel', '1972', 'neon'];
const LONGEST_MINUTES = 60;

const minutes = ({ ticks, rules }: Match): number => ticks / rules.ticksPerSecond / 60;

function play(rules: Rules, sides: readonly [Skill, Skill], seed: number): Match {
  const match = createMatch(rules, { seed });
  const players = match.paddles.map(({ side }, seat) =>
    createComputer(sides[side === 0 ? 0 : 1], seat, seed),
  );
  startMatch(match);
  while (match.phase === 'playing') {
    step(
      match,
      players.map((player) => player(match)),
    );
    if (minutes(match) > LONGEST_MINUTES)
      throw new Error(`${sides.join(' against ')} never ends (seed ${seed})`);
  }
  return match;
}

/** They change ends after every match. */
function winPercent(rules: Rules, skill: Skill, rival: Skill): number {
  let wins = 0;
  for (let seed = 0; seed < MATCHES; seed++) {
    const side = seed % 2;
    if (play(rules, side === 0 ? [skill, rival] : [rival, skill], seed).winner === side) wins++;
  }
  return Math.floor((100 * wins) / MATCHES);
}

export async function run(): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  const ladder: number[] = [];
  const follower: number[] = [];
  for (const game of games) {
    for (const { id, rules } of game.variants) {
      if (rules.winningScore === null) continue;
      const row: Record<string, number> = {};
      for (const skill of LEVELS) {
        for (const rival of LEVELS.filter((level) => level < skill)) {
          const percent = winPercent(rules, skill, rival);
          row[`${skill} v ${rival}`] = percent;
          if (rival === skill - 1) ladder.push(percent);
        }
      }
      if (FOLLOWER_GAMES.includes(game.id)) {
        const percent = winPercent(rules, 5, 'android');
        row['5 v follower'] = percent;
        follower.push(percent);
      }
      row['5 v 5, minutes'] = Math.round(minutes(play(rules, [5, 5], 0)));
      table[`${game.id} ${id}`] = row;
    }
  }
  console.log(`Computer round robin: percent won of ${MATCHES} seeded matches`);
  console.table(table);
  judge('Each level against the one below, lowest %', Math.min(...ladder), 'at least', LADDER_TARGET);
  judge(
    'Level 5 against an equally fast follower, lowest %',
    Math.min(...follower),
    'at least',
    FOLLOWER_TARGET,
  );
}
