// The emulator's process. Its standard input and output are the master side of the pseudo-terminal.
import { closeSync, existsSync, readdirSync, readlinkSync, readSync, rmSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { LinuxPortBinding } from '@serialport/bindings-cpp';
import { createPacer, wallMs } from '../real-time.ts';
import { createUno, type UnoOptions } from '../uno.ts';

type Options = UnoOptions & { path: string; resetOnOpen?: boolean; bootDelayMs?: number };
type Start = { type: 'start'; flash: Uint8Array; options: Options };
type Sweep = { type: 'sweep'; knob: number; from: number; to: number; durationMs: number; startAtMs: number };
export type PtyCommand =
  | Start
  | Sweep
  | { type: 'turn'; knob: number; position: number | null }
  | { type: 'press'; down: boolean }
  | { type: 'read-flash' };

const MASTER = 0;
/** The start-up time that an Uno's fuses choose. */
const START_UP_MS = 65;
/** Asking for the baud rate takes a trip through the thread pool, which costs more than a slice does. */
const BAUD_CHECK_MS = 5;
const input = Buffer.alloc(4096);

/** socat leaves the host's side open in this process, which would hide the host's own opening and closing. */
function closeHostSide(path: string): void {
  for (const fd of readdirSync('/proc/self/fd')) {
    const link = `/proc/self/fd/${fd}`;
    if (existsSync(link) && readlinkSync(link) === readlinkSync(path)) closeSync(Number(fd));
  }
}

/** What the host has written, or null while it does not have the port open. */
function readFromHost(): Uint8Array | null {
  try {
    return input.subarray(0, readSync(MASTER, input));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EAGAIN' ? input.subarray(0, 0) : null;
  }
}

function writeToHost(bytes: Uint8Array): void {
  try {
    writeSync(MASTER, bytes);
  } catch {
    // As with a USB adapter, bytes that the host does not collect are lost.
  }
}

/** Each sweep gives way to the next when that is due, so a curve can be sent ahead as straight pieces. */
function positionAt(atMs: number, sweeps: Sweep[]): number {
  while (sweeps[1] && sweeps[1].startAtMs <= atMs) sweeps.shift();
  const { from, to, durationMs, startAtMs } = sweeps[0] as Sweep;
  return from + (to - from) * Math.max(0, Math.min(1, (atMs - startAtMs) / durationMs));
}

async function run({ flash, options }: Start): Promise<never> {
  const { path, resetOnOpen = true, bootDelayMs = START_UP_MS } = options;
  closeHostSide(path);
  const uno = createUno(flash, options);
  const pacer = createPacer(uno);
  // It can read the host's baud rate, which Node cannot, and it makes the master non-blocking.
  const terminal = new LinuxPortBinding(MASTER, {} as LinuxPortBinding['openOptions']);

  const sweeps: Sweep[][] = [];

  function sweep(command: Sweep): void {
    const queue = sweeps[command.knob] ?? [];
    sweeps[command.knob] = queue;
    queue.push(command);
    uno.turn(command.knob, () => positionAt(pacer.nowMs(), queue));
  }

  process.on('message', (command: PtyCommand) => {
    if (command.type === 'turn') uno.turn(command.knob, command.position);
    else if (command.type === 'sweep') sweep(command);
    else if (command.type === 'press') uno.press(command.down);
    else process.send?.(uno.flash);
  });
  process.on('exit', () => rmSync(path, { force: true }));
  process.send?.(uno.flash);

  for (let wasOpen = false, checkedAtMs = 0; process.connected; ) {
    const written = readFromHost();
    if (written && !wasOpen && resetOnOpen) {
      pacer.resume();
      uno.reset(bootDelayMs);
    }
    wasOpen = written !== null;
    if (!written && resetOnOpen) {
      await sleep(5);
      continue;
    }
    if (written?.length || wallMs() - checkedAtMs >= BAUD_CHECK_MS) {
      uno.setBaudRate((await terminal.getBaudRate()).baudRate);
      checkedAtMs = wallMs();
    }
    uno.write(written ?? []);
    const bytes = pacer.runSlice();
    if (written && bytes.length > 0) writeToHost(bytes);
  }
  process.exit();
}

// Nearly every read ends in EAGAIN, and its stack trace is most of the cost.
Error.stackTraceLimit = 0;
process.once('message', run);
// Ctrl-C reaches the whole process group, and the symlink must still be removed.
process.on('SIGINT', () => process.exit());
