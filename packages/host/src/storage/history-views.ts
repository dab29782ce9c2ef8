import {
  HIGH_SCORE_PLACES,
  HISTORY_PAGE_ROWS,
  type HighScoreTable,
  type HistoryQuery,
  type HistoryView,
  highScorePlace,
  type MatchRecord,
} from '@rallybox/contract';

const PROGRESS_POINTS = 60;
const DAYS_SHOWN = 30;

export function enterHighScore(tables: HighScoreTable[], match: MatchRecord): void {
  const { game, variant } = match;
  const table = tables.find((other) => other.game === game && other.variant === variant);
  const place = highScorePlace(table?.entries ?? [], match);
  if (place === null) return;
  if (table) table.entries = table.entries.toSpliced(place, 0, match).slice(0, HIGH_SCORE_PLACES);
  else tables.push({ game, variant, entries: [match] });
}

function progressOf(matches: MatchRecord[]): HistoryView['progress'] {
  const length = Math.min(matches.length, PROGRESS_POINTS);
  const edge = (point: number): number => Math.round((point * matches.length) / length);
  return Array.from({ length }, (_, point) => {
    const run = matches.slice(edge(point), edge(point + 1));
    const rally = run.reduce((sum, match) => sum + match.longestRally, 0) / run.length;
    return { endedAtMs: run.at(-1)?.endedAtMs ?? 0, rally };
  });
}

function playsPerDay(matches: MatchRecord[], nowMs: number): HistoryView['days'] {
  const now = new Date(nowMs);
  // By the calendar, since a day on which the clocks change is not 24 hours long.
  const startOf = (day: number): number =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1 - DAYS_SHOWN + day).getTime();
  const days = Array.from({ length: DAYS_SHOWN }, (_, day) => ({ startMs: startOf(day), plays: 0 }));
  const [firstMs, endMs] = [startOf(0), startOf(DAYS_SHOWN)];
  for (const { endedAtMs } of matches) {
    if (endedAtMs < firstMs || endedAtMs >= endMs) continue;
    const day = days.findLast(({ startMs }) => startMs <= endedAtMs);
    if (day) day.plays++;
  }
  return days;
}

/** `all` is oldest first. */
export function viewHistory(all: MatchRecord[], query: HistoryQuery, nowMs: number): HistoryView {
  const matches = query.game === null ? all : all.filter((match) => match.game === query.game);
  const totals = { matches: matches.length, durationMs: 0, longestRally: 0 };
  for (const match of matches) {
    totals.durationMs += match.durationMs;
    totals.longestRally = Math.max(totals.longestRally, match.longestRally);
  }
  // A deletion may have emptied the last page.
  const lastPage = Math.max(0, Math.ceil(matches.length / HISTORY_PAGE_ROWS) - 1);
  const offset = Math.min(query.offset, lastPage * HISTORY_PAGE_ROWS);
  const end = matches.length - offset;
  const rows = matches.slice(Math.max(0, end - HISTORY_PAGE_ROWS), end).reverse();
  return {
    query: { ...query, offset },
    totals,
    rows,
    progress: progressOf(matches),
    days: playsPerDay(matches, nowMs),
  };
}
