const PAUSE_MS = 700;
const PAUSE_REMEMBERED_MS = 10_000;
/** How late USB and a busy host can make a line. */
const LATE_MS = 40;
const EVEN_MS = 2500;

interface Pace {
  note(values: number[], nowMs: number): void;
  intervalMs(): number;
  /** Whether the box would go on printing with its knobs at rest, so that silence is a fault. */
  isSteady(): boolean;
}

/** A sketch that prints only on change never repeats itself, and neither jitters nor keeps time for long. */
export function createPace(): Pace {
  let last: { values: number[]; steps: number[]; atMs: number } | undefined;
  let gapsMs: number[] = [];
  let pausedAtMs = -Infinity;
  let evenSinceMs = Infinity;
  let repeats = 0;
  let jitter = 0;
  let steady = false;

  const intervalMs = (): number => (gapsMs.length > 1 ? Math.min(...gapsMs) : 0);

  return {
    note(values, nowMs) {
      const before = last;
      const steps = values.map((value, index) => value - (before?.values[index] ?? Number.NaN));
      last = { values, steps, atMs: nowMs };
      if (!before) return;

      const gapMs = nowMs - before.atMs;
      gapsMs = [...gapsMs.slice(-2), gapMs];
      if (gapMs > PAUSE_MS) pausedAtMs = nowMs;
      if (gapMs > 2 * intervalMs() + LATE_MS || gapsMs.length === 1) evenSinceMs = nowMs;
      if (steps.every((step) => step === 0)) repeats++;
      jitter += (Number(steps.some((step, index) => step * (before.steps[index] ?? 0) < 0)) - jitter) / 16;

      const jitters = jitter > 0.25 && nowMs - pausedAtMs > PAUSE_REMEMBERED_MS;
      const keepsTime = nowMs - evenSinceMs > EVEN_MS && pausedAtMs === -Infinity;
      steady = repeats >= 2 || jitters || keepsTime;
    },
    intervalMs,
    isSteady: () => steady,
  };
}
