import { MAX_KNOBS } from '@rallybox/contract';
import {
  areSiblings,
  type Format,
  fits,
  formatOf,
  isProse,
  type Line,
  nameOf,
  valuesOf,
} from './line-format.ts';

const REMEMBERED_LINES = 16;
const SIGHTINGS = 3;
/** For lines that count, as `Starting in 3` does, and for a format that would displace another. */
const WARY_SIGHTINGS = 12;
/** Only its label tells a button that reads 0 from a knob that does. */
const BUTTON = /b(?:ut)?to?n|sw|fire|press/i;

interface Part {
  format: Format;
  line: Line;
}

interface Report {
  values: number[];
  /** False while more lines of the same report are due. */
  complete: boolean;
  /** Only `Pot 2` has spoken so far. */
  lacksFirst: boolean;
}

const valuesIn = (parts: Part[]): number[] => parts.flatMap(({ line, format }) => valuesOf(line, format));
const isButton = ({ format }: Part): boolean => BUTTON.test(format.shape);

/** The newest of each format, in the order of their labels whichever was heard first, and buttons last. */
const inOrder = (parts: Part[]): Part[] =>
  [...new Map(parts.map((part) => [nameOf(part.format), part]))]
    .sort(([a, x], [b, y]) => +isButton(x) - +isButton(y) || a.localeCompare(b, 'en', { numeric: true }))
    .map(([, part]) => part)
    .slice(0, MAX_KNOBS + 1);

/** More values make a likelier report, and then less text. */
const likelihood = (parts: Part[]): number =>
  valuesIn(parts).length - (parts[0]?.format.shape.length ?? 0) / 1000;

function isCountdown(sightings: Part[]): boolean {
  const values = valuesIn(sightings);
  const [a = 0, b = 0, c = 0] = values;
  const wordy = values.length === sightings.length && /\p{L}{3}/u.test(sightings[0]?.format.shape ?? '');
  return wordy && a !== b && b - a === c - b;
}

/** `1 512`, `2 300`, `1 512`: the first of two numbers counts round, and so is a label. */
function countsRound(sightings: Part[]): boolean {
  const firsts = sightings.map(({ line }) => line.numbers[0] ?? 0);
  const seconds = sightings.map(({ line }) => line.numbers[1] ?? 0);
  const [low, high] = [Math.min(...firsts), Math.max(...firsts)];
  const { shape = '', labels = [] } = sightings[0]?.format ?? {};
  // In `0,512`, `1,512`, one knob jitters at its end stop while the other rests.
  const jitters = !/[\p{L}:=]/u.test(shape) && Math.max(...seconds) - Math.min(...seconds) < 20;
  if (labels.length !== 2 || labels[0] !== null || low === high || high > MAX_KNOBS || jitters) return false;
  return firsts
    .slice(1)
    .every((first, index) => first === (firsts[index] === high ? low : (firsts[index] ?? 0) + 1));
}

/**
 * Tells a box's reports from its banners and damaged lines by one rule: a report's format recurs.
 * The function returned gives the box's values after each line that is part of a report.
 */
export function createReportFinder(): (line: Line) => Report | undefined {
  let parts: Part[] = [];
  let strangers: Part[] = [];
  let linesSinceReport = 0;
  let reports = 0;

  const sightingsOf = (format: Format): Part[] =>
    strangers.filter((stranger) => nameOf(stranger.format) === nameOf(format));
  const isRecurring = ({ format }: Part): boolean =>
    sightingsOf(format).length >= SIGHTINGS - 1 &&
    (format.labels[0] !== null || !sightingsOf(format).every(({ line }) => isProse(line)));
  const familyOf = ({ format }: Part): Part[] =>
    strangers.filter((other) => areSiblings(other.format, format) && isRecurring(other));

  /** Among other lines, a report is neither rare nor outdone. */
  function standsOut(family: Part[]): boolean {
    const others = strangers
      .slice(strangers.findIndex((stranger) => family.includes(stranger)))
      .filter((other) => !family.includes(other) && !isProse(other.line));
    const own = likelihood(inOrder(family));
    return (
      others.length < 2 * family.length &&
      others.every((other) => likelihood(inOrder(familyOf(other))) <= own)
    );
  }

  function consider(part: Part): void {
    strangers = [...strangers.slice(1 - REMEMBERED_LINES), part];
    const alike = sightingsOf(part.format);
    if (!isRecurring(part)) return;
    if (countsRound(alike)) {
      if (alike.filter(({ line }) => line.numbers[0] === part.line.numbers[0]).length < SIGHTINGS) return;
      for (const one of alike) one.format = { ...one.format, labels: [one.line.numbers[0] ?? 0, null] };
    }
    const sightings = sightingsOf(part.format);
    if (sightings.length < (isCountdown(sightings) ? WARY_SIGHTINGS : SIGHTINGS)) return;

    const family = familyOf(part);
    const kept = parts.filter(({ format }) => areSiblings(format, part.format));
    const next = inOrder([...kept, ...family]);
    const mayDisplace =
      family.length >= WARY_SIGHTINGS &&
      (linesSinceReport >= WARY_SIGHTINGS || likelihood(next) > likelihood(parts));
    if (!standsOut(family) || (kept.length < parts.length && !mayDisplace)) return;
    parts = next;
    strangers = [];
    reports = 0;
  }

  return (line) => {
    linesSinceReport++;
    const strange = !parts.some(({ format }) => fits(line, format)) && formatOf(line);
    if (strange) consider({ format: strange, line });
    const part = parts.find(({ format }) => fits(line, format));
    if (!part) return undefined;
    // Only strangers that come close together add up, so that rare damage never does.
    if (++reports % REMEMBERED_LINES === 0) strangers = [];
    linesSinceReport = 0;
    part.line = line;
    const { shape, labels } = part.format;
    return {
      values: valuesIn(parts),
      complete: part === (parts.findLast((one) => !isButton(one)) ?? parts.at(-1)),
      // The 2 of `A2` is a pin's number, not a player's.
      lacksFirst:
        parts.length === 1 && labels.length === 2 && labels[0] === 2 && !/(?<!\p{L})a#/iu.test(shape),
    };
  };
}
