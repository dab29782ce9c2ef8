// Takes the pictures in docs/images from real play, with the emulated box connected.
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { writeHistory } from '@rallybox/e2e/history';
import { chromiumOptions } from '@rallybox/e2e/launch';
import { button, card, courtShown } from '@rallybox/e2e/screen';
import { games } from '@rallybox/engine';
import { withRig } from './measure/rig.ts';
import { root } from './project.ts';

const PLAY_MS = 14_000;

const imageFile = (name: string): { path: string } => ({ path: join(root, 'docs/images', `${name}.png`) });

await withRig(async (rig) => {
  await writeHistory(rig.dataDir, 200);
  const box = await rig.box('rallybox');
  const seats = [{ device: 'computer-5' }, { device: 'computer-1' }];
  const choices = Object.fromEntries(games.map(({ id }) => [id, { seats }]));
  const host = await rig.host(['--port', box.path], { games: choices });
  const browser = await chromium.launch(chromiumOptions());
  rig.onClose(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(host.address);
  await page.getByText('Connected').waitFor();

  await button(page, 'Controller').click();
  for (const [from, to] of [
    [0.5, 0.9],
    [0.9, 0.15],
    [0.15, 0.7],
    [0.7, 0.35],
  ] as const) {
    box.sweep(0, from, to, 600);
    box.sweep(1, 1 - from, 1 - to, 1000);
    await page.waitForTimeout(1100);
  }
  await page.screenshot(imageFile('controller'));
  await button(page, 'Back').click();
  await page.screenshot(imageFile('title'));

  await page.setViewportSize({ width: 960, height: 570 });
  for (const { id, name } of games) {
    await card(page, name).click();
    await courtShown(page);
    await button(page, 'Start').click();
    await page.waitForTimeout(PLAY_MS);
    await page.getByRole('img', { name: 'Court' }).screenshot(imageFile(id));
    await page.reload();
  }
});
