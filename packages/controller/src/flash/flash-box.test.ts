import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { FlashProgress } from '@rallybox/contract';
import {
  compileSketch,
  flashContents,
  missingTools,
  type PtyBoxOptions,
  sketchImage,
  startPtyBox,
} from '@rallybox/simulated-box/testing';
import { SerialPort } from 'serialport';
import { describe, expect, type TestContext, test } from 'vitest';
import { flashBox, restoreBox } from './flash-box.ts';
import { BLANK_PAGE, formatProgram } from './program.ts';

async function setUp({ skip, onTestFinished }: TestContext, options: () => Promise<PtyBoxOptions>) {
  skip(Boolean(missingTools()), missingTools());
  const folder = mkdtempSync(join(tmpdir(), 'rallybox-flash-'));
  const box = await startPtyBox(await options());
  onTestFinished(async () => {
    await box.close();
    rmSync(folder, { recursive: true });
  });
  const progress: FlashProgress[] = [];
  const job = {
    path: box.path,
    image: await sketchImage('rallybox'),
    backupFile: join(folder, 'programs', 'box.hex'),
    onProgress: (step: FlashProgress) => void progress.push(step),
  };
  return { box, job, progress, before: await box.readFlash() };
}

const stockBox = (bootloader?: PtyBoxOptions['bootloader']) => async () => ({
  image: await sketchImage('SerialCallResponse'),
  bootloader,
});

/** A sketch that poses as a bootloader with the given signature, whose flash stays blank. */
const impostor = (signature: string) => async () => ({
  image: await compileSketch(`
    byte next() { while (!Serial.available()) {} return Serial.read(); }
    void setup() { Serial.begin(115200); }
    void loop() {
      byte command = next();
      for (byte rest = command == 'U' ? 3 : command == 't' ? 4 : command == 'd' ? 132 : 1; rest; rest--) next();
      Serial.write(0x14);
      if (command == 'u') Serial.print("${signature.replace(/../g, '\\x$&')}");
      if (command == 't') for (byte i = 0; i < 128; i++) Serial.write(0xff);
      Serial.write(0x10);
    }`),
});

const firstPages = (flash: Uint8Array) => flash.subarray(0, 3072);

describe('on an emulated Uno', { timeout: 120_000, concurrent: true }, () => {
  test.for([
    ['optiboot', 0x7c00],
    ['old-nano', 0x7800],
  ] as const)(
    'upgrades through %s and puts the old program back',
    async ([bootloader, bootAddress], context) => {
      const { box, job, progress, before } = await setUp(context, stockBox(bootloader));
      await flashBox(job);
      const upgraded = await box.readFlash();
      expect(firstPages(upgraded)).toEqual(firstPages(flashContents(job.image)));
      expect(upgraded.subarray(bootAddress)).toEqual(before.subarray(bootAddress));
      const shares = progress.map(({ share }) => share);
      expect(shares).toEqual(shares.toSorted((a, b) => a - b));
      expect(progress.at(-1)).toMatchObject({ state: 'done', share: 1 });

      const port = await SerialPort.binding.open({ path: box.path, baudRate: 9600 });
      const { buffer: greeting } = await port.read(Buffer.alloc(1), 0, 1);
      await port.close();
      expect(String(greeting)).toBe('A');

      await restoreBox(job);
      expect(await box.readFlash()).toEqual(before);
    },
  );

  test('after an unplug half way, a second try works and the original is still saved', async (context) => {
    const { box, job, before } = await setUp(context, stockBox('optiboot'));
    let unplugged: Promise<void> | undefined;
    const onProgress = ({ share }: FlashProgress) => {
      if (share > 0.78) unplugged ??= box.unplug();
    };
    await expect(flashBox({ ...job, onProgress })).rejects.toThrow('The box stopped answering');
    await unplugged;
    const halfWritten = firstPages(await box.readFlash());
    expect(halfWritten).not.toEqual(firstPages(before));
    expect(halfWritten).not.toEqual(firstPages(flashContents(job.image)));

    await box.plug();
    await flashBox(job);
    expect(firstPages(await box.readFlash())).toEqual(firstPages(flashContents(job.image)));
    expect(firstPages(flashContents(readFileSync(job.backupFile, 'utf8')))).toEqual(firstPages(before));
  });

  test("writes nothing into the bootloader's area, or without a saved copy", async (context) => {
    const { box, job, before } = await setUp(context, stockBox('optiboot'));
    const tooLarge = formatProgram([...Array(0x7e00 / 128).fill(BLANK_PAGE), Buffer.alloc(128)]);
    await expect(flashBox({ ...job, image: tooLarge })).rejects.toThrow('too large');

    writeFileSync(join(job.backupFile, '..'), 'a file where the folder should be');
    await expect(flashBox(job)).rejects.toThrow('Cannot save a copy of the program');
    expect(await box.readFlash()).toEqual(before);
  });

  test.for([
    ['1e9406', 'has an ATmega168, not an ATmega328P'],
    ['1e1234', 'unknown chip (signature 1e1234)'],
  ])('refuses the chip %s by name', async ([signature, message], context) => {
    const { job } = await setUp(context, impostor(signature));
    await expect(flashBox(job)).rejects.toThrow(message);
    expect(existsSync(job.backupFile)).toBe(false);
  });

  test('notices a write that did not take', async (context) => {
    const { job } = await setUp(context, impostor('1e950f'));
    await expect(flashBox(job)).rejects.toThrow('other than was written, at address 0');
  });

  test('says when no bootloader answers, frees the port, and says when it is busy', async (context) => {
    const { job } = await setUp(context, stockBox());
    await expect(flashBox(job)).rejects.toThrow('No Uno or Nano bootloader answered');
    const monitor = await SerialPort.binding.open({ path: job.path, baudRate: 9600 });
    await expect(flashBox(job)).rejects.toThrow('in use by another program');
    await monitor.close();
  });
});

test('names a missing port, a bad image and a missing backup', async () => {
  const path = join(tmpdir(), 'rallybox-no-such-port');
  const job = { path, backupFile: `${path}.hex`, image: await sketchImage('rallybox'), onProgress() {} };
  await expect(flashBox(job)).rejects.toThrow(`There is no box at ${path}.`);
  await expect(flashBox({ ...job, image: 'hello' })).rejects.toThrow('not a program in Intel HEX');
  await expect(restoreBox(job)).rejects.toThrow('No program has been saved');
});
