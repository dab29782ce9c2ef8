import { readFile } from 'node:fs/promises';
import { compileSketch, createUno, missingTools } from '@rallybox/simulated-box/testing';
import { describe, expect, test } from 'vitest';
import { createHands, teach } from './testing/player.ts';
import { adviceFor, phases, rig } from './testing/rig.ts';

async function plugIn(name, context, { encoderCounts, ...stored } = {}) {
  if (missingTools()) context.skip(missingTools());
  const source = await readFile(new URL(`testing/boxes/${name}.ino`, import.meta.url), 'utf8');
  const uno = createUno(await compileSketch(source), { noiseCounts: 1, adapter: 'uno', encoderCounts });
  const hands = createHands([0.3, 0.7], 300);
  for (const knob of [0, 1]) uno.turn(knob, () => hands.turns[knob]);
  const run = rig(uno, stored);
  for (
    let waits = 0;
    waits < 200 && run.samples.length === 0 && (run.states.at(-1)?.phase ?? 'connected') === 'connected';
    waits++
  )
    run.run(100);
  return { run, hands };
}

const near = (...positions) => positions.map((position) => expect.closeTo(position, 1.4));

function expectWallToWall({ run, hands }, count) {
  for (const targets of [
    [0, 1],
    [1, 0.5],
  ]) {
    const knobs = hands.turnTo(targets, run);
    expect(knobs.filter((knob) => knob !== null)).toEqual(near(...targets.slice(0, count)));
  }
}

/** The emulator needs a minute for them all. */
const some = (cases) => (process.env.RALLYBOX_FULL_TESTS ? cases : cases.slice(0, 1));

describe('real sketches on the emulated Uno', { timeout: 120_000 }, () => {
  test.for(
    some([
      'clock_first',
      'fault_code',
      'named_volts',
      'padded_text',
      'pin_reports',
      'quick_baud',
      'six_columns',
    ]),
  )('%s plays unaided', async (name, context) => expectWallToWall(await plugIn(name, context), 2));

  const asked = (requestByte) => ({
    options: { requestByte },
    detected: { protocol: 'lines', baudRate: 9600 },
  });
  test.for(
    some([
      ['ask_letter', 2, asked(0x72)],
      ['ask_words', 2, asked(5)],
      ['bare_byte', 1],
      ['echo_percent', 1],
      ['marked_bytes', 2],
      ['reach_cm', 2],
      ['slow_pixels', 2],
      ['small_degrees', 2],
      ['wheel_counts', 2, { encoderCounts: 24 }],
    ]),
  )('%s plays once it is taught', async ([name, count, stored], context) => {
    const box = await plugIn(name, context, stored);
    expect(teach(box.run, box.hands, { count }).step).toMatchObject({ state: 'done' });
    expectWallToWall(box, count);
  });

  test.for(some(['glued_fields', 'nudge_letters']))(
    '%s moves nothing, and is offered the firmware',
    async (name, context) => {
      const { run } = await plugIn(name, context);
      expect([run.samples, phases(run)]).toEqual([[], [expect.stringMatching(/silent|unrecognised/)]]);
      expect(adviceFor(run)).toContain('Rallybox firmware');
    },
  );
});
