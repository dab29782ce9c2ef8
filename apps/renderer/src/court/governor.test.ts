import { expect, test } from 'vitest';
import { createGovernor } from './governor.ts';

function levelAfter(framesMs, level = 'full') {
  const governor = createGovernor(level);
  for (const elapsedMs of framesMs) governor.frameTook(elapsedMs);
  return governor.level;
}

test('effects step down one level at a time while frames are slow', () => {
  expect(levelAfter(Array(60).fill(33))).toBe('subtle');
  expect(levelAfter(Array(600).fill(33))).toBe('off');
  expect(levelAfter(Array(60).fill(33), 'off')).toBe('off');
});

test('a stall now and then is not a slow machine', () => {
  expect(levelAfter(Array.from({ length: 6000 }, (_, frame) => (frame % 60 === 0 ? 5000 : 16.7)))).toBe(
    'full',
  );
});
