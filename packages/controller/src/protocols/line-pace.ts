const PAUSE_MS = 700;
/** How late USB and a busy host can make a line. */
const LATE_MS = 40;
/** How long lines must keep time to prove a box steady, by what their values do meanwhile. */
const PROOF_MS = { same: 700, jittering: 2000, turning: 10_000 };
/** A box that has once gone on after a pause needs this many times the proof. */
const WARINESS = 4;
// Noise seldom goes one way for this long.
const TURN_STEPS = 5;
const TURN_MS = 100;

interface Pace {
  note(values: number[], nowMs: number): void;
  intervalMs(): number;
  /** Whether another line is on its way. For a steady box one always is, so that silence is a fault. */
  expectsLine(nowMs: number): boolean;
}

/**
 * A box is steady once it has printed on time with its knobs at rest. Less proves nothing: a sketch that
 * prints only on change also keeps time during a turn, and repeats itself if it rounds its values.
 */
export function createPace(): Pace {
  let last: { values: number[]; atMs: number } | undefined;
  let gapsMs: number[] = [];
  const trends: { direction: number; steps: number; sinceMs: number }[] = [];
  let since = { same: 0, jittering: 0, turning: 0 };
  let linesOnTime = 0;
  let patience = 1;
  let steady = false;

  const intervalMs = (): number => (gapsMs.length > 1 ? Math.min(...gapsMs) : 0);
  const isLate = (gapMs: number): boolean => gapMs > 2 * intervalMs() + LATE_MS;

  function noteStep(step: number, index: number, nowMs: number): void {
    if (!step) return;
    since.same = nowMs;
    const direction = Math.sign(step);
    const trend =
      trends[index]?.direction === direction ? trends[index] : { direction, steps: 0, sinceMs: nowMs };
    trends[index] = trend;
    if (++trend.steps >= TURN_STEPS && nowMs - trend.sinceMs >= TURN_MS) since.jittering = nowMs;
  }

  return {
    note(values, nowMs) {
      const before = last;
      last = { values, atMs: nowMs };
      const gapMs = nowMs - (before?.atMs ?? nowMs);
      if (before) gapsMs = [...gapsMs.slice(-2), gapMs];
      linesOnTime = gapsMs.length < 2 || isLate(gapMs) ? 0 : linesOnTime + 1;
      if (linesOnTime === 0) since = { same: nowMs, jittering: nowMs, turning: nowMs };
      // Jitter that is printed only on change skips beats.
      if (gapMs > 1.5 * intervalMs() + LATE_MS / 2) since.jittering = nowMs;
      if (linesOnTime === 0 && gapsMs.length > 1 && gapMs > PAUSE_MS) [steady, patience] = [false, WARINESS];
      for (const [index, value] of values.entries())
        noteStep(value - (before?.values[index] ?? value), index, nowMs);
      steady ||= (['same', 'jittering', 'turning'] as const).some(
        (kind) => nowMs - since[kind] >= patience * PROOF_MS[kind],
      );
    },
    intervalMs,
    expectsLine: (nowMs) =>
      steady || (linesOnTime > 0 && patience === 1 && !isLate(nowMs - (last?.atMs ?? 0))),
  };
}
