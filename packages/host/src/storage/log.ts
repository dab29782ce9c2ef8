import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../text.ts';

export const LOG_LIMIT_BYTES = 512 * 1024;

export type Log = (text: string) => void;

/** Keeps the present file and the one before it. Writes at once, so the last words before a crash are kept. */
export function createLog(dataDir: string): Log {
  const file = join(dataDir, 'rallybox.log');
  return (text) => {
    try {
      appendFileSync(file, `${new Date().toISOString()} ${printable(text)}\n`);
      if (statSync(file).size > LOG_LIMIT_BYTES) renameSync(file, join(dataDir, 'rallybox.old.log'));
    } catch {
      // There is nowhere left to report this, and the saves warn of a bad disk by themselves.
    }
  };
}
