import type { BoxStatus, Diagnostics, Sample } from '@rallybox/contract';
import { printable } from '@rallybox/host/text';
import { bar, wipeLine } from '../terminal.ts';

const BAR_WIDTH = 12;

export interface ProbeReport {
  status(status: BoxStatus): void;
  sample(sample: Sample, diagnose: () => Diagnostics | undefined): void;
  end(): void;
}

export function jsonReport(): ProbeReport {
  const startMs = performance.now();
  let state: BoxStatus['state'] | undefined;
  const print = (fields: object): unknown =>
    process.stdout.write(`${JSON.stringify({ ms: Math.round(performance.now() - startMs), ...fields })}\n`);
  return {
    status(status) {
      if (status.state !== state) print({ state: status.state });
      state = status.state;
      if (state !== 'connecting' && state !== 'connected') console.error(printable(status.message));
    },
    sample: ({ raw, knobs }) => print({ raw, knobs: knobs.map((knob) => knob && Number(knob.toFixed(3))) }),
    end() {},
  };
}

const dial = (position: number | null): string =>
  position === null ? 'not wired' : `${bar(position, BAR_WIDTH)} ${position.toFixed(3)}`;

/** Redraws one line on a terminal, and prints a few lines a second into a pipe. */
export function terminalReport(): ProbeReport {
  const { isTTY } = process.stdout;
  const wipe = wipeLine();
  const advised = new Set<string>();
  let dueMs = 0;
  const say = (text: string): void => console.log(wipe + printable(text));
  return {
    status: ({ message }) => say(message),
    sample({ atMs, raw, knobs }, diagnose) {
      if (atMs < dueMs) return;
      dueMs = atMs + (isTTY ? 33 : 250);
      const { samplesPerSecond = 0, advice = [] } = diagnose() ?? {};
      for (const text of advice) if (!advised.has(text) && advised.add(text)) say(text);
      const dials = knobs.map((position, knob) => `Knob ${knob + 1} ${dial(position)}`).join('  ');
      const line = `${dials}  ${Math.round(samplesPerSecond)}/s  raw ${raw.join(' ')}`;
      process.stdout.write(isTTY ? wipe + line.slice(0, (process.stdout.columns || 80) - 1) : `${line}\n`);
    },
    end: () => void (isTTY && console.log()),
  };
}
