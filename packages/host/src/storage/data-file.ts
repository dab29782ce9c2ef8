import { copyFile, mkdir, open, readFile, rm, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { codeOf, reasonOf } from '../text.ts';

const RETRY_MS = 2000;
const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'permission denied',
};

/** Tells the player something, in place of the topic's last notice. Null withdraws it. */
export type Notify = (topic: string, text: string | null) => void;

/** Writes happen in order. One that fails is retried until the disk takes it, and the rest wait behind it. */
export interface DataFile {
  /** Null if there is no such file yet. */
  read(limitBytes: number): Promise<string | null>;
  /** Resolves once the text is on the disk. */
  append(text: string): Promise<void>;
  /** Swaps in the new text whole; null removes the file. */
  replace(text: string | null): void;
  /** Copies the file before any later write, and returns the copy's name. */
  keepAside(): string;
  /** Gives waiting writes one more try. */
  close(): Promise<void>;
}

function unlessMissing(error: unknown): void {
  if (codeOf(error) !== 'ENOENT') throw error;
}

async function appendWhole(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const handle = await open(path, 'a');
  const { size } = await handle.stat();
  try {
    await handle.appendFile(text);
    await handle.sync();
  } catch (error) {
    // A full disk may have taken half a line.
    await handle.truncate(size).catch(() => {});
    throw error;
  } finally {
    await handle.close();
  }
}

export function openDataFile(path: string, notify: Notify): DataFile {
  const name = basename(path);
  const jobs: { run(): Promise<void>; replaces?: boolean }[] = [];
  let working: Promise<void> | null = null;
  let retry: NodeJS.Timeout | undefined;

  async function work(): Promise<void> {
    clearTimeout(retry);
    try {
      for (; jobs[0]; jobs.shift()) await jobs[0].run();
      notify(`saving ${name}`, null);
    } catch (error) {
      const cause = CAUSES[codeOf(error) ?? ''] ?? reasonOf(error);
      notify(`saving ${name}`, `Cannot save ${path} (${cause}). Play on: it is saved once the disk allows.`);
      retry = setTimeout(flush, RETRY_MS).unref();
    }
    working = null;
  }

  function flush(): Promise<void> | null {
    if (jobs.length > 0) working ??= work();
    return working;
  }

  function add(run: () => Promise<void>, replaces = false): void {
    // The first job may be under way; a later one that is only waiting has been outdated.
    if (replaces && jobs.length > 1 && jobs.at(-1)?.replaces) jobs.pop();
    jobs.push({ run, replaces });
    flush();
  }

  return {
    async read(limitBytes) {
      try {
        if ((await stat(path)).size > limitBytes) throw new Error(`it is over ${limitBytes / 2 ** 20} MB`);
        return new TextDecoder().decode(await readFile(path));
      } catch (error) {
        unlessMissing(error);
        return null;
      }
    },
    append: (text) => new Promise((resolve) => add(() => appendWhole(path, text).then(resolve))),
    replace(text) {
      // As a stream, because atomically takes a short write of a string for a whole one.
      add(() => (text === null ? rm(path, { force: true }) : writeFile(path, Readable.from(text))), true);
    },
    keepAside() {
      const copy = `${path}.damaged-${new Date().toISOString().replace(/[:.]/g, '-')}`;
      add(() => copyFile(path, copy).catch(unlessMissing));
      return basename(copy);
    },
    async close() {
      await flush();
      clearTimeout(retry);
    },
  };
}
