import type { FlashProgress } from '@rallybox/contract';
import { BLANK_PAGE, PAGE_BYTES, type Program, parseProgram } from './program.ts';
import { keepSafe, loadProgram, noteFirmware } from './saved-programs.ts';
import { openStk500, type Stk500 } from './stk500.ts';

type Job = { path: string; backupFile: string; onProgress(progress: FlashProgress): void };

const OPTIBOOT = { baudRate: 115200, programPages: 0x7e00 / PAGE_BYTES };
const OLD_NANO = { baudRate: 57600, programPages: 0x7800 / PAGE_BYTES };
/** From a reset to the first command. Optiboot blinks for 0.4 s first; other builds are quicker or slower. */
const WAKE_WAITS_MS = [500, 50, 1200];

const ATMEGA328P = '1e950f';
const OTHER_CHIPS: Record<string, string> = {
  '1e9307': 'ATmega8',
  '1e9406': 'ATmega168',
  '1e940b': 'ATmega168P',
  '1e9514': 'ATmega328',
  '1e9516': 'ATmega328PB',
  '1e9587': 'ATmega32U4',
  '1e960a': 'ATmega644P',
  '1e9703': 'ATmega1280',
  '1e9705': 'ATmega1284P',
  '1e9801': 'ATmega2560',
};

/** Saves the box's present program, then replaces it with `image`, in Intel HEX. */
export async function flashBox(job: Job & { image: string }): Promise<void> {
  const firmware = parseProgram(job.image, 'The firmware image');
  await replaceProgram(job, firmware, (present) => keepSafe(job.backupFile, present, firmware));
  await noteFirmware(job.backupFile, firmware);
  job.onProgress({ state: 'done', message: 'The box is upgraded.', share: 1 });
}

/** Puts back the program that `flashBox` saved. */
export async function restoreBox(job: Job): Promise<void> {
  const saved = await loadProgram(job.backupFile);
  if (!saved) throw new Error('No program has been saved from this box.');
  // Blank pages wipe what is left of the firmware, as far up as no bootloader can be.
  while (saved.length < OLD_NANO.programPages) saved.push(BLANK_PAGE);
  await replaceProgram(job, saved, (present) => keepSafe(job.backupFile, present));
  job.onProgress({ state: 'done', message: 'The old program is back.', share: 1 });
}

async function findBootloader(path: string): Promise<{ box: Stk500; programPages: number }> {
  for (const waitMs of WAKE_WAITS_MS) {
    for (const { baudRate, programPages } of [OPTIBOOT, OLD_NANO]) {
      const box = await openStk500(path, baudRate);
      if (await box.wake(waitMs)) return { box, programPages };
      await box.close();
    }
  }
  throw new Error(
    `No Uno or Nano bootloader answered on ${path}. Other boards take the sketch from the Arduino IDE.`,
  );
}

async function checkChip(box: Stk500): Promise<void> {
  const signature = await box.readSignature();
  if (signature === ATMEGA328P) return;
  const chip = OTHER_CHIPS[signature] ?? `unknown chip (signature ${signature})`;
  throw new Error(`This board has an ${chip}, not an ATmega328P, so nothing was written.`);
}

async function replaceProgram(
  { path, onProgress }: Job,
  program: Program,
  save: (present: Program) => Promise<void>,
): Promise<void> {
  const report = (message: string, share: number): void => onProgress({ state: 'working', message, share });
  report('Looking for the bootloader', 0);
  const { box, programPages } = await findBootloader(path);
  try {
    await checkChip(box);
    if (program.length > programPages) {
      throw new Error("The program is too large for this board's bootloader, so nothing was written.");
    }

    const present: Program = [];
    for (let index = 0; index < programPages; index++) {
      report('Saving the present program', 0.05 + (0.7 * index) / programPages);
      present.push(await box.readPage(index));
    }
    await box.keepAwake(save(present));

    const changes = [...program.entries()].filter(([index, page]) => !present[index]?.equals(page));
    for (const [done, [index, page]] of changes.entries()) {
      report('Writing', 0.75 + (0.15 * done) / changes.length);
      await box.writePage(index, page);
    }
    for (const [done, [index, page]] of changes.entries()) {
      report('Verifying', 0.9 + (0.1 * done) / changes.length);
      if (!page.equals(await box.readPage(index))) {
        throw new Error(`The box holds something other than was written, at address ${index * PAGE_BYTES}.`);
      }
    }
    await box.startProgram();
  } finally {
    await box.close();
  }
}
