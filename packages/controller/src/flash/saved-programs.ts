import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { phrase, type SavedProgram, Trouble } from '@rallybox/contract';
import { reasonOf } from '../ports/binding.ts';
import { replaceFile } from '../replace-file.ts';
import { formatProgram, idOf, type Program, parseProgram } from './program.ts';

const FIRMWARE_SUFFIX = '.firmware.hex';

const hexFiles = (folder: string): string[] =>
  existsSync(folder) && statSync(folder).isDirectory()
    ? readdirSync(folder).filter((file) => file.endsWith('.hex'))
    : [];

/** Newest first. */
export function listSavedPrograms(folder: string): SavedProgram[] {
  return hexFiles(folder)
    .filter((file) => !file.endsWith(FIRMWARE_SUFFIX))
    .map((file) => ({ file, savedAtMs: statSync(join(folder, file)).mtimeMs }))
    .sort((a, b) => b.savedAtMs - a.savedAtMs);
}

export function loadProgram(folder: string, file: string): Program {
  if (!hexFiles(folder).includes(file)) throw new Trouble(phrase('unknown-program', file));
  return parseProgram(readFileSync(join(folder, file), 'utf8'), join(folder, file));
}

/** A damaged file is no reason not to use the others. It is named when the player chooses it. */
function loadSound(folder: string, files: string[]): Program[] {
  return files.flatMap((file) => {
    try {
      return [loadProgram(folder, file)];
    } catch {
      return [];
    }
  });
}

/** By its contents, so a file that was renamed is found and one that was altered is not. */
export function findProgram(folder: string, id: string | undefined): Program | undefined {
  return loadSound(folder, hexFiles(folder)).find((program) => idOf(program) === id);
}

/** Every firmware that has been written from this folder, so that none is taken for a player's sketch. */
export function loadFirmwares(folder: string): Program[] {
  const files = hexFiles(folder).filter((file) => file.endsWith(FIRMWARE_SUFFIX));
  return loadSound(folder, files).filter((firmware) => firmware.length > 0);
}

async function save(folder: string, file: string, program: Program): Promise<void> {
  await replaceFile(join(folder, file), formatProgram(program)).catch((error: unknown) => {
    throw new Trouble(phrase('cannot-save-program', reasonOf(error)));
  });
}

/** Named by its contents, so it never replaces another program. */
export const saveProgram = (folder: string, boxName: string, program: Program): Promise<void> =>
  save(folder, `${boxName}.${idOf(program)}.hex`, program);

export const saveFirmware = (folder: string, firmware: Program): Promise<void> =>
  save(folder, idOf(firmware) + FIRMWARE_SUFFIX, firmware);
