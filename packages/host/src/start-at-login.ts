import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import envPaths from 'env-paths';

/** A desktop entry's Exec is quoted like a shell word, then escaped again as a string. */
const quote = (word: string): string =>
  `"${word.replace(/["`$\\]/g, '\\$&')}"`.replace(/\\/g, '\\\\').replace(/%/g, '%%').replace(/\n/g, '\\n');

/** For Linux desktops, Raspberry Pi OS among them. Null stops Rallybox from starting at login. */
export async function setAutostartEntry(command: string[] | null): Promise<void> {
  if (process.platform !== 'linux') throw new Error('on this system it takes the desktop app');
  const file = join(envPaths('autostart', { suffix: '' }).config, 'rallybox.desktop');
  if (!command) return rm(file, { force: true });
  const exec = command.map(quote).join(' ');
  await writeFile(file, Readable.from(`[Desktop Entry]\nType=Application\nName=Rallybox\nExec=${exec}\n`));
}
