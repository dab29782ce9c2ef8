import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  HISTORY_VERSION,
  type HighScoreTable,
  HistoryLine,
  type HistoryQuery,
  type HistoryView,
  type MatchRecord,
} from '@rallybox/contract';
import { firstFew, reasonOf } from '../text.ts';
import { type Notify, openDataFile } from './data-file.ts';
import { enterHighScore, viewHistory } from './history-views.ts';

const LIMIT_BYTES = 400 * 2 ** 20;
const LINES_PER_TURN = 500;
const version = HISTORY_VERSION;

/** Each change shows at once, and resolves when it is on the disk. */
export interface HistoryStore {
  save(match: MatchRecord): Promise<void>;
  sign(id: string, initials: string): Promise<void>;
  delete(id: string): Promise<void>;
  clear(): void;
  highScores(): HighScoreTable[];
  view(query: HistoryQuery): HistoryView;
  close(): Promise<void>;
}

function readLine(text: string): HistoryLine | 'newer' | 'damaged' {
  try {
    const data = JSON.parse(text);
    return data.version > version ? 'newer' : HistoryLine.parse(data);
  } catch {
    return 'damaged';
  }
}

const joinLines = (lines: string[]): string | null => (lines.length > 0 ? `${lines.join('\n')}\n` : null);

export async function openHistory(dataDir: string, notify: Notify): Promise<HistoryStore> {
  const file = openDataFile(join(dataDir, 'history.jsonl'), notify);
  const matches = new Map<string, MatchRecord>();
  const newerLines: string[] = [];
  let tables: HighScoreTable[] | null = [];
  let written = Promise.resolve();

  function apply(line: HistoryLine): void {
    if (line.type === 'match') {
      if (matches.has(line.match.id)) return;
      matches.set(line.match.id, line.match);
      if (tables) enterHighScore(tables, line.match);
    } else if (line.type === 'sign') {
      const match = matches.get(line.id);
      if (match) match.initials = line.initials;
    } else if (matches.delete(line.id)) tables = null;
  }

  function record(line: HistoryLine): Promise<void> {
    written = file.append(`${JSON.stringify(line)}\n`);
    apply(line);
    return written;
  }

  async function load(text: string): Promise<void> {
    const kept: string[] = [];
    const faults = text.trim() === '' ? ['it is empty'] : [];
    for (const [index, stored] of text.split('\n').entries()) {
      // Knob samples keep flowing while a long history loads.
      if (index % LINES_PER_TURN === 0) await setImmediate();
      // A power cut can leave a run of NULs beside a whole line.
      const lineText = (stored.split('\0').findLast(Boolean) ?? '').trim();
      const line = lineText === '' ? null : readLine(lineText);
      if (line === 'damaged' || stored.includes('\0')) faults.push(`line ${index + 1}`);
      if (line === null || line === 'damaged') continue;
      kept.push(lineText);
      if (line === 'newer') newerLines.push(lineText);
      else apply(line);
    }
    if (faults.length > 0) {
      const copy = `The file as it was is kept as ${file.keepAside()}.`;
      notify('history', `history.jsonl was damaged (${firstFew(faults)}). The rest is in use. ${copy}`);
    }
    if (faults.length > 0 || !text.endsWith('\n')) file.replace(joinLines(kept));
    if (newerLines.length > 0) {
      notify('newer history', 'Part of the history is from a newer Rallybox. It is kept, but not shown.');
    }
  }

  const text = await file.read(LIMIT_BYTES).catch((error: unknown) => {
    notify('history', `history.jsonl cannot be read (${reasonOf(error)}), so its matches are not shown.`);
    return null;
  });
  if (text !== null) await load(text);

  return {
    save: (match) => (matches.has(match.id) ? written : record({ version, type: 'match', match })),
    sign: (id, initials) => record({ version, type: 'sign', id, initials }),
    delete: (id) => record({ version, type: 'delete', id }),
    clear() {
      matches.clear();
      tables = [];
      file.replace(joinLines(newerLines));
    },
    highScores() {
      if (!tables) {
        tables = [];
        for (const match of matches.values()) enterHighScore(tables, match);
      }
      return tables;
    },
    view: (query) => viewHistory([...matches.values()], query, Date.now()),
    close: file.close,
  };
}
