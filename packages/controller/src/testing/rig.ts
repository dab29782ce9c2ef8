import { BoxProfile, type BoxSample, inWords } from '@rallybox/contract';
import { type Conditioned, createKnobs } from '../knobs/knobs.ts';
import { createLink, firstBaudRate, type LinkState } from '../protocols/link.ts';
import type { Reading } from '../protocols/reader.ts';
import { FULL_RATE } from '../protocols/stream.ts';
import { linkStatus } from '../status.ts';
import type { Device } from './sketches.ts';

export interface Rig {
  /** Without the ones that the host repeats. */
  readings: (Reading & { atMs: number })[];
  samples: BoxSample[];
  states: (LinkState & { atMs: number })[];
  baudRates: number[];
  profile: BoxProfile;
  latest?: Conditioned;
  onConditioned?(conditioned: Conditioned, nowMs: number): void;
  faults: number;
  run(durationMs: number): Rig;
}

/** Sits between box and host: takes each millisecond's bytes, and gives those to deliver. */
type Cable = (bytes: number[], nowMs: number) => number[];

/** The pure machines joined to a device, in emulated time. */
export function rig(
  device: Device,
  stored: object = {},
  cable: Cable = (bytes) => bytes,
  rate = FULL_RATE,
): Rig {
  const profile = BoxProfile.parse(stored);
  const condition = createKnobs(() => profile);
  let nowMs = 0;
  const result: Rig = {
    readings: [],
    samples: [],
    states: [],
    baudRates: [],
    profile,
    faults: 0,
    run(durationMs) {
      for (const endMs = nowMs + durationMs; nowMs < endMs; ) {
        const sent = device.run(1).map(({ byte }) => byte);
        const bytes = cable(sent, ++nowMs);
        if (bytes.length > 0) link.receive(Uint8Array.from(bytes), nowMs);
        if (nowMs % 10 === 0) link.tick(nowMs);
      }
      return result;
    },
  };
  device.setBaudRate(firstBaudRate(profile));
  const link = createLink(
    () => profile,
    {
      write: device.write,
      setBaudRate(baudRate) {
        result.baudRates.push(baudRate);
        device.setBaudRate(baudRate);
      },
      onState: (state) => result.states.push({ ...state, atMs: nowMs }),
      onFault: () => result.faults++,
      onReading(reading, atMs) {
        if (!reading.repeated) result.readings.push({ ...reading, atMs });
        result.latest = condition(reading, atMs);
        result.onConditioned?.(result.latest, atMs);
        if (result.latest.sample) result.samples.push({ ...result.latest.sample, atMs });
      },
    },
    0,
    rate,
  );
  return result;
}

export const phases = ({ states }: Rig): string[] => states.map(({ phase }) => phase);

/** Each different set of values that was read, in order of appearance. */
export const valuesRead = ({ readings }: Rig): string[] => [
  ...new Set(readings.map(({ values }) => values.join())),
];

/** The same, of the samples, which leave out the first readings. */
export const rawSampled = ({ samples }: Rig): string[] => [...new Set(samples.map(({ raw }) => raw.join()))];

/** What the player is first told. */
export const adviceFor = ({ states: [first], profile }: Rig): string | undefined =>
  first && inWords(linkStatus('COM3', first, profile.options).phrase);
