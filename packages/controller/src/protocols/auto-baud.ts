/** At the right rate the shortest pulse is one bit, which is measured to within this many. */
const PULSE_BITS = 1.6;
/** A board's baud rate can be this much too fast. */
const CLOCK_ERROR = 0.02;

/** A byte begins with a low pulse: its start bit and its trailing zeros. This is the most bits that it lasted. */
const pulseBits = (byte: number): number => (byte === 0 ? Infinity : Math.log2(byte & -byte) + 1.5);

/** The first bytes are left out, since they may have been on their way at the rate before. */
const shortestPulseBits = (heard: number[]): number =>
  Math.min(...heard.slice(heard.length / 2).map(pulseBits));

export const hasOneBitPulse = (heard: number[]): boolean => shortestPulseBits(heard) <= PULSE_BITS;

/** Tells, from the pulses heard at every rate, which of those that gave binary frames is the box's. */
interface AutoBaud {
  note(baudRate: number, heard: number[], hasFrames: boolean): void;
  hasCandidates(): boolean;
  /** The slowest candidate at which the shortest pulse is one bit, or else the most usual. All are then forgotten. */
  takeRate(): number | undefined;
}

export function createAutoBaud(): AutoBaud {
  const candidates: number[] = [];
  let shortestPulseS = Infinity;
  const fits = (rate: number): boolean =>
    shortestPulseS * rate >= 1 - CLOCK_ERROR && shortestPulseS * rate <= PULSE_BITS;

  return {
    note(baudRate, heard, hasFrames) {
      shortestPulseS = Math.min(shortestPulseS, shortestPulseBits(heard) / baudRate);
      if (hasFrames) candidates.push(baudRate);
    },
    hasCandidates: () => candidates.length > 0,
    takeRate() {
      const rates = candidates.splice(0);
      return rates.some(fits) ? Math.min(...rates.filter(fits)) : rates[0];
    },
  };
}
