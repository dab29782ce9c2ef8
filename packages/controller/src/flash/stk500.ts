import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { nativeBinding } from '../ports/binding.ts';
import { openFailure } from '../status.ts';
import { PAGE_BYTES } from './program.ts';

const GET_SYNC = 0x30;
const LEAVE_PROGMODE = 0x51;
const LOAD_ADDRESS = 0x55;
const PROG_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGN = 0x75;
const END_OF_COMMAND = 0x20;
const IN_SYNC = 0x14;
const OK = 0x10;
const ONE_FLASH_PAGE = [0, PAGE_BYTES, 0x46];

const SYNC_TIMEOUT_MS = 800;
const REPLY_TIMEOUT_MS = 2000;
const DTR_PULSE_MS = 100;

/** A port on which STK500v1, the protocol of Arduino's bootloaders, is spoken. */
export type Stk500 = {
  /** Resets the board, waits, and tells whether a bootloader answers. */
  wake(waitMs: number): Promise<boolean>;
  /** A bootloader gives up after a second of silence, so this talks to it until the work is done. */
  keepAwake(work: Promise<void>): Promise<void>;
  readSignature(): Promise<string>;
  readPage(index: number): Promise<Buffer>;
  writePage(index: number, page: Buffer): Promise<void>;
  startProgram(): Promise<void>;
  close(): Promise<void>;
};

/** The usual words for these two promise to connect later, which flashing does not do. */
function whyNotOpen(path: string, error: unknown): string {
  const { state, message } = openFailure(path, error, false);
  if (state === 'missing') return `There is no box at ${path}.`;
  if (state === 'busy') return `${path} is in use by another program, such as a serial monitor.`;
  return message;
}

export async function openStk500(path: string, baudRate: number): Promise<Stk500> {
  const binding = await nativeBinding();
  const port = await binding.open({ path, baudRate }).catch((cause: unknown) => {
    throw new Error(whyNotOpen(path, cause), { cause });
  });
  const arrivals = new EventEmitter();
  let received: number[] = [];

  async function listen(): Promise<never> {
    for (;;) {
      const { buffer, bytesRead } = await port.read(Buffer.alloc(256), 0, 256);
      received.push(...buffer.subarray(0, bytesRead));
      arrivals.emit('bytes');
    }
  }
  // A port that has gone does not always say so, so the timeout reports both cases.
  listen().catch(() => {});

  async function ask(command: number[], replyBytes = 0, timeoutMs = REPLY_TIMEOUT_MS): Promise<Buffer> {
    received = [];
    // Not AbortSignal.timeout, which would let the command end in silence once the port has gone.
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    try {
      await port.write(Buffer.from([...command, END_OF_COMMAND]));
      while (received.length < replyBytes + 2) await once(arrivals, 'bytes', { signal: timeout.signal });
    } catch (cause) {
      throw new Error('The box stopped answering. Check its cable and try again.', { cause });
    } finally {
      clearTimeout(timer);
    }
    if (received[0] !== IN_SYNC || received[replyBytes + 1] !== OK) {
      throw new Error("The box's answer was garbled. Check its cable and try again.");
    }
    return Buffer.from(received.slice(1, replyBytes + 1));
  }

  function seek(index: number): Promise<Buffer> {
    const word = (index * PAGE_BYTES) / 2;
    return ask([LOAD_ADDRESS, word & 0xff, word >> 8]);
  }

  // A port with no DTR line is no error: opening it has reset the board.
  const setDtr = (on: boolean): Promise<void> => port.set({ dtr: on, rts: on }).catch(() => {});

  return {
    async wake(waitMs) {
      await setDtr(false);
      await sleep(DTR_PULSE_MS);
      await setDtr(true);
      await sleep(waitMs);
      try {
        // Twice, because a running sketch may send the right two bytes by chance.
        await ask([GET_SYNC], 0, SYNC_TIMEOUT_MS);
        await ask([GET_SYNC], 0, SYNC_TIMEOUT_MS);
        return true;
      } catch {
        return false;
      }
    },
    async keepAwake(work) {
      const finished = work.then(() => true);
      while (!(await Promise.race([finished, sleep(200, false)]))) await ask([GET_SYNC]);
    },
    readSignature: async () => (await ask([READ_SIGN], 3)).toString('hex'),
    async readPage(index) {
      await seek(index);
      return ask([READ_PAGE, ...ONE_FLASH_PAGE], PAGE_BYTES);
    },
    async writePage(index, page) {
      await seek(index);
      await ask([PROG_PAGE, ...ONE_FLASH_PAGE, ...page]);
    },
    // The work is done by now, and a bootloader that misses this starts the program a second later.
    startProgram: async () => void (await ask([LEAVE_PROGMODE]).catch(() => {})),
    async close() {
      await port.close().catch(() => {});
      // Long enough for the next opening to count as a reset.
      await sleep(DTR_PULSE_MS);
    },
  };
}
