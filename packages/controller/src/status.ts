import type { BoxStatus, Protocol } from '@rallybox/contract';
import { reasonOf } from './ports/binding.ts';
import type { LinkState } from './protocols/link.ts';

const SKETCHES: Record<Protocol, string> = {
  stock: 'the stock sketch',
  lines: 'lines of text',
  stream: 'Rallybox firmware',
};

export const connecting = (path: string): BoxStatus => ({
  state: 'connecting',
  message: `Connecting to ${path}…`,
});

export function missing(path: string, vanishedAtOnce: boolean): BoxStatus {
  const advice =
    vanishedAtOnce && process.platform === 'linux'
      ? 'It vanished just after it appeared. The braille service brltty does that to CH340 boards: if you do not need it, remove it.'
      : 'Plug it in, and it will connect by itself.';
  return { state: 'missing', message: `There is no box at ${path}. ${advice}` };
}

export const stuckOpening = (path: string): BoxStatus => ({
  state: 'silent',
  message: `${path} is not opening. A Bluetooth port can hang like this: is it the right port?`,
});

/** serialport's open errors have no code, only text. */
export function openFailure(path: string, error: unknown, vanishedAtOnce: boolean): BoxStatus {
  const reason = reasonOf(error);
  if (/no such (file|device)|file not found|does not exist/i.test(reason))
    return missing(path, vanishedAtOnce);
  // Windows says "Access denied" of a port that another program has open.
  if (/cannot lock|is locked|resource busy|access denied/i.test(reason)) {
    return {
      state: 'busy',
      message: `${path} is in use by another program, such as a serial monitor. It will connect once that lets go.`,
    };
  }
  if (/permission denied/i.test(reason)) {
    return {
      state: 'denied',
      message: `You do not have permission to use ${path}. Join the dialout group (uucp on Arch) with "sudo usermod -aG dialout $USER", then log out and log in again.`,
    };
  }
  if (/error code 31\b/i.test(reason)) {
    return {
      state: 'failed',
      message: `Windows cannot open ${path} (error 31). Unplug the box and plug it in again.`,
    };
  }
  if (/inappropriate ioctl|is a directory/i.test(reason)) {
    return { state: 'failed', message: `${path} is not a serial port.` };
  }
  return { state: 'failed', message: `Cannot open ${path}: ${reason}` };
}

export function linkStatus(path: string, state: LinkState): BoxStatus {
  switch (state.phase) {
    case 'connected': {
      const { link } = state;
      return {
        state: 'connected',
        message: `Connected: ${SKETCHES[link.protocol]} at ${link.baudRate} baud.`,
        link,
      };
    }
    case 'silent':
      return {
        state: 'silent',
        message: `${path} is open but sends nothing. Turn a knob. If that does not help, check the port and the sketch, or set the byte that it waits for.`,
      };
    case 'quiet':
    case 'lost':
      return { state: 'silent', message: `The box at ${path} has stopped answering. Check its cable.` };
    case 'unrecognised':
      return {
        state: 'unrecognised',
        message: `${path} does not look like a knob box. If it is one, turn a knob. It sent: ${state.excerpt}`,
      };
  }
}
