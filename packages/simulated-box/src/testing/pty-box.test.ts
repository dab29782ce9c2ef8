import { lstatSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { SerialPort } from 'serialport';
import { describe, expect, type TestContext, test, vi } from 'vitest';
import { wallMs } from '../real-time.ts';
import { missingTools, type PtyBoxOptions, sketchImage, startPtyBox } from './index.ts';

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

async function start(
  { skip, onTestFinished }: TestContext,
  sketch: Parameters<typeof sketchImage>[0],
  options?: Partial<PtyBoxOptions>,
) {
  skip(Boolean(missingTools()), missingTools());
  const box = await startPtyBox({ image: await sketchImage(sketch), ...options });
  onTestFinished(box.close);
  return box;
}

function open(path: string, baudRate = 9600) {
  const port = new SerialPort({ path, baudRate });
  const heard = { text: '' };
  port.on('data', (chunk) => {
    heard.text += chunk.toString('latin1');
  });
  async function close() {
    await new Promise((resolve) => port.close(resolve));
    await sleep(300);
  }
  return { port, heard, close };
}

describe('a box behind a pseudo-terminal', { timeout: 90_000, concurrent: true }, () => {
  test('greets at each opening, and keeps its knobs over a replug', async (context) => {
    const box = await start(context, 'SerialCallResponse');
    box.turn(0, 0.25);
    box.turn(1, 0.75);
    box.press(true);
    async function converse() {
      const { port, heard, close } = open(box.path);
      await eventually(() => expect(heard.text).toMatch(/^A/));
      port.write('A');
      await eventually(() => expect(heard.text).toMatch(/^A+\x40\xc0\xff$/));
      await close();
    }
    await converse();
    await converse();
    await box.unplug();
    expect(lstatSync(box.path, { throwIfNoEntry: false })).toBeUndefined();
    await box.plug();
    await converse();
  });

  test('without reset on open, it does not greet a second time', async (context) => {
    const box = await start(context, 'SerialCallResponseASCII', { resetOnOpen: false, buttonPullDown: true });
    const first = open(box.path);
    first.port.write('A');
    await eventually(() => expect(first.heard.text).toMatch(/512,512,0\r\n$/));
    await first.close();
    const second = open(box.path);
    await sleep(400);
    second.port.write('A');
    await eventually(() => expect(second.heard.text).toBe('512,512,0\r\n'));
    await second.close();
  });

  test('sends noise until the host has the right baud rate', async (context) => {
    const box = await start(context, 'VirtualColorMixer');
    const { port, heard, close } = open(box.path, 57600);
    await eventually(() => expect(heard.text.length).toBeGreaterThan(100));
    expect(heard.text).not.toContain('512');
    port.update({ baudRate: 9600 });
    await eventually(() => expect(heard.text).toContain('512,512,'));
    await close();
  });

  test('a sweep is never seen ahead of the wall clock, and reaches its end', async (context) => {
    const box = await start(context, 'VirtualColorMixer');
    box.turn(0, 0);
    const { port, heard, close } = open(box.path);
    await eventually(() => expect(heard.text).toContain('\n0,512,'));
    const startAtMs = wallMs();
    box.sweep(0, 0, 1, 1024, startAtMs);
    const agesMs: number[] = [];
    port.on('data', () => {
      const counts = heard.text.match(/\n(\d+),[^\n]*$/)?.[1];
      if (counts) agesMs.push(wallMs() - startAtMs - Number(counts));
    });
    await eventually(() => expect(heard.text).toContain('1023,512,'));
    await close();
    expect(agesMs).not.toEqual([]);
    expect(Math.min(...agesMs)).toBeGreaterThan(0);
  });
});
