import { BAUD_RATES } from '@rallybox/contract';
import { describe, expect, test } from 'vitest';
import { adviceFor, phases, rawSampled, rig } from '../testing/rig.ts';
import { board, printing } from '../testing/sketches.ts';

describe('finding the baud rate', () => {
  test.each([9600, 115200, 57600, 38400, 19200].flatMap((baudRate) => [250, 12].map((ms) => [baudRate, ms])))(
    'takes under 8 s at %i baud with a line every %i ms',
    (baudRate, intervalMs) => {
      const run = rig(
        board(
          printing(() => '512,300\r\n', intervalMs),
          { baudRate, bootMs: 2000 },
        ),
      ).run(8000);
      expect(run.states).toMatchObject([{ phase: 'connected', link: { baudRate } }]);
      expect(rawSampled(run.run(1500))).toEqual(['512,300']);
    },
  );

  test.each(BAUD_RATES.slice(5))('takes under 16 s at %i baud', (baudRate) => {
    const device = board(
      printing(() => '512,300\r\n', 100),
      { baudRate, bootMs: 2000 },
    );
    expect(rig(device).run(16_000).states).toMatchObject([{ phase: 'connected', link: { baudRate } }]);
  });

  test('goes beyond a remembered rate, but not beyond one set by hand', () => {
    const device = () =>
      board(
        printing(() => '512,300\n', 20),
        { baudRate: 57600 },
      );
    expect(phases(rig(device(), { detected: { protocol: 'lines', baudRate: 19200 } }).run(8000))).toEqual([
      'connected',
    ]);
    const byHand = rig(device(), { options: { baudRate: 19200 } }).run(8000);
    expect([phases(byHand), byHand.baudRates]).toEqual([['unrecognised'], []]);
    expect(adviceFor(byHand)).toContain('while Baud rate is set to 19200');
  });
});
