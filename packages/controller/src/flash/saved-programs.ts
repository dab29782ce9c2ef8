import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Readable } from 'node:stream';
import { readFile, writeFile } from 'atomically';
import { BLANK_PAGE, formatProgram, type Program, parseProgram } from './program.ts';

const beside = (backupFile: string, label: string): string =>
  `${backupFile.replace(/\.hex$/, '')}.${label}.hex`;

async function save(file: string, program: Program): Promise<void> {
  // As a stream, because atomically takes a short write of a string for a whole one.
  await writeFile(file, Readable.from(formatProgram(program))).catch((cause: Error) => {
    throw new Error(`Cannot save a copy of the program: ${cause.message}`, { cause });
  });
}

export async function loadProgram(file: string): Promise<Program | undefined> {
  return existsSync(file) ? parseProgram(await readFile(file, 'utf8'), file) : undefined;
}

/** Named by its contents, so it never replaces another program. */
function archive(backupFile: string, program: Program): Promise<void> {
  const hash = createHash('sha256').update(formatProgram(program)).digest('hex');
  return save(beside(backupFile, hash.slice(0, 12)), program);
}

/** Lets a later version tell this firmware from a sketch of the owner's. */
export function noteFirmware(backupFile: string, firmware: Program): Promise<void> {
  return save(beside(backupFile, 'firmware'), firmware);
}

/**
 * Makes sure that what is on the chip can be had again. A sketch of the owner's that an upgrade to `firmware`
 * replaces becomes the program to put back, and the one that held that place is archived.
 */
export async function keepSafe(backupFile: string, present: Program, firmware?: Program): Promise<void> {
  const saved = await loadProgram(backupFile);
  if (!saved) return save(backupFile, present);

  const ours = [firmware, await loadProgram(beside(backupFile, 'firmware'))];
  const isNew = (known: (Program | undefined)[], page: Buffer, index: number): boolean =>
    !page.equals(BLANK_PAGE) && !known.some((program) => program?.[index]?.equals(page));
  // A write that was cut short leaves a mixture of known pages.
  if (!present.some((page, index) => isNew([saved, ...ours], page, index))) return;

  // With our first page, it is our firmware: edited, or with a page torn by an unplug.
  if (!firmware || !isNew(ours, present[0] ?? BLANK_PAGE, 0)) return archive(backupFile, present);
  await archive(backupFile, saved);
  await save(backupFile, present);
}
