const PAUSE_MS = 700;
const PAUSE_REMEMBERED_MS = 10_000;

export interface Pace {
  note(values: number[], nowMs: number): void;
  intervalMs(): number;
  /** Whether the box would go on printing with its knobs at rest, so that silence is a fault. */
  isSteady(): boolean;
}

/** A sketch that prints only on change never repeats itself, and does not jitter without pause. */
export function createPace(): Pace {
  let last: number[] = [];
  let lastSteps: number[] = [];
  let atMs: number | undefined;
  let gapsMs: number[] = [];
  let pausedAtMs = -Infinity;
  let repeats = 0;
  let jitter = 0;

  return {
    note(values, nowMs) {
      const steps = values.map((value, index) => value - (last[index] ?? Number.NaN));
      if (steps.every((step) => step === 0)) repeats++;
      const reversed = steps.some((step, index) => step * (lastSteps[index] ?? 0) < 0);
      jitter += (Number(reversed) - jitter) / 16;
      if (atMs !== undefined) {
        gapsMs = [...gapsMs.slice(-2), nowMs - atMs];
        if (nowMs - atMs > PAUSE_MS) pausedAtMs = nowMs;
      }
      last = values;
      lastSteps = steps;
      atMs = nowMs;
    },
    intervalMs: () => (gapsMs.length > 1 ? Math.min(...gapsMs) : 0),
    isSteady: () =>
      (repeats >= 2 && gapsMs.length > 1) ||
      (jitter > 0.25 && (atMs ?? 0) - pausedAtMs > PAUSE_REMEMBERED_MS),
  };
}
