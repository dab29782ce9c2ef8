import { SAMPLE_WINDOW } from '@rallybox/contract';
import { expect, test } from 'vitest';
import { createSampleFeed } from './sample-feed.ts';

const at = (position) => ({ atMs: 0, raw: [], unsteadied: [], knobs: [position], button: false });

function start() {
  const sent = [];
  return { sent, feed: createSampleFeed(({ sample }) => sent.push(sample.knobs[0])) };
}

test('a page that stalls gets one window of samples, and then the newest', () => {
  const { sent, feed } = start();
  for (let count = 1; count <= 2000; count++) feed.offer(at(count / 2000));
  expect(sent).toHaveLength(SAMPLE_WINDOW);
  feed.acknowledge(SAMPLE_WINDOW / 2);
  expect(sent.slice(SAMPLE_WINDOW)).toEqual([1]);
});

test('a resting knob sends nothing, unless the page watches the box', () => {
  const { sent, feed } = start();
  feed.offer(at(0.5));
  feed.offer(at(0.5));
  expect(sent).toEqual([0.5]);
  feed.sendEverySample(true);
  feed.offer(at(0.5));
  expect(sent).toEqual([0.5, 0.5]);
});

test('a resting knob is sent again to a reloaded page, and after a replug', () => {
  const { sent, feed } = start();
  feed.offer(at(0.5));
  feed.restart();
  feed.offer(null);
  feed.offer(at(0.5));
  expect(sent).toEqual([0.5, 0.5, 0.5]);
});
