import { setTimeout as delay } from 'node:timers/promises';
import { runCommand } from '@rallybox/e2e/launch';
import { collectFrames, type FrameReport } from '@rallybox/e2e/screen';
import type { PtyBox } from '@rallybox/simulated-box/testing';
import { judge, mean, percentile, round } from '../measure/figures.ts';
import type { PlainPage } from '../measure/plain-page.ts';
import { watchCpu } from '../measure/processes.ts';
import { startMatch, withRig } from '../measure/rig.ts';
import { serveUsualApp } from './usual-app.ts';

const TURNS = 30;
const TURN_MS = 500;
const LONGEST_REST_MS = 200;
const STALL_MS = 2000;
const FRAME_MS = 1000 / 60;
const PREFERENCES = { winningScore: 'endless' };

const wallMs = (): number => performance.timeOrigin + performance.now();

interface Turn {
  from: number;
  to: number;
  startMs: number;
}

/** Turns both knobs one way and then the other, which cancels any rounding, at random instants. */
async function keepTurning(box: PtyBox, count: number, longestRestMs: number): Promise<Turn[]> {
  const turns: Turn[] = [];
  while (turns.length < count) {
    const [from, to] = turns.length % 2 ? [0.9, 0.1] : [0.1, 0.9];
    const startMs = wallMs() + 20 + Math.random() * longestRestMs;
    for (const knob of [0, 1]) box.sweep(knob, from, to, TURN_MS, startMs);
    turns.push({ from, to, startMs });
    await delay(startMs + TURN_MS - wallMs());
  }
  return turns;
}

/** How far the page's clock is ahead of this one, by the quickest of many round trips. */
async function clockOffsetMs(page: PlainPage): Promise<number> {
  let best = { tripMs: Infinity, offsetMs: 0 };
  for (let trip = 0; trip < 100; trip++) {
    const sentMs = wallMs();
    const pageMs = await page.evaluate(wallMs);
    const tripMs = wallMs() - sentMs;
    if (tripMs < best.tripMs) best = { tripMs, offsetMs: pageMs - sentMs - tripMs / 2 };
  }
  return best.offsetMs;
}

/** During a steady turn, a paddle's position says exactly when the knob was there. */
function stagesOf(
  frame: FrameReport,
  turns: Turn[],
  offsetMs: number,
): Record<'toHost' | 'toFrame' | 'draw', number>[] {
  const readMs = frame.atMs - offsetMs;
  const turn = turns.find(({ startMs }) => readMs >= startMs && readMs < startMs + TURN_MS);
  if (!turn) return [];
  return frame.positions.map((position) => {
    const knobMs = turn.startMs + Math.max(0, (TURN_MS * (position - turn.from)) / (turn.to - turn.from));
    // A knob that has yet to be seen to move has no sample of its own.
    const hostMs = (frame.sampleAtMs ?? 0) < turn.startMs ? readMs : (frame.sampleAtMs ?? 0);
    return { toHost: hostMs - knobMs, toFrame: readMs - hostMs, draw: frame.scriptMs };
  });
}

/** Freezes the page while the knobs turn, and gives how long it then takes to draw a fresh sample. */
async function catchUpMs(page: PlainPage): Promise<number> {
  const collecting = page.evaluate(collectFrames, STALL_MS + 500);
  const endMs = await page.evaluate((stallMs) => {
    for (const untilMs = performance.now() + stallMs; performance.now() < untilMs; );
    return performance.timeOrigin + performance.now();
  }, STALL_MS);
  const fresh = (await collecting).find(({ sampleAtMs }) => (sampleAtMs ?? 0) > endMs - FRAME_MS);
  return (fresh?.atMs ?? Number.NaN) - endMs;
}

const measure = (
  sketch: 'SerialCallResponse' | 'rallybox',
  isUsual: boolean,
): Promise<Record<string, number>> =>
  withRig(async (rig) => {
    const box = await rig.box(sketch);
    for (const knob of [0, 1]) box.turn(knob, 0.1);
    const host = isUsual ? null : await rig.host(['--port', box.path, '--game', 'duel'], PREFERENCES);
    const page = await rig.page(host?.address ?? (await serveUsualApp(rig, box.path, PREFERENCES)));
    await startMatch(page, 'Knob 2');
    await keepTurning(box, 10, 0);

    const offsetMs = await clockOffsetMs(page);
    const collecting = page.evaluate(collectFrames, TURNS * (TURN_MS + LONGEST_REST_MS / 2));
    const turns = await keepTurning(box, TURNS, LONGEST_REST_MS);
    const stages = (await collecting).flatMap((frame) => stagesOf(frame, turns, offsetMs));
    const ages = stages.map(({ toHost, toFrame, draw }) => toHost + toFrame + draw);
    const row = {
      'mean age': round(mean(ages), 2),
      '99th percentile': round(percentile(ages, 0.99)),
      'box, port, conditioning': round(mean(stages.map((stage) => stage.toHost)), 2),
      'wire, wait for frame': round(mean(stages.map((stage) => stage.toFrame)), 2),
      draw: round(mean(stages.map((stage) => stage.draw)), 2),
    };
    if (!host) return row;

    const cpuUsed = watchCpu([host.process.pid ?? 0]);
    await keepTurning(box, 12, 0);
    const cpu = round(cpuUsed());
    const [catchUp] = await Promise.all([catchUpMs(page), keepTurning(box, 6, 0)]);
    return { ...row, 'host CPU, %': cpu, 'catch-up': round(catchUp) };
  });

const samplesPerSecond = (): Promise<number> =>
  withRig(async (rig) => {
    const { path } = await rig.box('rallybox');
    const { stdout } = await runCommand([
      'probe',
      '--port',
      path,
      '--seconds',
      '8',
      '--json',
      '--data-dir',
      rig.dataDir,
    ]);
    const timesMs = [...stdout.matchAll(/"ms":(\d+),"raw"/g)].map(([, ms]) => Number(ms));
    return (1000 * (timesMs.length - 1)) / ((timesMs.at(-1) ?? 0) - (timesMs[0] ?? 0));
  });

export async function run(): Promise<void> {
  console.log(`The age in ms of each drawn position, over ${TURNS} turns of both knobs in a match of Duel`);
  const usual = await measure('SerialCallResponse', true);
  const stock = await measure('SerialCallResponse', false);
  const ours = await measure('rallybox', false);
  console.table({
    'stock sketch, usual host': usual,
    'stock sketch, Rallybox': stock,
    'our firmware, Rallybox': ours,
  });
  const { 'mean age': ageMs = Number.NaN, 'host CPU, %': cpu = Number.NaN } = ours;
  judge("Mean age as a share of the usual set-up's", ageMs / (usual['mean age'] ?? 0), 'at most', 1 / 3);
  judge('Host CPU with both knobs turning, % of a core', cpu, 'at most', 10);
  judge(
    'Catch-up after a 2 s stall of the page, ms',
    ours['catch-up'] ?? Number.NaN,
    'at most',
    2 * FRAME_MS,
  );
  judge('Samples a second through the real serialport', await samplesPerSecond(), 'at least', 950);
}
