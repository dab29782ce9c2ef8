import { isDeepStrictEqual } from 'node:util';
import type {
  BoxOptions,
  BoxProfile,
  BoxStatus,
  CalibrationStep,
  Diagnostics,
  PortChoice,
  Sample,
} from '@rallybox/contract';
import { keepConnected } from './keep-connected.ts';
import { createCalibration } from './knobs/calibration.ts';
import { type Conditioned, createKnobs } from './knobs/knobs.ts';
import type { BindingInterface } from './ports/binding-types.cts';
import type { Reading } from './protocols/reader.ts';

const RATE_WINDOW_MS = 1000;
/** How finely a hold's progress is reported. */
const HELD_STEPS = 20;

interface BoxSettings {
  choice: PortChoice;
  profile: BoxProfile;
  /** Stands in for serialport's own, for listing and opening. */
  binding?: BindingInterface | undefined;
  onStatus(status: BoxStatus): void;
  onSample(sample: Sample): void;
  /** There is something new to store. */
  onProfile(profile: BoxProfile): void;
}

export interface Box {
  /** Where the box is now. */
  path(): string;
  setOptions(options: BoxOptions): void;
  calibrate(onStep: (step: CalibrationStep) => void): void;
  cancelCalibration(): void;
  /** Also forgets the range that was learned without calibration. */
  forgetCalibration(): void;
  diagnostics(): Diagnostics;
  /** Frees the port. No callback fires after this is called. */
  close(): Promise<void>;
}

interface Calibrating {
  advance: ReturnType<typeof createCalibration>;
  onStep(step: CalibrationStep): void;
  shown?: CalibrationStep;
}

/** Keeps the chosen box connected until it is closed. Never throws: trouble is a status. */
export function openBox(settings: BoxSettings): Box {
  let { profile } = settings;
  let status: BoxStatus | undefined;
  let knobs = createKnobs(() => profile);
  let lastSample: Conditioned['sample'] | undefined;
  let calibrating: Calibrating | undefined;
  let rate = { perSecond: 0, count: 0, sinceMs: 0 };
  let faults = 0;
  let closed = false;

  function store(changes: Partial<BoxProfile>): void {
    if (closed || isDeepStrictEqual(profile, { ...profile, ...changes })) return;
    profile = { ...profile, ...changes };
    settings.onProfile(profile);
  }

  function showStep(step: CalibrationStep): void {
    const current = calibrating;
    if (!current || isDeepStrictEqual(step, current.shown)) return;
    current.shown = step;
    if (step.state !== 'turning') calibrating = undefined;
    current.onStep(step);
  }

  function refuseCalibration(): void {
    showStep({ state: 'refused', message: 'The box is not connected, so it cannot be calibrated.', held: 0 });
  }

  function onStatus(next: BoxStatus): void {
    if (closed || isDeepStrictEqual(next, status)) return;
    // What is known about the knobs outlasts a short silence, but not a new connection or sketch.
    if (next.state === 'connecting' || (next.link && status?.link)) knobs = createKnobs(() => profile);
    status = next;
    rate = { perSecond: 0, count: 0, sinceMs: performance.now() };
    if (next.link) store({ detected: { protocol: next.link.protocol, baudRate: next.link.baudRate } });
    else refuseCalibration();
    if (!closed) settings.onStatus(next);
  }

  function measureRate({ repeated }: Reading, atMs: number): void {
    if (!repeated) rate.count++;
    const elapsedMs = atMs - rate.sinceMs;
    if (elapsedMs >= RATE_WINDOW_MS)
      rate = { perSecond: (1000 * rate.count) / elapsedMs, count: 0, sinceMs: atMs };
  }

  function onReading(reading: Reading, nowMs: number): void {
    const atMs = performance.now();
    measureRate(reading, atMs);
    const conditioned = knobs.update(reading, nowMs);
    if (!conditioned) return;
    const { sample, learned, shares, width } = conditioned;
    if (learned.range !== profile.range || learned.highest !== profile.highest) store(learned);
    if (calibrating) {
      const { step, knobs: calibration } = calibrating.advance(shares, width, nowMs);
      if (calibration) store({ calibration });
      showStep({ ...step, held: Math.floor(step.held * HELD_STEPS) / HELD_STEPS });
    }
    if (closed || (reading.repeated && isDeepStrictEqual(sample, lastSample))) return;
    lastSample = sample;
    settings.onSample({ atMs: performance.timeOrigin + atMs, ...sample });
  }

  const keeper = keepConnected({
    choice: settings.choice,
    binding: settings.binding,
    profile: () => profile,
    onStatus,
    onReading,
    onFault: () => faults++,
  });

  return {
    path: keeper.path,
    setOptions(options) {
      const sameLink = isDeepStrictEqual({ ...profile.options, hasButton: options.hasButton }, options);
      store({ options });
      if (!sameLink) keeper.restart();
    },
    calibrate(onStep) {
      if (closed) return;
      calibrating = { advance: createCalibration(), onStep };
      if (!status?.link) refuseCalibration();
    },
    cancelCalibration() {
      calibrating = undefined;
    },
    forgetCalibration() {
      store({ calibration: null, range: null, highest: 0 });
      knobs = createKnobs(() => profile);
    },
    diagnostics() {
      const health = status?.link ? knobs.health() : { noise: [], advice: [] };
      return { samplesPerSecond: rate.perSecond, faults, ...health };
    },
    close() {
      closed = true;
      calibrating = undefined;
      return keeper.close();
    },
  };
}
