import type { Device, Sample } from '@rallybox/contract';
import { createSignal } from '../signal.ts';
import { setPluggedIn } from '../store.ts';

/** Null when the box is gone. */
export const samples = createSignal<Sample | null>();

/** A turn that a person meant, and not noise or a press of the button. */
export const turns = createSignal<Device>();

let newest: Sample | null = null;

export const newestSample = (): Sample | null => newest;

export const knobPosition = (knob: number): number | null => newest?.knobs[knob] ?? null;

export function takeSample(sample: Sample | null): void {
  newest = sample;
  setPluggedIn('knob', sample?.knobs.map((position) => position !== null) ?? []);
  samples.emit(sample);
}
