import type { BoxProfile } from '@rallybox/contract';

interface Range {
  low: number;
  high: number;
}

export type Learned = Pick<BoxProfile, 'range' | 'highest'>;

export const ANALOG_READ: Range = { low: 0, high: 1023 };
const CONVERTER_TOPS = [1023, 4095, 16383, 65535];
/** What sketches map their readings to. */
const USUAL_TOPS = [1, 3.3, 5, 10, 100, 127, 180, 255, 500, 1000, ...CONVERTER_TOPS];
const HOLD_MS = 200;
/** As a share of the top. */
const NEAR = 0.02;
/** A hand passes through many values on its way. */
const STEPS_IN_A_TURN = 4;
const WITNESSES = 3;

/** One knob's history. All but `recent` is in distances from 0. */
interface Travel {
  /** The last few values, newest first. */
  recent: number[];
  sinceMs: number;
  steps: number;
  lowest: number;
  peak: number;
  /** The extremes at which it has been held exactly still. */
  heldLow: number;
  heldHigh: number;
  /** The lowest since it was turned up to `peak`, or NaN if it was there from the start. */
  trough: number;
}

interface RangeFinder {
  update(values: (number | null)[], nowMs: number): Range;
  learned(): Learned;
}

/**
 * Learns the range of a box that prints lines. It is taken to be `analogRead`'s until a value exceeds
 * that, or a full turn shows an end stop short of it. No top is ever below a value once seen.
 */
export function createRangeFinder(remembered: Learned): RangeFinder {
  const travels: Travel[] = [];
  let { range: known, highest } = remembered;
  let range = known ?? ANALOG_READ;
  let settled = highest;
  let roseAtMs = 0;
  let signed = range.low < 0;
  let whole = true;

  const upTo = (high: number, low = 0): Range => ({ low: signed ? -high : low, high });

  /** The likeliest range for the kind and size of the numbers seen. */
  function guess(): Range {
    const tops = CONVERTER_TOPS.map((top) => (signed ? (top + 1) / 2 : top));
    return upTo([...(whole ? [] : [1, 5]), ...tops].find((top) => highest <= top * (1 + NEAR)) ?? highest);
  }

  /** A top such as 100 is believed if a knob is held there, or turns back there. */
  function usualRange({ steps, lowest, peak, heldHigh, trough }: Travel, size: number): Range | undefined {
    const top = USUAL_TOPS.find((one) => one >= highest && one * (1 - NEAR) <= peak);
    if (!top || top < (whole ? 50 : 1) || lowest > 3 * NEAR * top) return undefined;
    const turned = steps >= STEPS_IN_A_TURN;
    // 500 is also an everyday reading of `analogRead`, so it takes a real turn up to make it a top.
    if (top >= 500 && (!turned || Number.isNaN(trough))) return undefined;
    const turnedBack = turned && size <= (peak === top ? 0.75 : NEAR) * top;
    return heldHigh === top || turnedBack ? upTo(top) : undefined;
  }

  /** Any other top takes a hold, and then a turn down to 0 or to where the knob has stopped before. */
  function oddRange(travel: Travel, size: number, isHeld: boolean): Range | undefined {
    const { steps, lowest, heldLow, heldHigh, trough } = travel;
    if (known || heldHigh !== highest || steps < 2 * STEPS_IN_A_TURN) return undefined;
    if (trough <= NEAR * highest) return upTo(highest);
    const isBottom = heldLow <= highest / 4 && travels.every((other) => other.lowest >= heldLow);
    const stopped = isHeld ? size === lowest : size > trough + highest / 4;
    return isBottom && stopped && trough - lowest <= NEAR * highest ? upTo(highest, lowest) : undefined;
  }

  function follow(travel: Travel, value: number, nowMs: number): void {
    const { recent } = travel;
    travel.recent = [value, ...recent].slice(0, WITNESSES);
    if (value !== (recent[0] ?? value)) Object.assign(travel, { sinceMs: nowMs, steps: travel.steps + 1 });
    // A damaged line leaps, where a turn leads up to its values.
    const borneOut = recent.every((earlier, age) => earlier / value >= 1 / (age + 2));
    const [wasWhole, wasSigned] = [whole, signed];
    whole &&= travel.recent.some(Number.isInteger);
    // A sketch that subtracts an offset can dip a little under 0.
    signed ||= borneOut && -value > Math.max(whole ? 8 : 0.1, 2 * NEAR * highest);
    const size = signed ? Math.abs(value) : Math.max(value, 0);
    if (size > travel.peak && !borneOut) return;

    if (size > highest) [highest, roseAtMs] = [size, nowMs];
    if (size >= travel.peak) travel.trough = travel.lowest < 0.75 * size ? size : Number.NaN;
    travel.peak = Math.max(travel.peak, size);
    travel.lowest = Math.min(travel.lowest, size);
    travel.trough = Math.min(travel.trough, size);
    const isHeld = nowMs - travel.sinceMs >= HOLD_MS;
    if (isHeld) travel.heldLow = Math.min(travel.heldLow, size);
    if (isHeld) travel.heldHigh = Math.max(travel.heldHigh, size);

    const isBelow = Math.max(size, ...recent) < range.low - NEAR * range.high;
    if (
      isBelow ||
      highest > range.high * (1 + NEAR) ||
      signed !== wasSigned ||
      (whole !== wasWhole && !known)
    ) {
      // A box that has belied a range it seemed to show is not trusted with an odd one again.
      known = known && !CONVERTER_TOPS.includes(known.high) ? guess() : null;
      range = guess();
    }
    const shown = usualRange(travel, size) ?? oddRange(travel, size, isHeld);
    if (shown && shown.high !== range.high) range = shown;
    if (highest >= range.high * (1 - NEAR)) known = range;
  }

  return {
    update(values, nowMs) {
      for (const [channel, value] of values.entries()) {
        travels[channel] ??= {
          recent: [],
          sinceMs: nowMs,
          steps: 0,
          lowest: Infinity,
          peak: 0,
          heldLow: Infinity,
          heldHigh: 0,
          trough: Number.NaN,
        };
        if (value !== null) follow(travels[channel], value, nowMs);
      }
      // Not stored at every step of a turn.
      if (nowMs - roseAtMs >= HOLD_MS) settled = highest;
      return range;
    },
    learned: () => ({ range: known, highest: settled }),
  };
}
