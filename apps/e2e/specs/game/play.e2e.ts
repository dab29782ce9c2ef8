import { expect, test } from '../../src/fixtures.ts';
import {
  button,
  card,
  courtShown,
  duelPaddle,
  expectDuelPaddles,
  framesDrawn,
  score,
} from '../../src/screen.ts';

const drawnPaddles = async (page) => (await framesDrawn(page, 100)).at(-1)?.positions;

for (const [game, keys, seats] of [
  ['Duel', ['KeyA', 'ArrowUp'], [0, 1]],
  ['Pocket', ['ArrowUp'], [0]],
  ['Wide', ['KeyW', 'ArrowUp'], [0, 1]],
  ['1972', ['KeyW'], [0]],
  ['Neon', ['KeyW'], [0]],
]) {
  test(`${game} is played by keys as far as a score`, async ({ launch }) => {
    const page = await launch();
    await card(page, game).click();
    await courtShown(page);
    await page.keyboard.press('Space');
    for (const key of keys) await page.keyboard.down(key);
    for (const seat of seats) await expect.poll(async () => (await drawnPaddles(page))?.[seat]).toBe(0);
    await expect(score(page)).toHaveText(/[1-9]/, { timeout: 60_000 });
  });
}

test('Applet: a mouse press puts the paddle there, and the Android scores', async ({ launch }) => {
  const page = await launch(['--game', 'Applet']);
  await page.keyboard.press('Space');
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  await page.mouse.move(x + width / 2, y + height - 2);
  await expect.poll(async () => (await drawnPaddles(page))?.[1]).toBe(0.5);
  await page.mouse.click(x + width / 2, y + 2);
  await expect.poll(async () => (await drawnPaddles(page))?.[1]).toBe(0);
  await expect(score(page)).toHaveText(/[1-9] : 0/);
});

test('Solo: a click starts it, a return scores, and the record is signed, listed and deleted', async ({
  launch,
}) => {
  const page = await launch(['--game', 'solo']);
  await page.locator('canvas').click();
  await expect(score(page)).toHaveText('1');
  await page.keyboard.down('ArrowRight');
  const over = page.getByRole('dialog', { name: 'Game over' });
  await expect(over).toContainText(/New record.*High score: 1/);
  await page.keyboard.type('é-vx');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('1');
  await page.keyboard.press('Enter');
  await button(over, 'Games').click();
  await card(page, 'High scores').click();
  await button(page, 'Solo Classic').click();
  await expect(page.getByRole('row').nth(1)).toContainText('1EV11');
  await button(page, /^Delete the Solo/).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('No high score in Solo Classic')).toBeVisible();
});

test('keys are physical, and releasing one leaves the other working', async ({ launch }) => {
  const page = await launch(['--game', 'duel']);
  await expectDuelPaddles(page, 0.5, 0.5);
  const send = (type, code, key) => page.locator('body').dispatchEvent(type, { code, key });
  await send('keydown', 'KeyA', 'Q');
  await send('keydown', 'KeyZ', 'W');
  await send('keyup', 'KeyA', 'Q');
  await page.keyboard.down('ArrowUp');
  await expectDuelPaddles(page, 1, 0);
});

test('losing focus pauses, releases the keys and stops drawing', async ({ launch }) => {
  const page = await launch(['--game', 'duel']);
  await courtShown(page);
  await expect.poll(() => framesDrawn(page, 300), 'a still court draws nothing').toEqual([]);
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyZ' }));
    dispatchEvent(new Event('blur'));
  });
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect.poll(() => framesDrawn(page, 300)).toEqual([]);
  await page.keyboard.press('Enter');
  expect((await framesDrawn(page, 500)).at(-1).positions).toEqual([0.5, 0.5]);
});

test('seats are remembered, and a handicapped endless match enters only the history', async ({
  launch,
  setUp,
}) => {
  await setUp({ winningScore: 'endless', speed: 2 });
  let page = await launch(['--game', 'wide']);
  await page.getByLabel('Right', { exact: true }).selectOption('Computer, level 5');
  await page.getByLabel('Left paddle length').selectOption('150%');
  page = await launch(['--game', 'wide']);
  await expect(page.getByText('Endless · not for high scores')).toBeVisible();
  await courtShown(page);
  await button(page, 'Start').click();
  await page.waitForTimeout(4000);
  await page.keyboard.press('Escape');
  await button(page, 'End match').click();
  await expect(page.getByRole('dialog', { name: 'Game over' })).toContainText(
    /Longest rally: [1-9].*High score: 0/,
  );
  await button(page, 'Games').click();
  await button(page, 'History').click();
  await expect(page.getByRole('row').nth(1)).toContainText('Keys (150%) v Computer, level 5, speed 200%');
});

test('the mouse paddle follows the pointer, and stays put when it leaves the window', async ({ launch }) => {
  const page = await launch(['--game', 'duel']);
  await page.getByLabel('Left', { exact: true }).selectOption('Mouse');
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  await page.mouse.move(x + width / 2, y + height / 3);
  await expectDuelPaddles(page, 0.25);
  for (const type of ['pointerout', 'pointerleave', 'mouseleave'])
    await page.locator('html').dispatchEvent(type);
  await page.waitForTimeout(300);
  expect(await duelPaddle(page, 0)).toBeCloseTo(0.25, 1);
});

test('a gamepad hot-plugs, works the menus, and steers by speed or by position', async ({ launch }) => {
  const page = await launch();
  // Chromium cannot be given a real gamepad here.
  const setPad = async (axes, pressed = -1) => {
    await page.evaluate(
      ([axes, pressed]) => {
        const wasThere = navigator.getGamepads()[0];
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
        navigator.getGamepads = () => [axes && { index: 0, id: 'Pad <b>1</b>', axes, buttons }];
        if (!wasThere || !axes) dispatchEvent(new Event(axes ? 'gamepadconnected' : 'gamepaddisconnected'));
      },
      [axes, pressed],
    );
    await page.waitForTimeout(200);
  };
  const rest = [0.05, -0.05, 3.29];
  const tap = async (index) => {
    await setPad(rest, index);
    await setPad(rest);
  };
  await setPad(rest);
  await page.getByRole('combobox', { name: 'Port' }).focus();
  for (const index of [0, 12]) await tap(index);
  await expect(page.getByRole('option', { selected: true })).toHaveText(/Simulated box/);
  await tap(1);
  await expect(page.getByRole('listbox')).toBeHidden();
  await card(page, 'Duel').focus();
  await tap(15);
  await expect(card(page, 'Pocket')).toBeFocused();
  await setPad([-1, 0, 3.29]);
  await expect(card(page, 'Duel')).toBeFocused();
  await tap(0);
  await expectDuelPaddles(page, 0.5, 0.5);
  await setPad([0, 1, 3.29]);
  await expectDuelPaddles(page, 1, 0.5);
  await tap(1);

  await button(page, 'Settings').click();
  await page.getByLabel('Game speed').focus();
  for (const index of [0, 13, 15]) await tap(index);
  await expect(page.getByLabel('Game speed')).toHaveValue('1.25');
  await expect(page.getByLabel('Volume')).toHaveValue('0.65');
  await page.getByLabel('Pad <b>1</b>').click();
  await tap(1);
  await card(page, 'Duel').click();
  await setPad([-0.5, -0.05, 3.29]);
  await expectDuelPaddles(page, 0.25, 0.5);
  await tap(9);
  await setPad(null);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Gamepad 1 is not answering');
});
