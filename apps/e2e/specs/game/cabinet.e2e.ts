import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../../src/fixtures.ts';
import { button, card, chooseByKnob } from '../../src/screen.ts';

const invitation = (page) => page.getByRole('heading', { name: 'Turn a knob to play' });

async function wake(page, turn) {
  let position = 0.1;
  await expect(async () => {
    position = 0.4 - position;
    await turn(position);
    await expect(invitation(page)).toBeHidden({ timeout: 500 });
  }).toPass();
}

test('a whole visit, from the attract show to initials and back, by knob alone', async ({
  launch,
  knobs,
  setUp,
  dataDir,
}) => {
  await setUp({ cabinet: { hiddenGames: ['duel'], idleSeconds: 10 } }, { port: { path: knobs.port } });
  const page = await launch(['--kiosk']);
  const turn = (position) => knobs.turn(page, 0, position);
  await expect(invitation(page)).toBeVisible();
  await expect(page.locator('canvas')).toHaveCSS('cursor', 'none');

  await wake(page, turn);
  await expect(card(page, 'Pocket')).toBeVisible();
  for (const hidden of ['Duel', 'Settings', 'History']) await expect(card(page, hidden)).toHaveCount(0);
  await chooseByKnob(card(page, 'Solo'), turn);
  await chooseByKnob(card(page, 'Classic'), turn);
  await turn(0.58);
  await expect(page.getByText('New record')).toBeVisible({ timeout: 30_000 });
  for (const name of ['Z', 'O', 'O', 'Sign', 'Games']) await chooseByKnob(button(page, name), turn);

  await expect(page.getByRole('timer', { name: 'Still there?' })).toBeVisible();
  await expect(invitation(page)).toBeVisible();
  const lines = (await readFile(join(dataDir, 'history.jsonl'), 'utf8')).trim().split('\n').map(JSON.parse);
  expect(lines).toMatchObject([
    { match: { game: 'solo', seats: [{ device: 'knob-1' }] } },
    { initials: 'ZOO' },
  ]);

  await page.keyboard.press('Control+Shift+X');
  await expect(button(page, 'Settings')).toBeVisible();
});

test('outside a cabinet, a knob picks a rival, a second knob joins, and a rematch follows', async ({
  launch,
  knobs,
  setUp,
}) => {
  await setUp({ winningScore: 1 });
  const page = await launch(['--port', knobs.port]);
  const turn = (position) => knobs.turn(page, 1, position);
  await expect(page.getByText('Connected')).toBeVisible();
  await chooseByKnob(card(page, 'Wide'), turn);
  await chooseByKnob(card(page, 'Tough'), turn);
  await expect(page.getByText('Left Computer, level 4')).toBeVisible();
  await knobs.turn(page, 0, 0);
  await expect(page.getByText('Left Knob 1')).toBeVisible();
  await expect(page.getByText('Right Knob 2')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Player 2 wins' })).toBeVisible();
  await chooseByKnob(button(page, 'Rematch'), turn);
  await expect(page.getByRole('timer')).toBeVisible();
});

test('a resting knob chooses nothing, and a turned one leaves the focus with the keyboard', async ({
  launch,
  knobs,
}) => {
  const page = await launch(['--port', knobs.port]);
  await expect(page.getByText('Connected')).toBeVisible();
  await page.waitForTimeout(2500);
  await expect(card(page, 'Duel')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await knobs.turn(page, 0, 1);
  await expect(page.getByRole('meter', { name: 'Knob 1' })).toHaveAttribute('aria-valuenow', '100');
  await page.waitForTimeout(2000);
  await expect(card(page, 'Pocket')).toBeFocused();
});

test('a cabinet finds a box that is plugged in late, and drops an abandoned match', async ({
  launch,
  plugBox,
  setUp,
  dataDir,
}) => {
  const box = await plugBox('rallybox');
  await box.unplug();
  await setUp({ cabinet: { enabled: true, idleSeconds: 5, winningScore: 21 } }, { port: { path: box.path } });
  const page = await launch();
  const turn = (position) => box.turn(0, position);
  await expect(page.getByText(box.path)).toBeVisible();
  await box.plug();
  await wake(page, turn);
  await chooseByKnob(card(page, 'Neon'), turn);
  await chooseByKnob(card(page, 'Singles'), turn);
  await chooseByKnob(card(page, 'Gentle'), turn);
  await expect(page.getByRole('timer', { name: 'Still there?' })).toBeVisible();
  await expect(invitation(page)).toBeVisible();
  await expect(readFile(join(dataDir, 'history.jsonl'))).rejects.toThrow('ENOENT');
});

test('a cabinet outlasts a reload, and stores no match that nobody touched', async ({
  launch,
  setUp,
  dataDir,
}) => {
  await setUp({ speed: 2 });
  const page = await launch();
  await button(page, 'Settings').click();
  await button(page, 'Run as a cabinet now').press('Enter');
  await expect(invitation(page)).toBeVisible();
  await page.reload();
  await expect(invitation(page)).toBeVisible();
  await page.keyboard.press('Enter');
  for (const name of ['Solo', 'Classic']) await card(page, name).press('Enter');
  await expect(button(page, 'Rematch')).toBeVisible();
  await expect(readFile(join(dataDir, 'history.jsonl'))).rejects.toThrow('ENOENT');

  await page.keyboard.press('Control+Shift+X');
  await expect(button(page, 'Settings')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Settings')).toBeVisible();
});
