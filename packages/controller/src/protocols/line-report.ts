import { MAX_KNOBS } from '@rallybox/contract';
import { areSiblings, type Format, fits, formatOf, type Line, nameOf, valuesOf } from './line-format.ts';

const REMEMBERED_LINES = 16;
const SIGHTINGS = 3;
/** For lines that count, as `Starting in 3` does, and for a format that would displace another. */
const WARY_SIGHTINGS = 12;

interface Part {
  format: Format;
  values: number[];
}

interface Report {
  values: number[];
  /** False while more lines of the same report are due. */
  complete: boolean;
}

function isCountdown(sightings: Part[]): boolean {
  const [a = 0, b = 0, c = 0] = sightings.map(({ values }) => values[0]);
  const wordy = sightings.every(
    ({ format, values }) => values.length === 1 && /\p{L}{3}/u.test(format.shape),
  );
  return wordy && a !== b && b - a === c - b;
}

/**
 * Tells a box's reports from its banners and damaged lines by one rule: a report's format recurs.
 * The function returned gives the box's values after each line that is part of a report.
 */
export function createReportFinder(): (line: Line) => Report | undefined {
  let parts: Part[] = [];
  let strangers: Part[] = [];
  let reports = 0;

  const sightingsOf = (format: Format): Part[] =>
    strangers.filter((stranger) => nameOf(stranger.format) === nameOf(format));

  function consider(line: Line): void {
    const format = formatOf(line);
    if (!format) return;
    strangers = [...strangers.slice(1 - REMEMBERED_LINES), { format, values: valuesOf(line, format) }];
    const sightings = sightingsOf(format);
    const kept = parts.filter((part) => areSiblings(part.format, format));
    const wary = isCountdown(sightings) || kept.length < parts.length;
    if (sightings.length < (wary ? WARY_SIGHTINGS : SIGHTINGS)) return;

    // Siblings are taken on together and in the order of their labels, whichever was heard first.
    const siblings = strangers.filter(
      (other) => areSiblings(other.format, format) && sightingsOf(other.format).length >= SIGHTINGS - 1,
    );
    parts = [...new Map([...kept, ...siblings].map((part) => [nameOf(part.format), part]))]
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .map(([, part]) => part)
      .slice(0, MAX_KNOBS + 1);
    strangers = [];
    reports = 0;
  }

  return (line) => {
    if (!parts.some(({ format }) => fits(line, format))) consider(line);
    const part = parts.find(({ format }) => fits(line, format));
    if (!part) return undefined;
    // Only strangers that come close together add up, so that rare damage never does.
    if (++reports % REMEMBERED_LINES === 0) strangers = [];
    part.values = valuesOf(line, part.format);
    return { values: parts.flatMap(({ values }) => values), complete: part === parts.at(-1) };
  };
}
