import { HEARTBEAT_MS } from '@rallybox/contract';

const MISSED_BEATS_WHEN_HUNG = 5;
const MOST_MISSED_BEATS = 150;

export interface Watchdog {
  beat(): void;
  stop(): void;
}

/** Counts missed beats and not time, so a computer that wakes from sleep is not taken for a hung page. */
export function watchPage(onHung: () => void): Watchdog {
  let missed = 0;
  let allowed = MISSED_BEATS_WHEN_HUNG * 3;
  const timer = setInterval(() => {
    if (++missed < allowed) return;
    missed = 0;
    // A slow machine gets longer to load the page each time.
    allowed = Math.min(allowed * 2, MOST_MISSED_BEATS);
    onHung();
  }, HEARTBEAT_MS);
  return {
    beat() {
      missed = 0;
      allowed = MISSED_BEATS_WHEN_HUNG;
    },
    stop: () => clearInterval(timer),
  };
}
