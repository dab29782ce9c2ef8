import { describe, expect, test } from 'vitest';
import { adviceFor, phases, rawSampled, rig } from '../testing/rig.ts';
import { board, printing, seededRandom } from '../testing/sketches.ts';

const hearing = (line, stored, banner) =>
  rig(
    board(
      printing(() => line, 50, banner),
      { baudRate: 9600 },
    ),
    stored,
  );
const noise = (count, random = seededRandom(1)) =>
  Array.from({ length: count }, () => Math.floor(random() * 256));

describe('the rule for lines', () => {
  test.each([
    ...[
      '512,300\r\n',
      '512 300\r',
      '512\t300\n\r',
      '512,300,\r\n',
      '512-300\r\n',
      '512 - 300\n',
      '512:300\n',
      '512.300\n',
      '0512|0300\n',
      '  512   300\n',
      '<512,300>\n',
      '<512,300>',
      '512,300;',
      '\x02512,300\x03',
      'P1=512 P2=300\n',
      'P1,512,P2,300\n',
      'P1-512 P2-300\n',
      'A0 512 A1 300\n',
      'A2 -> 512  A5 -> 300\n',
      'A512B300\n',
      'x512 y300\n',
      'Pot 1: 512, Pot 2: 300\n',
      'Pot 1 512 Pot 2 300\n',
      'Player 1 value = 512; Player 2 value = 300\n',
      '1:512 2:300\n',
      'knob[0]=512 knob[1]=300\n',
      '{"p1":512,"p2":300}\n',
      'GPIO34:512,GPIO35:300\n',
      'gauche → 512, côté → 300\n',
      '512.00,300.00\n',
      'X: 512\r\nY: 300\r\n',
      'P1=512\nP2=300\n----\n',
      'right 300\nleft 512\n',
      'pot 1 512\npot 2 300\n',
      'Pot 2 is 300\nPot 1 is 512\n',
      '1:512\n2:300\n',
      '0 512\n1 300\n',
      'Pot 1\tPot 2\n512\t300\n',
      'Reading 2 pots\n512,300\n',
      'Running at 100 Hz\n512,300\n',
      '512,300\0\r\n',
      '#512|300$',
      'A512B300',
      '512,300\n\0\0\0\0\0\0',
    ].map((line) => [line, '512,300']),
    ['700\r\n', '700'],
    ['Sensor 1: 700\n', '700'],
    ['left 0 right 0\n', '0,0'],
    ['Pot 1 512\nPot 2 0\nPot 3 7\n', '512,0,7'],
    ['65,10,13,255\n', '65,10,13,255'],
    ['1023,0\n', '1023,0'],
    ['0,0\n', '0,0'],
    ['0,0,0\r\n', '0,0,0'],
    ['Button: 0\nX: 512\nY: 300\n', '512,300,0'],
    ['1|2|3|400|500\n', '1,2,3,400,500'],
    ['north = 1.25 V, south = 3.75 V\n', '1.25,3.75'],
    ['X5 Y7\n', '5,7'],
    ['x=1 y=2\n', '1,2'],
    ['1,20,2,40\n', '1,20,2,40'],
    ['-256,-12\n', '-256,-12'],
    ['x=-256 y=12\n', '-256,12'],
    ['2.50,1.25\n', '2.5,1.25'],
  ])('reads %j as %s', (line, values) => {
    const run = hearing(line).run(3000);
    expect(rawSampled(run)).toEqual([values]);
    expect(run.states).toMatchObject([{ phase: 'connected', link: { protocol: 'lines' } }]);
  });

  test.each([
    '2,300\r\n',
    '00\r\n',
    'Knob box v2.1, built 2024\r\n9600,8\r\n',
    'Starting in 3\nStarting in 2\nStarting in 1\n',
    'pin 2 ok\npin 3 ok\npin 4 ok\npin 5 ok\n',
    'Pot 1 on A0\nPot 2 on A1\nPot 3 on A2\n',
    'Pin 2 ready\nPin 3 ready\nPin 5 ready\nPin 13 ready\n',
    'Calibrating 2 pots...\n'.repeat(20),
    'Version: 2\nKnobs: 2\nRate: 20\n',
  ])('moves nothing for the opening %j', (banner) => {
    expect(rawSampled(hearing('512,300\r\n', {}, banner).run(4000))).toEqual(['512,300']);
  });

  test('does not take a banner for one of several labelled lines', () => {
    expect(rawSampled(hearing('X: 512\nY: 300\n', {}, 'Baud: 9600\n').run(4000))).toEqual(['512,300']);
  });

  test.each([
    [
      'a run of messages',
      (nowMs) => (nowMs > 500 && nowMs < 1500 ? 'Button 1 pressed\n' : '512,300\n'),
      ['512,300'],
    ],
    ['a message with each report', (nowMs) => `512,300\n${nowMs > 500 ? 'Score 250\n' : ''}`, ['512,300']],
    ['a knob that jitters at 0', (nowMs) => `${(nowMs / 50) % 2},300\n`, ['0,300', '1,300']],
    ['dots that turn out to separate', (nowMs) => (nowMs < 500 ? '512.30\n' : '512.300\n'), ['512,300']],
    [
      'a second knob that speaks first',
      (nowMs) => (nowMs < 500 ? 'Pot 2: 300\n' : 'Pot 1: 512\n'),
      ['512,300'],
    ],
  ])('keeps the knobs in their places through %s', (_, line, values) => {
    expect(rawSampled(rig(board(printing(line, 50))).run(4000))).toEqual(values);
  });

  test('moves nothing for one wild value among labelled lines', () => {
    const { samples } = rig(board(printing((nowMs) => `X:${nowMs === 1500 ? 900 : 512}\nY:300\n`, 50))).run(
      2000,
    );
    expect(samples.some(({ raw }) => raw[0] === 900)).toBe(true);
    expect(new Set(samples.map(({ knobs }) => knobs[0]))).toEqual(new Set([512 / 1023]));
  });

  test('does not make a knob of a button for one damaged line', () => {
    const run = rig(board(printing((nowMs) => `512,300,${nowMs === 1500 ? 25 : 255}\n`, 50))).run(2000);
    expect(run.samples.filter(({ knobs }) => knobs.length !== 2)).toEqual([]);
  });

  test('keeps its reading of a format as values pass through single digits', () => {
    const value = (nowMs) => Math.max(0, 40 - Math.floor(nowMs / 50));
    const run = rig(board(printing((nowMs) => `S${value(nowMs)} 300\n`, 50))).run(3000);
    expect(run.readings.every(({ values }) => values[1] === 300)).toBe(true);
  });

  test("moves nothing for an ESP board's boot noise", () => {
    for (let seed = 1; seed <= 30; seed++) {
      const sketch = function* (serial) {
        serial.print(noise(300, seededRandom(seed)));
        yield* printing(() => '2048,1000\r\n', 20)(serial);
      };
      const run = rig(board(sketch, { baudRate: 115200 }), { options: { baudRate: 115200 } }).run(1500);
      expect(rawSampled(run)).toEqual(['2048,1000']);
    }
  });

  test('lets no damaged line move a paddle, however long the game', () => {
    let count = 0;
    const run = rig(board(printing(() => '512,300\n', 20)), {}, (bytes) =>
      bytes.filter(() => ++count % 61 !== 0),
    );
    expect(new Set(run.run(30_000).samples.map(({ knobs }) => knobs.join()))).toEqual(
      new Set([`${512 / 1023},${300 / 1023}`]),
    );
    expect(run.faults).toBeGreaterThan(0);
  });

  test('takes a trailing 0 or 1 for a button, pressed when it leaves its resting level', () => {
    const sketch = printing((nowMs) => `50,29,${nowMs < 1500 ? 1 : 0}\n`, 20);
    const pressed = (options) => [
      ...new Set(
        rig(board(sketch), { options })
          .run(2000)
          .samples.map(({ button }) => button),
      ),
    ];
    expect(pressed({ hasButton: true })).toEqual([false, true]);
    expect(pressed({})).toEqual([false]);
  });
});

describe('a device that is not a knob box', () => {
  test.each([
    ['Hello, \x1b[31mworld\r\n', 'Hello, \\x1b[31mworld'],
    ['02560768\r\n', '02560768'],
  ])('has its %j shown as text within 8 s', (line, shown) => {
    const run = rig(board(printing(() => line, 200))).run(8000);
    expect([phases(run), adviceFor(run)]).toEqual([['unrecognised'], expect.stringContaining(shown)]);
  });

  test.each([
    ['an endless line', () => '1234567890'],
    [
      'a flood of noise',
      (
        (random) => () =>
          noise(10, random)
      )(seededRandom(2)),
    ],
  ])('is quoted briefly for %s', (_, chunk) => {
    const run = rig(board(printing(chunk, 1), { baudRate: 115200 })).run(30_000);
    expect(phases(run)).toEqual(['unrecognised']);
    expect(adviceFor(run).length).toBeLessThanOrEqual(480);
  });
});
