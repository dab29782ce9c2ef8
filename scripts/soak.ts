// Runs a cabinet for `pnpm soak [minutes]`: attract shows, visitors who turn knobs at random, and unplugs.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { RunningHost } from '@rallybox/e2e/launch';
import { collectFrames } from '@rallybox/e2e/screen';
import { missingTools, type PtyBox } from '@rallybox/simulated-box/testing';
import { judge, mean, percentile, round } from './measure/figures.ts';
import type { PlainPage } from './measure/plain-page.ts';
import { descriptorCount, family, residentMb, watchSteal } from './measure/processes.ts';
import { withRig } from './measure/rig.ts';

const MEMORY = ['host heap', 'host resident', 'page heap', 'browser resident'] as const;
const REPORT_HEAP =
  "process.on('SIGURG', () => { gc(); console.error('heap', process.memoryUsage().heapUsed) })";

const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** Like a child at a museum: turns and holds until something starts, plays a while, and wanders off. */
async function visit(box: PtyBox): Promise<void> {
  const ownKnob = Math.round(Math.random());
  let position = 0.5;
  async function turn(knob: number, holdMs: number): Promise<void> {
    const from = position;
    position = Math.random();
    box.sweep(knob, from, position, 400);
    await delay(400 + holdMs);
  }
  for (let choice = 0; choice < 5; choice++) await turn(ownKnob, 1800);
  const hasFriend = Math.random() < 0.3;
  for (let move = between(10, 40); move > 0; move--)
    await turn(hasFriend ? Math.round(Math.random()) : ownKnob, 200);
  if (Math.random() < 0.5) {
    await box.unplug();
    await delay(between(200, 5000));
    await box.plug();
  }
  for (let choice = 0; choice < 6; choice++) await turn(ownKnob, 1800);
  await delay(between(10_000, 60_000));
}

async function takeReading(host: RunningHost, page: PlainPage): Promise<Record<string, number>> {
  const stolen = watchSteal();
  const scriptMs = (await page.evaluate(collectFrames, 59_000)).map((frame) => frame.scriptMs);
  const hostPid = host.process.pid ?? 0;
  host.process.kill('SIGURG');
  await page.command('HeapProfiler.collectGarbage');
  await delay(1000);
  const { usedSize } = await page.command<{ usedSize: number }>('Runtime.getHeapUsage');
  return {
    'host heap': round(Number(/(\d+)\n$/.exec(host.stderr())?.[1]) / 2 ** 20, 2),
    'host resident': round(residentMb([hostPid])),
    'page heap': round(usedSize / 2 ** 20, 2),
    'browser resident': round(residentMb(family(page.browserPid))),
    descriptors: descriptorCount(hostPid),
    nodes: (await page.command<{ nodes: number }>('Memory.getDOMCounters')).nodes,
    'script p99': round(percentile(scriptMs, 0.99)),
    'steal %': round(stolen(), 0),
  };
}

const minutes = Number(process.argv[2] ?? 30);
const refusal = minutes >= 1 ? missingTools() : `takes 1 minute or more, not "${process.argv[2]}"`;
if (refusal) {
  console.error(`The soak ${refusal}.`);
  process.exit(1);
}

await withRig(async (rig) => {
  const box = await rig.box('rallybox');
  const env = {
    NODE_OPTIONS: `--expose-gc --import=data:text/javascript,${encodeURIComponent(REPORT_HEAP)}`,
  };
  const host = await rig.host(
    ['--kiosk', '--port', box.path],
    { cabinet: { winningScore: 2, idleSeconds: 10 } },
    env,
  );
  const page = await rig.page(host.address);
  const readings: Record<string, number>[] = [];
  let visits = 0;
  const visiting = (async () => {
    for (; readings.length < minutes; visits++) await visit(box);
  })();
  console.log('Memory in MB after a collection, and script time per frame in ms');
  while (readings.length < minutes) {
    const reading = await takeReading(host, page);
    console.log(
      `minute ${readings.push(reading)}: ${Object.entries(reading)
        .map((entry) => entry.join(' '))
        .join(', ')}`,
    );
  }
  await visiting;

  const read = (name: string): Promise<string> => readFile(join(rig.dataDir, name), 'utf8').catch(() => '');
  const [log, history] = [await read('rallybox.log'), await read('history.jsonl')];
  const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  console.log(
    `${visits} visits, ${count(history, /"type":"match"/g)} matches, ${count(log, /box connected/g)} connections`,
  );
  const errors = log
    .trim()
    .split('\n')
    .filter((line) => !/^\S+ (box |Rallybox .* started)/.test(line));
  for (const line of errors) console.log(line);

  // The first third is warm-up. The second is compared with the last.
  const third = Math.floor(readings.length / 3);
  const growth = (name: string): number => {
    const values = readings.map((reading) => reading[name] ?? Number.NaN);
    return 100 * (mean(values.slice(-third)) / mean(values.slice(third, 2 * third)) - 1);
  };
  if (third === 0) console.log('Growth is judged only from 3 minutes up.');
  else for (const name of MEMORY) judge(`Growth of ${name}, %`, growth(name), 'at most', 5);
  judge('Errors', errors.length, 'at most', 0);
});
