export type EffectsLevel = 'off' | 'subtle' | 'full';

/** Frames slower than this, about 48 a second, run up a debt; quicker ones pay it off. */
const SLOW_FRAME_MS = 21;
const DEBT_LIMIT_MS = 500;
/** One stall, however long, is not a slow machine. */
const WORST_FRAME_MS = 100;

export interface Governor {
  readonly level: EffectsLevel;
  frameTook(elapsedMs: number): void;
}

/** Steps the effects down while frames keep coming slowly. */
export function createGovernor(level: EffectsLevel): Governor {
  let debtMs = 0;
  const governor = {
    level,
    frameTook(elapsedMs: number): void {
      debtMs = Math.max(0, debtMs + Math.min(elapsedMs, WORST_FRAME_MS) - SLOW_FRAME_MS);
      if (debtMs < DEBT_LIMIT_MS) return;
      debtMs = 0;
      governor.level = governor.level === 'full' ? 'subtle' : 'off';
    },
  };
  return governor;
}
