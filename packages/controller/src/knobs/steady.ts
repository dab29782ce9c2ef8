/** What a knob's readings can be, in the box's own units. */
interface Scale {
  low: number;
  high: number;
  /** The smallest change that the box can report. */
  step: number;
}

// Rest and noise are judged on blocks of readings, at least this long in both ways.
const BLOCK_READINGS = 12;
const BLOCK_MS = 100;
/** As a share of the range. A wider scatter is a waving hand or a floating pin. */
const MAX_NOISE = 0.025;
const RESTING_READINGS = 200;
// In standard deviations of the noise.
const WILD = 6;
const DRIFT_IGNORED = 1;
const DRIFT_TO_WAKE = 9;

export interface Steadier {
  update(reading: number, nowMs: number): number;
  /** The standard deviation at rest, in the box's units. */
  noise(): number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function variance(values: number[]): number {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** 2));
}

/** Noise averages out within each quarter of a block. Motion does not. */
function isStill(block: number[]): boolean {
  const edge = (quarter: number): number => Math.round((quarter * block.length) / 4);
  const quarters = [0, 1, 2, 3].map((quarter) => mean(block.slice(edge(quarter), edge(quarter + 1))));
  return variance(quarters) <= 0.45 * variance(block) + Number.EPSILON;
}

/**
 * Conditions one knob. At rest the output is frozen, until readings add up to more than the knob's
 * measured noise explains. In motion it follows position and speed, so a steady turn has no lag.
 */
export function createSteadier({ low, high, step }: Scale): Steadier {
  let output: number | undefined;
  let speed = 0;
  let rest: { centre: number; readings: number; above: number; below: number } | undefined;
  let block: number[] = [];
  let blockStartMs = 0;
  let noiseVariance = 0;
  let noiseReadings = 0;
  let sigma = 0.4 * step;
  let previous = 0;
  let previousStep = 0;
  let heldBack = false;

  function measureNoise(blockVariance: number): void {
    // Far less means that the last estimate caught the tail of a turn.
    if (blockVariance > 3 * noiseVariance || blockVariance < noiseVariance / 30) noiseReadings = 0;
    noiseReadings += block.length;
    noiseVariance += (blockVariance - noiseVariance) * Math.max(block.length / noiseReadings, 0.05);
    // An estimate from few readings may well be too low.
    sigma = Math.max(0.4 * step, Math.sqrt(noiseVariance) * (1 + 2 / Math.sqrt(noiseReadings)));
  }

  function finishBlock(): void {
    // An end stop cuts off one side of the noise, which shifts its mean and hides two thirds of its variance.
    const end = [low, high].find(
      (one) => block.filter((reading) => reading === one).length >= block.length / 4,
    );
    const blockVariance = ((end === undefined ? 1 : 3) * variance(block) * block.length) / (block.length - 1);
    if (!rest && (!isStill(block) || Math.sqrt(blockVariance) > MAX_NOISE * (high - low))) return;
    measureNoise(blockVariance);
    if (rest) return;
    rest = { centre: mean(block), readings: block.length, above: 0, below: 0 };
    output = end ?? rest.centre;
    speed = 0;
  }

  function watchForMotion(resting: NonNullable<typeof rest>, reading: number): void {
    const drift = (reading - resting.centre) / sigma;
    resting.above = Math.max(0, resting.above + drift - DRIFT_IGNORED);
    resting.below = Math.max(0, resting.below - drift - DRIFT_IGNORED);
    if (resting.readings < RESTING_READINGS)
      resting.centre += (reading - resting.centre) / ++resting.readings;
    if (Math.max(resting.above, resting.below) < DRIFT_TO_WAKE) return;
    rest = undefined;
    block = [];
  }

  function follow(from: number, reading: number): number {
    const surprise = reading - (from + speed);
    const gain = Math.max(0.3, surprise ** 2 / (surprise ** 2 + (4 * sigma) ** 2));
    const estimate = from + speed + gain * surprise;
    speed += 0.5 * gain ** 2 * surprise;
    if (reading === low || reading === high) return reading;
    // Never further from the reading than noise explains, which on a quiet box is nowhere.
    const slack = 1.5 * Math.sqrt(noiseVariance);
    return Math.min(Math.max(estimate, reading - slack), reading + slack);
  }

  return {
    update(reading, nowMs) {
      if (output === undefined) output = previous = reading;
      // A leap that no motion led up to is believed only if the next reading bears it out.
      const leap = Math.abs(reading - (rest?.centre ?? previous));
      heldBack = !heldBack && leap > WILD * sigma + (rest ? 0 : 3 * previousStep);
      if (heldBack) return output;
      previousStep = Math.max(Math.abs(reading - previous), 0.7 * previousStep);
      previous = reading;

      if (rest) watchForMotion(rest, reading);
      if (!rest) output = follow(output, reading);
      if (block.push(reading) === 1) blockStartMs = nowMs;
      if (block.length >= BLOCK_READINGS && nowMs - blockStartMs >= BLOCK_MS) {
        finishBlock();
        block = [];
      }
      return output;
    },
    noise: () => Math.sqrt(noiseVariance),
  };
}
