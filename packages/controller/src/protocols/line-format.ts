import { MAX_KNOBS } from '@rallybox/contract';

/** Room for a button beside each knob. */
const MAX_VALUES = 2 * MAX_KNOBS;
const MAX_VALUE = 65535;
const LAST_PIN = 13;

// A minus is a sign unless it joins two things, as in `512-300`.
const NUMBER = /((?:(?<![\p{L}\d])-)?\d+(?:\.\d+)?)/u;
const DOT_SEPARATED = /^\D*(?:\d+(?:\.\d+){2,}|\d{2,}\.\d{3,})\D*$/;
const INTRODUCES_VALUE = /[:=][\s"'[({]*$/;

export interface Line {
  numbers: number[];
  /** The text before each number, and after the last. */
  gaps: string[];
  /** The line without its numbers and padding: the same for every line that one `print` makes. */
  shape: string;
  hasDecimals: boolean;
}

/** One kind of line. `labels` holds each number that is part of a label, and null for each value. */
export interface Format {
  shape: string;
  labels: (number | null)[];
}

/** Undefined for a line with no numbers, or one too large for a reading. */
export function parseLine(text: string): Line | undefined {
  const pieces = text.split(NUMBER);
  const numerals = pieces.filter((_, index) => index % 2 === 1);
  const numbers = numerals.map(Number);
  if (numbers.length === 0 || numbers.some((number) => Math.abs(number) > MAX_VALUE)) return undefined;
  const gaps = pieces.filter((_, index) => index % 2 === 0);
  const shape = gaps.join('#').replace(/\s/g, '');
  return { numbers, gaps, shape, hasDecimals: numerals.some((numeral) => numeral.includes('.')) };
}

/** Whether a line's dots can only be separators, as in `512.300`. */
export const dotsSeparate = (text: string): boolean => DOT_SEPARATED.test(text);

/** `1: 512  2: 300`, or `[0] 512 [1] 300`: every other number counts up. */
function isNumberedList({ numbers, gaps }: Line): boolean {
  const first = numbers[0] ?? 0;
  const bare = gaps[1] === gaps[2];
  if (numbers.length < 4 || numbers.length % 2 === 1 || bare || (first !== 0 && first !== 1)) return false;
  return numbers.every((number, index) => index % 2 === 1 || number === first + index / 2);
}

/** The 1 of `P1=512`, `Pot 1 value: 512` or `A1 512`. */
function isInLabel({ numbers, gaps }: Line, index: number): boolean {
  const [before = '', after = ''] = gaps.slice(index);
  if (index === numbers.length - 1 || (numbers[index] ?? 0) > 99) return false;
  if (!/\p{L}/u.test(before) || INTRODUCES_VALUE.test(before)) return false;
  if (INTRODUCES_VALUE.test(after)) return true;
  // Without a colon, it takes one digit that is joined to its word or followed by an arrow.
  if ((numbers[index] ?? 0) > 9) return false;
  return /\p{L}$/u.test(before) ? /^(?:\s+|\s*-+>?\s*)$/.test(after) : /^\s*[-=]>\s*$/.test(after);
}

/** Undefined for a line with too many values to be a knob box's. */
export function formatOf(line: Line): Format | undefined {
  const numbered = isNumberedList(line);
  const labels = line.numbers.map((number, index) =>
    (numbered ? index % 2 === 0 : isInLabel(line, index)) ? number : null,
  );
  const format = { shape: line.shape, labels };
  return valuesOf(line, format).length <= MAX_VALUES ? format : undefined;
}

/** `Pot 1 on A0`: words with numbers small enough to be pins or counts. All zeros are knobs at rest. */
export function isProse(line: Line): boolean {
  const format = formatOf(line);
  const largest = Math.max(...(format ? valuesOf(line, format) : []).map(Math.abs));
  const introduces = line.gaps.slice(0, -1).some((gap) => INTRODUCES_VALUE.test(gap));
  return largest > 0 && largest <= LAST_PIN && !introduces && /\p{L}{3}/u.test(line.shape);
}

export const fits = (line: Line, { shape, labels }: Format): boolean =>
  line.shape === shape && labels.every((label, index) => label === null || label === line.numbers[index]);

export const valuesOf = (line: Line, { labels }: Format): number[] =>
  line.numbers.filter((_, index) => labels[index] === null);

export const nameOf = ({ shape, labels }: Format): string => `${shape} ${labels}`;

/** `X: 512` and `Y: 300` are two parts of one report: they differ only in their labels. */
export function areSiblings(a: Format, b: Format): boolean {
  const skeleton = ({ shape, labels }: Format): string =>
    `${shape.replace(/\p{L}+/gu, 'a')} ${labels.map((label) => label === null)}`;
  return skeleton(a) === skeleton(b);
}
