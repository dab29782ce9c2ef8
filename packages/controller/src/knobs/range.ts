export interface Range {
  low: number;
  high: number;
}

export const ANALOG_READ: Range = { low: 0, high: 1023 };
const CONVERTER_TOPS = [1023, 4095, 16383, 65535];
/** What sketches map their readings to. */
const USUAL_TOPS = [1, 3.3, 5, 10, 100, 127, 180, 255, 500, 1000, ...CONVERTER_TOPS];
const HOLD_MS = 200;
const NEAR = 0.02;
/** A hand passes through many values on its way. */
const STEPS_IN_A_TURN = 8;

interface Travel {
  previous: number;
  lowest: number;
  /** The highest value since the knob was last at zero, and how many steps led up to it. */
  peak: number;
  steps: number;
  peakAtMs: number;
}

/**
 * Learns the range of a box that prints lines. It is taken to be `analogRead`'s until a value exceeds
 * that, or a full turn ends short of it: held at a usual top such as 100, or turned up and right back.
 */
export function createRangeFinder(
  remembered: Range = ANALOG_READ,
): (values: (number | null)[], nowMs: number) => Range {
  let range = remembered;
  let highest = 0;
  let signed = false;
  let whole = true;
  const travels: Travel[] = [];

  function topShownBy(travel: Travel, size: number, nowMs: number): number | undefined {
    const { peak, lowest, steps, peakAtMs } = travel;
    if (peak < highest * (1 - NEAR) || peak < (whole ? 50 : 1) || lowest > peak * 3 * NEAR) return undefined;
    const usual = USUAL_TOPS.find((top) => top >= highest && peak >= top * (1 - NEAR));
    const held = size === usual && nowMs - peakAtMs >= HOLD_MS;
    const turnedBack = steps >= STEPS_IN_A_TURN && size <= peak * NEAR;
    return held || turnedBack ? (usual ?? highest) : undefined;
  }

  function topFor(size: number): number {
    // A whole number near 1 is a knob near its end stop, not a sign of volts.
    const tops = whole ? CONVERTER_TOPS : [1, 5, ...CONVERTER_TOPS];
    const top = (candidate: number): number => (signed && candidate > 5 ? (candidate + 1) / 2 : candidate);
    return tops.map(top).find((candidate) => size <= candidate * (1 + NEAR)) ?? size;
  }

  return (values, nowMs) => {
    let { high } = range;
    for (const [channel, value] of values.entries()) {
      if (value === null) continue;
      travels[channel] ??= { previous: value, lowest: Infinity, peak: 0, steps: 0, peakAtMs: nowMs };
      const travel = travels[channel];
      // It takes two readings to widen the range, so that a damaged line cannot.
      const size = Math.abs(value);
      const borneOut = Math.min(size, Math.abs(travel.previous));
      const [wasWhole, wasSigned] = [whole, signed];
      signed ||= value < 0 && travel.previous < 0;
      whole &&= Number.isInteger(value) || Number.isInteger(travel.previous);
      travel.previous = value;
      const near = size <= borneOut * 1.25 ? size : borneOut;
      highest = Math.max(highest, near);
      travel.lowest = Math.min(travel.lowest, size);
      if (near > travel.peak) Object.assign(travel, { peak: near, steps: travel.steps + 1, peakAtMs: nowMs });

      const newKind = whole !== wasWhole || signed !== wasSigned;
      if (highest > high * (1 + NEAR) || (newKind && remembered === ANALOG_READ)) high = topFor(highest);
      high = topShownBy(travel, size, nowMs) ?? high;
      if (size <= travel.peak * NEAR) Object.assign(travel, { peak: 0, steps: 0 });
    }
    const low = signed || range.low < 0 ? -high : 0;
    if (high !== range.high || low !== range.low) range = { low, high };
    return range;
  };
}
