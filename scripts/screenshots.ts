// Takes the pictures in docs/images from real play, with the simulated box connected.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '@rallybox/e2e/launch';
import { button, card, courtShown, score, turnSimulatedKnob } from '@rallybox/e2e/screen';
import { games } from '@rallybox/engine';
import { withRig } from './measure/rig.ts';
import { root } from './project.ts';

const TRACE_MS = 4500;
const PLAY_MS = 14_000;
/** Longer than any pause before a serve, so that a ball is in play. */
const SINCE_POINT_MS = 2200;

const imageFile = (name: string): { path: string } => ({ path: join(root, 'docs/images', `${name}.png`) });

await withRig(async (rig) => {
  const seats = [{ device: 'computer-5' }, { device: 'computer-3' }];
  const choices = Object.fromEntries(games.map(({ id }) => [id, { seats }]));
  const host = await rig.host(['--port', 'simulated'], { games: choices });
  const browser = await chromium.launch(chromiumOptions());
  rig.onClose(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(host.address);
  await page.getByText('Connected').waitFor();

  await button(page, 'Controller').click();
  for (const endMs = Date.now() + TRACE_MS; Date.now() < endMs; ) {
    for (const knob of [0, 1])
      await turnSimulatedKnob(page, knob, 0.5 + 0.4 * Math.sin(Date.now() / (300 + 200 * knob)));
  }
  await page.screenshot(imageFile('controller'));
  await button(page, 'Back').click();
  await page.screenshot(imageFile('title'));

  await page.setViewportSize({ width: 1060, height: 570 });
  for (const { id, name } of games) {
    await card(page, name).click();
    await courtShown(page);
    await button(page, 'Start').click();
    await page.waitForTimeout(PLAY_MS);
    for (let last: string | null = null; last !== (await score(page).textContent()); ) {
      last = await score(page).textContent();
      await page.waitForTimeout(SINCE_POINT_MS);
    }
    await page.getByRole('img', { name: 'Court' }).screenshot(imageFile(id));
    await page.reload();
  }
});
