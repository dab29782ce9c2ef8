import { expect, test } from 'vitest';
import { overhear } from './usart.ts';

const ALL_BYTES = Array.from({ length: 256 }, (_, byte) => byte);

test("an Uno's 2% error at 115200 baud is harmless", () => {
  expect(ALL_BYTES.flatMap((byte) => overhear(byte, 117_647 / 115_200, () => 0))).toEqual(ALL_BYTES);
});

test('a receiver twelve times too fast hears a zero for each run of low bits', () => {
  expect(overhear(0b0100_0001, 12, () => 0)).toEqual([0, 0, 0]);
  expect(new Set(ALL_BYTES.flatMap((byte) => overhear(byte, 12, () => 0)))).toEqual(new Set([0]));
});

test('a receiver twice too fast hears each bit twice', () => {
  expect(overhear(0xff, 2, () => 0)).toEqual([0xfe]);
});
