import { SAMPLE_WINDOW, type Sample, type ToPage } from '@rallybox/contract';

export interface SampleFeed {
  /** Null when the box is gone. */
  offer(sample: Sample | null): void;
  acknowledge(serial: number): void;
  sendEverySample(on: boolean): void;
  restart(): void;
}

const movesNothing = (sample: Sample, last: Sample | null): boolean =>
  last !== null &&
  sample.button === last.button &&
  sample.knobs.length === last.knobs.length &&
  sample.knobs.every((position, knob) => position === last.knobs[knob]);

/** Passes samples on at once while the page keeps up, and holds only the newest while it does not. */
export function createSampleFeed(send: (message: ToPage) => void): SampleFeed {
  let newest: Sample | null = null;
  let lastSent: Sample | null = null;
  let serial = 0;
  let seen = 0;
  let everySample = false;

  function pump(): void {
    if (!newest || newest === lastSent || serial - seen >= SAMPLE_WINDOW) return;
    if (!everySample && movesNothing(newest, lastSent)) return;
    lastSent = newest;
    send({ type: 'sample', serial: ++serial, sample: newest });
  }

  return {
    offer(sample) {
      newest = sample;
      if (sample) pump();
      else lastSent = null;
    },
    acknowledge(seenSerial) {
      seen = Math.min(seenSerial, serial);
      pump();
    },
    sendEverySample(on) {
      everySample = on;
    },
    restart() {
      serial = 0;
      seen = 0;
      lastSent = null;
      everySample = false;
      pump();
    },
  };
}
