import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { phrase } from '@rallybox/contract';
import { replaceFile } from '@rallybox/controller';
import type { Notify } from '../notices.ts';
import { causeOf } from '../text.ts';
import { type JournalRecord, type Place, readRecords, scanRecords } from './journal-records.ts';
import { openText, refuseUtf16 } from './open-text.ts';
import { keepSaved } from './saver.ts';

const LIMIT_BYTES = 400 * 2 ** 20;

/** A file of JSON lines that is only added to. What was in it at the start stays on the disk, not in memory. */
export interface Journal {
  /** Oldest first. */
  scan(visit: (record: JournalRecord) => void, wanted?: RegExp): Promise<void>;
  /** `places` are oldest first. */
  read(places: Place[]): Promise<unknown[]>;
  add(data: unknown): Place;
  /** Starts again, with only these records. */
  reset(kept: unknown[]): Promise<void>;
  /** Resolves once every change so far is on the disk. */
  save(): Promise<void>;
  close(): Promise<void>;
}

async function appendWhole(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const file = await open(path, 'a+');
  const { size } = await file.stat();
  try {
    await refuseUtf16(file);
    const { buffer: last } = await file.read(Buffer.from('\n'), 0, Math.min(size, 1), Math.max(size - 1, 0));
    await file.appendFile(String(last) === '\n' ? text : `\n${text}`);
    await file.sync();
  } catch (error) {
    // A full disk may have taken half a line.
    await file.truncate(size).catch(() => {});
    throw error;
  } finally {
    await file.close();
  }
}

export async function openJournal(path: string, notify: Notify, mayWrite = true): Promise<Journal> {
  // Held open, so that it can still be read, and written again, if it is deleted.
  let stored: FileHandle | null = await openText(path, LIMIT_BYTES).catch((error: unknown) => {
    notify('history', phrase('history-unreadable', causeOf(error)));
    return null;
  });
  let storedBytes = (await stored?.stat())?.size ?? 0;
  /** The lines since then. Each has a place of length 0, past the stored bytes. */
  let added: string[] = [];
  /** How many of those the file has, or null if it is to be replaced. */
  let writtenLines: number | null = 0;

  async function* whole(lines: string[]): AsyncGenerator<string | Buffer> {
    if (stored && storedBytes > 0) {
      yield* stored.createReadStream({ start: 0, end: storedBytes - 1, autoClose: false });
      yield '\n';
    }
    yield* lines;
  }

  const saver = keepSaved(path, notify, async (isGone) => {
    if (!mayWrite) return;
    const [lines, count] = [added, added.length];
    if (isGone || writtenLines === null) await replaceFile(path, whole(lines.slice()));
    else if (writtenLines < count) await appendWhole(path, lines.slice(writtenLines).join(''));
    // A reset in the meantime has still to be written.
    if (lines === added) writtenLines = count;
  });

  const add = (data: unknown): Place => ({
    start: storedBytes + added.push(`${JSON.stringify(data)}\n`) - 1,
    length: 0,
  });

  return {
    add,
    save: saver.save,
    async scan(visit, wanted) {
      if (stored) await scanRecords(stored, storedBytes, visit, wanted);
      for (const [index, text] of added.entries()) {
        visit({ start: storedBytes + index, length: 0, line: 0, data: JSON.parse(text) });
      }
    },
    async read(places) {
      const older = places.filter(({ start }) => start < storedBytes);
      const newer = places
        .slice(older.length)
        .map(({ start }) => JSON.parse(added[start - storedBytes] ?? 'null'));
      return [...(stored ? await readRecords(stored, older) : []), ...newer];
    },
    async reset(kept) {
      const closing = stored?.close();
      [stored, storedBytes, added, writtenLines] = [null, 0, [], null];
      kept.forEach(add);
      await closing;
    },
    async close() {
      void saver.save();
      await saver.close();
      await stored?.close();
    },
  };
}
