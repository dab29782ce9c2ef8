// Reads Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from './figures.ts';

const MS_PER_CLOCK_TICK = 10;

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the program's name, which may hold spaces. */
const statOf = (pid: number): number[] =>
  read(pid, 'stat')
    .replace(/^.*\) /, '')
    .split(' ')
    .map(Number);

/** A process and all that descend from it. */
export function family(pid: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((other) => [other, statOf(other)[1]] as const);
  const under = (parent: number): number[] => [
    parent,
    ...parents.flatMap(([child, of]) => (of === parent ? under(child) : [])),
  ];
  return under(pid);
}

/** Starts watching, and returns the function that gives the share of one core spent since, in percent. */
function watchShare(spentTicks: () => number): () => number {
  const [startMs, startTicks] = [performance.now(), spentTicks()];
  return () => (100 * MS_PER_CLOCK_TICK * (spentTicks() - startTicks)) / (performance.now() - startMs);
}

export const watchCpu = (pids: number[]): (() => number) =>
  watchShare(() => sum(pids.flatMap((pid) => statOf(pid).slice(11, 15))));

/** What a virtual machine's host takes away. Timings suffer from more than a few percent. */
export const watchSteal = (): (() => number) =>
  watchShare(() => Number(readFileSync('/proc/stat', 'utf8').split(/ +/)[8]));

/** Pages that processes share are split between them. */
export const residentMb = (pids: number[]): number =>
  sum(pids.map((pid) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0))) / 1024;

export const descriptorCount = (pid: number): number => readdirSync(`/proc/${pid}/fd`).length;
