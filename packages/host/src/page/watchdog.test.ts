import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchPage } from './watchdog.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a page that stops beating is reloaded after 10 s, and then ever more slowly', () => {
  const reloadsAtMs = [];
  const startMs = Date.now();
  watchPage(() => reloadsAtMs.push(Date.now() - startMs)).beat();
  vi.advanceTimersByTime(100_000);
  expect(reloadsAtMs).toEqual([10_000, 30_000, 70_000]);
});

test('a night asleep is not a hang', () => {
  const reload = vi.fn();
  watchPage(reload).beat();
  vi.setSystemTime(Date.now() + 8 * 3600_000);
  vi.advanceTimersByTime(4000);
  expect(reload).not.toHaveBeenCalled();
});
