import { createInterface } from 'node:readline/promises';
import { type FlashProgress, SIMULATED_PORT } from '@rallybox/contract';
import { describePort, flashBox, restoreBox } from '@rallybox/controller';
import { checkPort, readFirmware, resolveDataDir, savedProgramFile } from '@rallybox/host';
import { printable } from '@rallybox/host/text';
import { bar, wipeLine } from '../terminal.ts';

const BAR_WIDTH = 24;

interface FlashFlags {
  port: string;
  'data-dir'?: string;
  yes?: boolean;
  restore?: boolean;
}

/** The end of input, with no answer, is a no. */
async function confirm(question: string): Promise<boolean> {
  process.stdout.write(`${printable(question)} [y/N] `);
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.destroy();
    return /^y(es)?$/i.test(answer.trim());
  }
  return false;
}

function createProgressBar(): (progress: FlashProgress) => void {
  let lastMessage = '';
  return ({ message, share }) => {
    const wipe = wipeLine();
    if (message !== lastMessage) console.log(wipe + printable(message));
    if (wipe && share < 1)
      process.stdout.write(`${wipe}${bar(share, BAR_WIDTH)} ${Math.round(share * 100)}%`);
    lastMessage = message;
  };
}

export async function flash(flags: FlashFlags, assetsDir: string): Promise<void> {
  const path = flags.port;
  if (path === SIMULATED_PORT) throw new Error('The simulated box already runs the Rallybox firmware.');
  await checkPort(path);
  const backupFile = savedProgramFile(resolveDataDir(flags['data-dir']), await describePort(path));
  const replacement = flags.restore ? 'the saved program' : 'the Rallybox firmware, after it is saved';
  const question = `The present sketch on ${path} will be replaced by ${replacement}. Go on?`;
  if (!flags.yes && !(await confirm(question))) {
    throw new Error('Nothing was written. Answer y, or pass --yes, to go on.');
  }
  const job = { path, backupFile, onProgress: createProgressBar() };
  if (flags.restore) await restoreBox(job);
  else await flashBox({ ...job, image: await readFirmware(assetsDir) });
}
