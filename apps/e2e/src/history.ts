import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HISTORY_VERSION, type HistoryLine } from '@rallybox/contract';
import { games } from '@rallybox/engine';

const SPAN_MS = 40 * 24 * 60 * 60 * 1000;

/** Fills a data folder with made-up matches of every game, spread over the last 40 days. */
export async function writeHistory(dataDir: string, count: number): Promise<void> {
  const lines = Array.from({ length: count }, (_, index): HistoryLine => {
    const game = games[index % games.length] ?? { id: '', variants: [] };
    const [variant] = game.variants;
    const seats = (variant?.seats ?? []).map((_seat, seat) => ({
      device: seat === 0 ? ('knob-1' as const) : ('computer-3' as const),
      paddleScale: 1,
    }));
    const longestRally = 1 + ((index * 7919) % 13) + Math.round((20 * index) / count);
    const match = {
      id: crypto.randomUUID(),
      endedAtMs: Math.round(Date.now() - SPAN_MS * (1 - index / count) ** 2),
      game: game.id,
      variant: variant?.id ?? '',
      seats,
      score: seats.length === 1 ? [longestRally] : [11, index % 10],
      longestRally,
      durationMs: 60_000 + (index % 97) * 1000,
      speed: 1,
      initials: String.fromCharCode(...[1, 5, 11].map((stride) => 65 + ((index * stride) % 26))),
    };
    return { version: HISTORY_VERSION, type: 'match', match };
  });
  await mkdir(dataDir, { recursive: true });
  if (count > 0)
    await writeFile(
      join(dataDir, 'history.jsonl'),
      lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
    );
}
