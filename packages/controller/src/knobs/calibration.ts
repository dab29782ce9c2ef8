import type { CalibrationStep, KnobCalibration } from '@rallybox/contract';

// Distances are shares of the box's range.
const TURN = 0.04;
const STILL = 0.005;
const HOLD_MS = 600;
/** After this long with no turn, a knob is taken to be at the top already. */
const AT_TOP_MS = 3500;
const GIVE_UP_MS = 6000;
/** A share of the travel at each end that counts as the end, since no hand finds the same spot twice. */
const END_MARGIN = 0.01;
const POINTS = ['top', 'bottom', 'middle'] as const;

type Shares = (number | null)[];

export interface CalibrationProgress {
  step: CalibrationStep;
  /** Present when the step is `done`. */
  knobs?: KnobCalibration[];
}

/** From 0 at the top to 1 at the bottom, along the exponential taper that puts `middle` at 0.5. */
export function calibrated(share: number, { top, middle, bottom }: KnobCalibration): number {
  const along = (value: number): number =>
    ((value - top) / (bottom - top) - END_MARGIN) / (1 - 2 * END_MARGIN);
  const travel = Math.min(Math.max(along(share), 0), 1);
  const base = (1 / along(middle) - 1) ** 2;
  const position = Math.abs(base - 1) < 1e-6 ? travel : Math.log1p(travel * (base - 1)) / Math.log(base);
  return Number.isFinite(position) ? Math.min(position, 1) : travel;
}

/**
 * Guides each player's knob to the top, the bottom and the middle. The function returned takes each
 * channel's steadied reading as a share of full scale, and `width`, the share that the box's range spans.
 */
export function createCalibration(): (shares: Shares, width: number, nowMs: number) => CalibrationProgress {
  const knobs: KnobCalibration[] = [];
  /** The readings at each point that the present player has passed. */
  let points: Shares[] = [];
  let channel: number | undefined;
  let start: Shares | undefined;
  let turned: number | undefined;
  let still = { shares: [] as Shares, sinceMs: 0 };

  const player = (): string => `Player ${knobs.length + 1}`;
  const ask = (held: number): CalibrationProgress => ({
    step: {
      state: 'turning',
      message: `${player()}: turn your knob to the ${POINTS[points.length]}, and hold it`,
      held,
    },
  });
  const refuse = (reason: string): CalibrationProgress => ({
    step: { state: 'refused', message: reason, held: 0 },
  });
  const finish = (): CalibrationProgress => ({
    step: {
      state: 'done',
      message: `Calibrated ${knobs.length} knob${knobs.length > 1 ? 's' : ''}.`,
      held: 1,
    },
    knobs,
  });
  const freeChannels = (shares: Shares): number[] =>
    [...shares.keys()].filter(
      (index) => shares[index] !== null && knobs.every((knob) => knob.channel !== index),
    );

  function record(shares: Shares): CalibrationProgress {
    points.push(shares);
    // Whose knob it is shows on the way to the bottom, the one turn that cannot be skipped.
    if (points.length === 2) channel = turned;
    start = turned = undefined;
    if (points.length < POINTS.length || channel === undefined) return ask(0);

    const found = channel;
    const [top = 0, bottom = 0, middle = 0] = points.map((point) => point[found] ?? Number.NaN);
    const along = (middle - top) / (bottom - top);
    if (!(along > 3 * END_MARGIN && along < 1 - 3 * END_MARGIN)) {
      return refuse(`${player()}'s middle was not between the top and the bottom. Try again.`);
    }
    knobs.push({ channel, top, middle, bottom });
    points = [];
    channel = undefined;
    return freeChannels(shares).length > 0 ? ask(0) : finish();
  }

  return (shares, width, nowMs) => {
    const candidates = channel === undefined ? freeChannels(shares) : [channel];
    if (candidates.length === 0) return knobs.length > 0 ? finish() : refuse('No knob is wired to this box.');
    const moved = (index: number, from: Shares): number =>
      Math.abs((shares[index] ?? Number.NaN) - (from[index] ?? Number.NaN)) / width || 0;

    if (!start) still = { shares, sinceMs: nowMs };
    start ??= shares;
    const from = start;
    const furthest = candidates.reduce((a, b) => (moved(b, from) > moved(a, from) ? b : a));
    // On a log pot, or a short arc, the middle can lie very near the bottom.
    if (moved(furthest, from) > (channel === undefined ? TURN : 2 * STILL)) turned = furthest;
    if (moved(turned ?? furthest, still.shares) > STILL) still = { shares, sinceMs: nowMs };

    const stillMs = nowMs - still.sinceMs;
    const neededMs = turned !== undefined ? HOLD_MS : points.length === 0 ? AT_TOP_MS : undefined;
    if (neededMs) return stillMs >= neededMs ? record(shares) : ask(stillMs / neededMs);
    if (stillMs < GIVE_UP_MS) return ask(0);
    // Values beyond the second are often not knobs at all.
    if (knobs.length >= 2) return finish();
    return refuse(`${player()}'s knob did not move. Check its three wires, and try again.`);
  };
}
