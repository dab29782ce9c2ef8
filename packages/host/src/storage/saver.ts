import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { phrase } from '@rallybox/contract';
import type { Notify } from '../notices.ts';
import { causeOf } from '../text.ts';

const CHECK_MS = 2000;

export interface Saver {
  /** Resolves once all that has changed so far is on the disk. */
  save(): Promise<void>;
  /** Gives what is waiting one more try. */
  close(): Promise<void>;
}

/**
 * Keeps a file up to date by calling `write`, one call at a time. It does so again until the disk allows,
 * and whenever the file has been deleted.
 */
export function keepSaved(path: string, notify: Notify, write: (isGone: boolean) => Promise<void>): Saver {
  const name = basename(path);
  const waiting: (() => void)[] = [];
  let wasThere = existsSync(path);
  let working: Promise<void> | null = null;

  const isGone = (): boolean => wasThere && !existsSync(path);
  const hasWork = (): boolean => waiting.length > 0 || isGone();

  async function work(): Promise<void> {
    try {
      while (hasWork()) {
        const [count, wasGone] = [waiting.length, isGone()];
        await write(wasGone);
        wasThere = existsSync(path);
        if (wasGone) notify(`deleted ${name}`, phrase('file-deleted', path));
        for (const resolve of waiting.splice(0, count)) resolve();
      }
      notify(`saving ${name}`, null);
    } catch (error) {
      notify(`saving ${name}`, phrase('cannot-save', path, causeOf(error)));
    }
    working = null;
  }

  function flush(): Promise<void> | null {
    if (hasWork()) working ??= work();
    return working;
  }
  const timer = setInterval(flush, CHECK_MS).unref();

  return {
    save: () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        flush();
      }),
    async close() {
      clearInterval(timer);
      await flush();
    },
  };
}
