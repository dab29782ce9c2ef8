import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LANGUAGES } from '@rallybox/contract';
import { expect, test } from '../../src/fixtures.ts';
import { madeUpClub, madeUpPlayers, writeClub, writeHistory } from '../../src/history.ts';
import { runCommand } from '../../src/launch.ts';
import { layoutFaults } from '../../src/layout.ts';
import { button } from '../../src/screen.ts';

// Screens are measured at rest, and not in the middle of an animation.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const LONG_NAMES = ['WWWWWWWWWWWWWWWW', '山田太郎左衛門尉景元の孫の花子様', 'محمد عبد الله'];

async function choose(page, ...ids) {
  for (const id of ids) await page.locator(`[data-item="${id}"]`).dispatchEvent('click');
}

test('names typed at a party play a tournament that outlasts a restart, and stay text in the CSV', async ({
  launch,
  dataDir,
}) => {
  let page = await launch();
  await choose(page, 'party', 'bracket');
  for (const name of ['=1+1', '<b>李明</b>', 'Ada']) {
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
  }
  await choose(page, 'next', 'duel');
  const called = () => page.getByRole('region', { name: 'Next match' }).locator('.name').allTextContents();
  const [stays, leaves] = await called();
  await choose(page, 'referee');
  await button(page, leaves).click();
  const finalists = await called();
  expect([stays, leaves, ...finalists].filter((name) => name !== stays)).toHaveLength(2);

  const stored = async () => JSON.parse(await readFile(join(dataDir, 'players.json'), 'utf8'));
  await expect.poll(stored).toMatchObject({ tournament: { exits: [{}] } });
  await writeHistory(dataDir, 40, (await stored()).players);
  page = await launch();
  await expect(page.getByRole('heading', { name: 'Final' })).toBeVisible();
  expect(await called()).toEqual(finalists);

  await choose(page, 'back', 'players');
  await button(page, '=1+1').click();
  await choose(page, 'history');
  await button(page, 'Save as CSV').click();
  await expect(page.getByRole('alert')).toContainText('The matches are saved');
  const saved = (await readdir(dataDir)).find((name) => name.endsWith('.csv'));
  const { stdout } = await runCommand(['history', '--csv', '--player', '=1+1', '--data-dir', dataDir]);
  expect(await readFile(join(dataDir, saved), 'utf8')).toBe(stdout);
  const rows = stdout.trim().split('\r\n').slice(1);
  expect(rows.filter((row) => row.includes(",'=1+1,"))).toHaveLength(rows.length);
  expect(stdout).toContain('<b>李明</b>');
});

test("an exhibit shows its operator's words and logo, and refuses what is no logo", async ({
  launch,
  setUp,
  dataDir,
}) => {
  await setUp({ language: 'de', cabinet: { title: 'Museum', invitation: 'Hereinspaziert' } });
  await writeFile(join(dataDir, 'words.json'), '{ "DIE BESTEN": "Ruhmeshalle" }');
  const page = await launch();
  await choose(page, 'settings');
  const offer = (name, buffer) =>
    page.getByLabel('Logo', { exact: true }).setInputFiles({ name, buffer, mimeType: 'image/png' });
  await offer('notes.png', Buffer.from('Not a picture'));
  await expect(page.getByText('notes.png is not a picture')).toBeVisible();
  await offer('poster.png', Buffer.alloc(6 * 2 ** 20));
  await expect(page.getByText('poster.png is too large')).toBeVisible();
  await offer('logo.png', await page.screenshot({ clip: { x: 0, y: 0, width: 90, height: 30 } }));
  await button(page, 'Remove logo').waitFor();
  const overflow = await page.getByAltText('The logo').evaluate(async (image) => {
    await image.decode();
    const { scrollWidth, clientWidth } = image.closest('section');
    return scrollWidth - clientWidth;
  });
  expect(overflow).toBe(0);

  const cabinet = await launch(['--kiosk']);
  await expect(cabinet.locator('.logo img')).toHaveJSProperty('naturalWidth', 720);
  for (const text of ['Museum', 'Hereinspaziert', 'Ruhmeshalle'])
    await expect(cabinet.getByText(text)).toBeVisible();
});

test('a logo as detailed as a photograph is stored', async ({ launch, dataDir }) => {
  const page = await launch();
  await choose(page, 'settings');
  const noise = `<svg xmlns="http://www.w3.org/2000/svg" width="720" height="240">
    <filter id="f"><feTurbulence baseFrequency="0.7"/></filter><rect width="720" height="240" filter="url(#f)"/></svg>`;
  await page
    .getByLabel('Logo', { exact: true })
    .setInputFiles({ name: 'noise.svg', buffer: Buffer.from(noise), mimeType: 'image/svg+xml' });
  await expect(button(page, 'Remove logo')).toBeVisible();
  const widthPx = (await readFile(join(dataDir, 'logo.png'))).readUInt32BE(16);
  expect(widthPx).toBeGreaterThan(150);
});

/** The items that lead to each screen from the one before. */
const TOUR = [
  [],
  ['referee'],
  ['back', 'back'],
  ['ladder'],
  ['player-0'],
  ['back', 'daily', 'player-1'],
  ['back', 'party'],
  ['queue'],
  ['line-up'],
  ['next'],
  ['back', 'back', 'back', 'players', 'player-0'],
  ['more'],
  ['back', 'back', 'scores'],
];

/** German has the longest words. */
const TOURED = process.env.RALLYBOX_FULL_TESTS ? LANGUAGES : ['de'];

test(`no layout breaks in ${TOURED.join(', ')}, with 64 players and the longest names`, async ({
  launch,
  setUp,
  dataDir,
}) => {
  const players = madeUpPlayers(64, LONG_NAMES);
  await writeClub(dataDir, madeUpClub(players, 5));
  await writeHistory(dataDir, 15_000, players);
  await setUp({ cabinet: { todaysBest: true } });
  const page = await launch();
  for (const language of TOURED) {
    await choose(page, 'back', 'settings');
    await page.getByLabel('Language').selectOption(language);
    await choose(page, 'back', 'party', 'bracket');
    for (const ids of TOUR) {
      await choose(page, ...ids);
      for (const [width, height] of [
        [800, 600],
        [1280, 720],
      ]) {
        await page.setViewportSize({ width, height });
        expect.soft(await layoutFaults(page), `${language}, ${width} wide, after ${ids}`).toEqual([]);
      }
    }
  }
});
