/** Readings this far apart turn mains hum into a zigzag, however fast the box. */
const SPACING_MS = 7;
/** Readings further apart than this count for less, since a hand can zigzag between them. */
const HAND_MS = 60;
const AVERAGED_READINGS = 48;
// Sizes of a zigzag, in counts of 1023. Noise of 8 counts averages about 4.5.
const LARGEST = 40;
const FLOATING = 9;
const WIRED = 5;
/** For this long, a pin that may yet prove to be floating is kept out of play. */
const PROBATION_MS = 800;

/** A pin with no pot on it zigzags as no hand can. The function returned takes readings in counts of 1023. */
export function createFloatDetector(): (counts: number, nowMs: number) => boolean {
  let last: { counts: number; step: number; atMs: number } | undefined;
  let firstAtMs = 0;
  let readings = 0;
  let zigzag = 0;
  let floating = false;

  return (counts, nowMs) => {
    if (!last) {
      last = { counts, step: 0, atMs: nowMs };
      firstAtMs = nowMs;
    } else if (nowMs - last.atMs >= SPACING_MS) {
      const step = counts - last.counts;
      const size = step * last.step < 0 ? Math.min(Math.abs(step), Math.abs(last.step), LARGEST) : 0;
      const weight = Math.min(1, HAND_MS / (nowMs - last.atMs));
      zigzag += (size * weight - zigzag) / Math.min(++readings, AVERAGED_READINGS);
      floating = readings >= AVERAGED_READINGS / 3 && zigzag > (floating ? WIRED : FLOATING);
      last = { counts, step, atMs: nowMs };
    }
    return floating || (nowMs - firstAtMs < PROBATION_MS && zigzag > WIRED - 1 && readings > 3);
  };
}
