import { type Device, isComputer } from '@rallybox/contract';

export const isKnob = (device: Device): boolean => device.startsWith('knob');
export const isGamepad = (device: Device): boolean => device.startsWith('gamepad');
export const canBeUnplugged = (device: Device): boolean => isKnob(device) || isGamepad(device);

export const nthDevice = (kind: 'knob' | 'gamepad' | 'computer', index: number): Device =>
  `${kind}-${index + 1}` as Device;

/** The 2 of `knob-2`, `gamepad-2` or `computer-2`. */
export const numberOf = (device: Device): number => Number(device.at(-1));

export function deviceName(device: Device): string {
  if (device !== 'android' && isComputer(device)) return `Computer, level ${numberOf(device)}`;
  return device.charAt(0).toUpperCase() + device.slice(1).replace('-', ' ');
}
