import { createAutoBaud, hasOneBitPulse } from './auto-baud.ts';
import { isText } from './reader.ts';

/** An Uno is deaf for 2 s after its port opens, and its sketch takes a moment more to answer. */
const BOOT_MS = 2600;
const DWELL_MS = 1050;
const SILENT_DWELL_MS = 600;
/** Time for a slow sketch to send enough reports: at a rate that gives text, and on later rounds. */
const LONG_DWELL_MS = 2500;
const FIRST_BYTES_MS = 1700;
const EXCERPT_BYTES = 60;
/** With this many bytes heard, a rate that gives no text has had its chance. */
const ENOUGH_BYTES = 300;

const nothingHeard = (): { heard: number[]; count: number; hasFrames: boolean } => ({
  heard: [],
  count: 0,
  hasFrames: false,
});

interface BaudSearch {
  hear(bytes: Uint8Array, nowMs: number): void;
  /** Binary frames were found at the present rate. Gives whether that is known to be the right one. */
  noteFrames(): boolean;
  /** The rate to move to, once the present one has had its chance. */
  next(nowMs: number): number | undefined;
  /** Whether every rate has been tried in vain, or one has given text for long enough. */
  isExhausted(): boolean;
  /** The most legible bytes that the device has sent. */
  excerpt(): number[];
}

/**
 * Tries each rate in turn, round and round, staying at one that gives text. Anything heard at a wrong rate can
 * pass for binary frames, so those count only when a round has found nothing better.
 */
export function createBaudSearch(baudRates: readonly number[], startMs: number): BaudSearch {
  let index = 0;
  let turns = 0;
  let leaveAtMs = startMs + BOOT_MS;
  let here = nothingHeard();
  let hasWoken = false;
  let best = { bytes: [] as number[], textShare: -1 };
  let likeliest = 0;
  const autoBaud = createAutoBaud();
  let settled: number | undefined;

  const isRoundOver = (): boolean => turns >= Math.max(baudRates.length, 3);
  const textShare = (): number =>
    here.heard.filter((byte) => byte === 0 || isText(byte)).length / here.heard.length;
  /** Text that is heard at a nearby rate can still be printable, but its digits become letters. */
  const givesText = (): boolean =>
    here.heard.filter(isText).length >= 3 &&
    textShare() > 0.85 &&
    !here.hasFrames &&
    (index === 0 || /\d/.test(String.fromCharCode(...here.heard)));

  return {
    hear(bytes, nowMs) {
      if (here.count === 0)
        leaveAtMs = Math.max(leaveAtMs, nowMs + (turns === 0 ? FIRST_BYTES_MS : DWELL_MS / 2));
      here.heard = [...here.heard, ...bytes.subarray(-EXCERPT_BYTES)].slice(-EXCERPT_BYTES);
      here.count += bytes.length;
    },
    noteFrames() {
      here.hasFrames = true;
      // A rate that was set by hand has no rival to be compared with.
      return baudRates.length === 1 ? hasOneBitPulse(here.heard) : baudRates[index] === settled;
    },
    next(nowMs) {
      // A box that was slow to wake has missed the likeliest rate, and could be misread at this one.
      if (index > 0 && here.count > 0 && !hasWoken) {
        [index, turns, leaveAtMs, hasWoken, here] = [0, 0, nowMs + DWELL_MS, true, nothingHeard()];
        return baudRates[0];
      }
      hasWoken ||= here.count > 0;
      const hasHadEnough = turns > 0 && (here.hasFrames || (here.count > ENOUGH_BYTES && !givesText()));
      if (nowMs < leaveAtMs && !hasHadEnough) return undefined;
      if (textShare() > best.textShare) best = { bytes: here.heard, textShare: textShare() };
      autoBaud.note(baudRates[index] ?? 0, here.heard, here.hasFrames && baudRates.length > 1);
      if (givesText()) likeliest = index;
      // A sketch that prints only on change is silent until a knob turns, and must be heard when one does.
      const stays = givesText() || (isRoundOver() && here.count === 0 && index === likeliest);
      const isLong = givesText() || (isRoundOver() && here.count > 0);
      turns += givesText() ? baudRates.length / 2 : 1;
      leaveAtMs = nowMs + (isLong ? LONG_DWELL_MS : best.bytes.length > 0 ? DWELL_MS : SILENT_DWELL_MS);
      here = nothingHeard();
      if (stays || baudRates.length === 1) return undefined;
      index = (index + 1) % baudRates.length;
      settled = index === 0 ? autoBaud.takeRate() : undefined;
      if (settled !== undefined)
        [index, turns, leaveAtMs] = [baudRates.indexOf(settled), 0, nowMs + LONG_DWELL_MS];
      return baudRates[index];
    },
    isExhausted: () => isRoundOver() && !autoBaud.hasCandidates(),
    excerpt: () => best.bytes,
  };
}
