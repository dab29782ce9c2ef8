import {
  BAUD_RATES,
  type BoxOptions,
  type BoxProfile,
  type BoxStatus,
  type Protocol,
} from '@rallybox/contract';
import { createBaudSearch } from './baud-search.ts';
import { frameFirmata } from './firmata.ts';
import { frameBinary } from './frames.ts';
import { frameLines } from './lines.ts';
import type { Reader, ReaderOutput, Reading } from './reader.ts';
import { type Framing, readReports } from './reports.ts';
import { createStockReader } from './stock.ts';
import { createStreamReader, FULL_RATE, STREAM_BAUD_RATE } from './stream.ts';

/** Every protocol but the stock sketch's and our firmware's, which work as a pair. */
const FRAMINGS: [Protocol, Framing][] = [
  ['lines', frameLines],
  ['firmata', frameFirmata],
  ['frames', frameBinary],
];

const STOCK_BAUD_RATE = 9600;
/** A Mega stays in its bootloader for as long as bytes keep coming, so it is left alone at first. */
const HUSH_MS = 1200;
const STREAM_TIMEOUT_MS = 200;
/** Some links cannot change their rate, as a Bluetooth module's. After this many offers in vain, stock mode must do. */
const MAX_OFFERS_IN_VAIN = 5;
const SILENT_MS = 750;
/** Longer than a reset takes. */
const LOST_MS = 3000;
/** More than this at once is a backlog from a stall, of which only the newest matter. */
const MAX_READINGS_AT_ONCE = 100;

export type LinkState =
  | { phase: 'connected'; link: NonNullable<BoxStatus['link']> }
  /** `quiet` has stopped answering, `lost` for too long to come back unaided, and `asking` is being sent every byte. */
  | { phase: 'silent' | 'quiet' | 'lost' | 'asking' }
  | { phase: 'unrecognised'; excerpt: number[] };

export interface LinkOutput {
  write(bytes: readonly number[]): void;
  setBaudRate(baudRate: number): void;
  onState(state: LinkState): void;
  onReading(reading: Reading, nowMs: number): void;
  onFault(): void;
}

type Known = Pick<BoxProfile, 'options' | 'detected' | 'mappings'>;

export function baudRatesFor({ options, detected }: Known): number[] {
  // The stream is always asked for in stock mode.
  if (options.protocol === 'stream') return [STOCK_BAUD_RATE];
  if (options.baudRate) return [options.baudRate];
  return [
    ...new Set([...(detected && detected.protocol !== 'stream' ? [detected.baudRate] : []), ...BAUD_RATES]),
  ];
}

/** The rate at which to open the port for a new link. */
export const firstBaudRate = (known: Known): number => baudRatesFor(known)[0] ?? STOCK_BAUD_RATE;

/**
 * Everything between an open port and readings, as a pure state machine: finds the baud rate and the
 * protocol, and notices silence. Call `tick` about every 10 ms.
 */
export function createLink(
  known: () => Known,
  output: LinkOutput,
  startMs: number,
  rate = FULL_RATE,
): Reader {
  const options = (): BoxOptions => known().options;
  let search = createBaudSearch(baudRatesFor(known()), startMs);
  let baudRate = firstBaudRate(known());
  let phase: LinkState['phase'] | 'searching' = 'searching';
  let readers: Reader[] = [];
  let pending: Reading[] = [];
  let last: Reading | undefined;
  let readAtMs = startMs;
  let nowMs = startMs;
  let streamOfferedAtMs: number | undefined;
  let offersInVain = 0;
  let asked = false;
  let heard = false;

  function enter(state: LinkState): void {
    phase = state.phase;
    output.onState(state);
  }

  function setBaudRate(next: number): void {
    baudRate = next;
    output.setBaudRate(next);
  }

  /** A box that has answered its own request byte, or is as it was when it was set up, was heard at the right rate. */
  function isBelieved({ protocol, format }: Reading): boolean {
    if (protocol !== 'frames' || last) return protocol === (options().protocol ?? protocol);
    const { detected, mappings } = known();
    const isAsBefore =
      options().requestByte !== null || mappings.some((mapping) => mapping.format === format);
    return search.noteFrames() || (isAsBefore && baudRate === detected?.baudRate);
  }

  /** The first reader to give a reading is the only one from then on. */
  function addReader(create: (readerOutput: ReaderOutput) => Reader): void {
    const reader = create({
      write(bytes) {
        if (!asked || heard || nowMs - startMs >= HUSH_MS) output.write(bytes);
        asked = true;
      },
      read(reading) {
        if (!readers.includes(reader) || !isBelieved(reading)) return;
        if (readers.length > 1) readers = [reader];
        pending.push(reading);
      },
      fault() {
        if (phase === 'connected') output.onFault();
      },
    });
    readers.push(reader);
  }

  function startStream(): void {
    streamOfferedAtMs = nowMs;
    setBaudRate(STREAM_BAUD_RATE);
    readers = [];
    addReader((to) => createStreamReader(to, rate));
  }

  function listen(expectsStream: boolean): void {
    const { protocol, requestByte } = options();
    const wantsStream = protocol === 'stream' || (!protocol && requestByte === null);
    const mayStream = wantsStream && offersInVain < MAX_OFFERS_IN_VAIN;
    const settings = {
      requestByte,
      streamRequest: rate.request,
      expectsStream,
      onStreamOffered: mayStream ? startStream : undefined,
    };
    readers = [];
    const framings = FRAMINGS.filter(([name]) => (protocol ? name === protocol : !expectsStream));
    if (!protocol || framings.length === 0) addReader((to) => createStockReader(to, settings));
    const knownFormats = known().mappings.map(({ format }) => format);
    for (const [name, framing] of framings)
      addReader((to) => readReports(name, framing, to, { protocol, requestByte, baudRate, knownFormats }));
  }

  /** The box was reset, gave up on a stalled host, or was never heard. Either way it is back in stock mode. */
  function leaveStream(hasFlowed: boolean): void {
    streamOfferedAtMs = undefined;
    offersInVain = hasFlowed ? 0 : offersInVain + 1;
    // Its offer has proved the rate, and at another its replies could pass for other positions.
    search = createBaudSearch([STOCK_BAUD_RATE], nowMs);
    output.onFault();
    setBaudRate(STOCK_BAUD_RATE);
    listen(true);
  }

  function deliver(): void {
    const readings = pending.slice(-MAX_READINGS_AT_ONCE);
    pending = [];
    for (const reading of readings) {
      const { protocol, firmwareVersion } = reading;
      if (phase !== 'connected' || protocol !== last?.protocol) {
        enter({
          phase: 'connected',
          link: { protocol, baudRate, ...(firmwareVersion && { firmwareVersion }) },
        });
      }
      last = reading;
      readAtMs = nowMs;
      output.onReading(reading, nowMs);
    }
  }

  function keepSearching(): void {
    const next = search.next(nowMs);
    if (next) {
      setBaudRate(next);
      listen(false);
    }
    if (!search.isExhausted() || phase === 'unrecognised') return;
    if (search.excerpt().length > 0) enter({ phase: 'unrecognised', excerpt: search.excerpt() });
    else if (phase === 'searching') enter({ phase: 'silent' });
  }

  function watchForSilence({ intervalMs = 0 }: Reading): void {
    const overdueMs = nowMs - readAtMs - Math.max(SILENT_MS, 2.5 * intervalMs);
    if (phase === 'connected' && overdueMs > 0) enter({ phase: 'quiet' });
    if (phase === 'quiet' && overdueMs > LOST_MS) enter({ phase: 'lost' });
  }

  listen(false);
  return {
    receive(bytes, atMs) {
      nowMs = atMs;
      heard = true;
      if (!last) search.hear(bytes, nowMs);
      for (const reader of readers) reader.receive(bytes, nowMs);
      deliver();
    },
    tick(atMs) {
      nowMs = atMs;
      for (const reader of readers) reader.tick(nowMs);
      deliver();
      if (
        streamOfferedAtMs !== undefined &&
        nowMs - Math.max(streamOfferedAtMs, readAtMs) > STREAM_TIMEOUT_MS
      ) {
        leaveStream(readAtMs > streamOfferedAtMs);
      }
      if (last) watchForSilence(last);
      else if (streamOfferedAtMs === undefined) keepSearching();
    },
  };
}
