import type { BoxOptions } from '@rallybox/contract';
import { dotsSeparate, isProse, parseLine } from './line-format.ts';
import { createPace } from './line-pace.ts';
import { createReportFinder } from './line-report.ts';
import { createButtonFinder } from './line-values.ts';
import { type Reader, type ReaderOutput, type Reading, USUAL_REQUEST } from './reader.ts';

const MAX_LINE_BYTES = 160;
/** CR, LF, STX and ETX. Not NUL: that would let the stock sketch's replies pass for text. */
const LINE_ENDS = new Set([13, 10, 2, 3]);
/** What ends a report from a sketch that never ends a line. */
const CLOSERS = new Set([...'>)]};$'].map((closer) => closer.charCodeAt(0)));
const NOT_TEXT = /[^\P{Cc}\t]|\ufffd/u;
/** A C string's terminator, after more text than a stock reply can hold. */
const TERMINATOR = /(?<=.{3})\0$/;
const DOTTED_LINES = 3;
const NUDGE_MS = 130;
const REPEAT_MS = 40;
/** SerialCallResponseASCII's greeting, which is a position only if it persists. */
const GREETING = '0,0,0';
const GREETING_INTERVAL_MS = 300;

/** Reads any sketch that prints numbers, whether unasked, on request or only when they change. */
export function createLinesReader(output: ReaderOutput, options: () => BoxOptions): Reader {
  const decoder = new TextDecoder();
  let findReport = createReportFinder();
  const findButton = createButtonFinder(() => options().hasButton);
  const pace = createPace();
  const buffer = new Uint8Array(MAX_LINE_BYTES);
  let length = 0;
  let bytesSinceLineEnd = 0;
  let dottedLines = 0;
  let splitsAtDots = false;
  let greetings = 0;
  let lineAtMs = -Infinity;
  let activeAtMs = -Infinity;
  let last: { reading: Reading; atMs: number } | undefined;
  let nudges = 0;
  let nudgesAnswered = 0;

  const ask = (): void => output.write([options().requestByte ?? USUAL_REQUEST]);

  function isGreeting(text: string, nowMs: number): boolean {
    greetings = text === GREETING ? greetings + 1 : 0;
    const onTheBeat = Math.abs(nowMs - lineAtMs - GREETING_INTERVAL_MS) < 30;
    lineAtMs = nowMs;
    return greetings > 0 && greetings < (onTheBeat ? 10 : 3);
  }

  /**
   * After two lines in a row that each took one nudge, the box is asked as soon as it has answered.
   * Any later nudge starts the count again, so that a late answer never leaves two requests queued.
   */
  function askIfPolled(): void {
    if (nudges > 0) nudgesAnswered = nudges === 1 ? (nudgesAnswered % 2) + 1 : 0;
    else if (nudgesAnswered < 2) nudgesAnswered = 0;
    nudges = 0;
    if (nudgesAnswered === 2) ask();
  }

  function finishLine(text: string, nowMs: number): void {
    if (NOT_TEXT.test(text)) {
      // Enough noise holds any format by chance, so a box's first lines must come without it.
      if (!last) findReport = createReportFinder();
      output.fault();
      return;
    }
    dottedLines = dotsSeparate(text) ? dottedLines + 1 : 0;
    splitsAtDots ||= dottedLines >= (last ? DOTTED_LINES : 1);
    const line = parseLine(splitsAtDots ? text.replaceAll('.', ',') : text);
    // Decimals among words are more often a thermometer's than a knob's.
    const isMeasurement = line?.hasDecimals && /\p{L}{3}|[°%]/u.test(line.shape) && !options().protocol;
    if (isMeasurement || !/\d/.test(text)) return;
    if (isGreeting(text, nowMs)) {
      askIfPolled();
      if (last) output.read({ ...last.reading, repeated: true });
      return;
    }
    const report = line && findReport(line);
    const split = report && findButton(report.values);
    if (!report || !split) {
      if (!line || !isProse(line)) output.fault();
      return;
    }
    if (report.complete) {
      pace.note(report.values, nowMs);
      askIfPolled();
    }
    const values = report.lacksFirst ? [null, ...split.values] : split.values;
    last = { reading: { protocol: 'lines', ...split, values, intervalMs: pace.intervalMs() }, atMs: nowMs };
    // Part of a report would give the other values twice, and so bear out a wild one.
    if (report.complete || !pace.expectsLine(nowMs)) output.read(last.reading);
  }

  return {
    receive(bytes, nowMs) {
      activeAtMs = nowMs;
      for (const byte of bytes) {
        const ends = LINE_ENDS.has(byte);
        bytesSinceLineEnd = ends ? 0 : bytesSinceLineEnd + 1;
        if (!ends && length++ < MAX_LINE_BYTES) buffer[length - 1] = byte;
        if (!ends && !(bytesSinceLineEnd > MAX_LINE_BYTES && CLOSERS.has(byte))) continue;
        if (length > 0 && length <= MAX_LINE_BYTES)
          finishLine(decoder.decode(buffer.subarray(0, length)).replace(TERMINATOR, ''), nowMs);
        length = 0;
      }
    },
    tick(nowMs) {
      // Until the box is recognised, the stock reader beside this one does the asking.
      if ((last || options().protocol === 'lines') && nowMs - activeAtMs >= NUDGE_MS) {
        activeAtMs = nowMs;
        nudges++;
        ask();
      }
      if (last && !pace.expectsLine(nowMs) && nowMs - last.atMs >= REPEAT_MS) {
        last.atMs = nowMs;
        output.read({ ...last.reading, repeated: true });
      }
    },
  };
}
