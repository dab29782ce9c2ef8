import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { replaceFile } from '@rallybox/controller';
import envPaths from 'env-paths';

/**
 * The settings say whether it is a cabinet. The folder is a URL, which has nothing to quote, because some
 * versions of Electron quote login arguments on Windows and others leave that to the caller.
 */
export const loginArgs = (dataDir: string): string[] => [`--data-dir=${pathToFileURL(dataDir)}`];

/** A desktop entry's Exec is quoted like a shell word, then escaped again as a string. */
const quote = (word: string): string =>
  `"${word.replace(/["`$\\]/g, '\\$&')}"`.replace(/\\/g, '\\\\').replace(/%/g, '%%').replace(/\n/g, '\\n');

/** For Linux desktops, Raspberry Pi OS among them. Null stops Rallybox from starting at login. */
export async function setAutostartEntry(command: string[] | null): Promise<void> {
  if (process.platform !== 'linux') throw new Error('on this system it takes the installed app');
  const file = join(envPaths('autostart', { suffix: '' }).config, 'rallybox.desktop');
  if (!command) return rm(file, { force: true });
  const exec = command.map(quote).join(' ');
  await replaceFile(file, `[Desktop Entry]\nType=Application\nName=Rallybox\nExec=${exec}\n`);
}
