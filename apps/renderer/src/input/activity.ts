import type { Device } from '@rallybox/contract';
import { createSignal } from '../signal.ts';

/** A person did something on purpose: a key, the mouse, a gamepad, or a real turn of a knob. */
export const activity = createSignal<Device>();

let last: Device = 'keys';

export function noteActivity(device: Device): void {
  last = device;
  activity.emit(device);
}

export const lastDevice = (): Device => last;
