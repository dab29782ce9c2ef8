export interface Range {
  low: number;
  high: number;
}

export const ANALOG_READ: Range = { low: 0, high: 1023 };
const CONVERTER_TOPS = [1023, 4095, 16383, 65535];
/** What sketches map their readings to. */
const USUAL_TOPS = [1, 3.3, 5, 10, 100, 127, 180, 255, 500, 1000, ...CONVERTER_TOPS];
const HOLD_MS = 200;
/** As a share of the top. */
const NEAR = 0.02;
/** A hand passes through many values on its way. */
const STEPS_IN_A_TURN = 4;

/** One knob's history, in distances from 0. */
interface Travel {
  previous: number;
  sinceMs: number;
  steps: number;
  lowest: number;
  /** The highest value at which it has been held. */
  held: number;
  /** How far, and in how many steps, it has risen since it was last at 0. */
  peak: number;
  rises: number;
}

interface RangeFinder {
  update(values: (number | null)[], nowMs: number): Range;
  /** The range, once a knob has reached its top. */
  proven(): Range | null;
}

/**
 * Learns the range of a box that prints lines. It is taken to be `analogRead`'s until a value exceeds
 * that, or a full turn ends short of it: held at a usual top such as 100, or turned up and right back.
 */
export function createRangeFinder(remembered: Range | null): RangeFinder {
  const travels: Travel[] = [];
  let range = remembered ?? ANALOG_READ;
  let highest = 0;
  let signed = range.low < 0;
  let whole = true;

  /** The likeliest top for the kind and size of the numbers seen. */
  function guessTop(): number {
    const tops = CONVERTER_TOPS.map((top) => (signed ? (top + 1) / 2 : top));
    return [...(whole ? [] : [1, 5]), ...tops].find((top) => highest <= top * (1 + NEAR)) ?? highest;
  }

  function topShownBy({ previous, steps, lowest, held, peak, rises }: Travel): number | undefined {
    if (highest < (whole ? 50 : 1) || lowest > 3 * NEAR * highest) return undefined;
    const usual = USUAL_TOPS.find((top) => top >= highest && top * (1 - NEAR) <= highest);
    // 500 is also an everyday reading of `analogRead`, so it takes a real turn to make it a top.
    if (held === usual && (usual < 500 || steps >= STEPS_IN_A_TURN)) return usual;
    const thereAndBack =
      rises >= STEPS_IN_A_TURN && peak >= highest * (1 - NEAR) && Math.abs(previous) <= NEAR * peak;
    return thereAndBack && range !== remembered ? (usual ?? highest) : undefined;
  }

  /** Nothing is learned from one reading alone, since its line may be damaged. */
  function follow(travel: Travel, value: number, nowMs: number): void {
    const { previous } = travel;
    signed ||= value < 0 && previous < 0;
    whole &&= Number.isInteger(value) || Number.isInteger(previous);
    const size = Math.abs(value);
    const borneOut = size <= 1.25 * Math.abs(previous) ? size : Math.abs(previous);
    highest = Math.max(highest, borneOut);
    travel.lowest = Math.min(travel.lowest, size);
    if (Math.abs(previous) <= NEAR * travel.peak) Object.assign(travel, { peak: 0, rises: 0 });
    if (borneOut > travel.peak) Object.assign(travel, { peak: borneOut, rises: travel.rises + 1 });
    if (value !== previous)
      Object.assign(travel, { previous: value, sinceMs: nowMs, steps: travel.steps + 1 });
    else if (nowMs - travel.sinceMs >= HOLD_MS) travel.held = Math.max(travel.held, size);
  }

  return {
    update(values, nowMs) {
      let { high } = range;
      for (const [channel, value] of values.entries()) {
        if (value === null) continue;
        travels[channel] ??= {
          previous: value,
          sinceMs: nowMs,
          steps: 0,
          lowest: Infinity,
          held: 0,
          peak: 0,
          rises: 0,
        };
        const [wasWhole, wasSigned] = [whole, signed];
        follow(travels[channel], value, nowMs);
        const isNewKind = signed !== wasSigned || (whole !== wasWhole && !remembered);
        if (isNewKind || highest > high * (1 + NEAR)) high = guessTop();
        high = topShownBy(travels[channel]) ?? high;
      }
      const low = signed ? -high : 0;
      if (high !== range.high || low !== range.low) range = { low, high };
      return range;
    },
    proven: () => (highest >= range.high * (1 - NEAR) ? range : null),
  };
}
