import { readFile, stat, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from '../../src/fixtures.ts';
import { madeUpMatch } from '../../src/history.ts';
import { runCommand, startBrowserHost, startCommand } from '../../src/launch.ts';
import { button, courtShown, expectDuelPaddles, score, turnSimulatedKnob } from '../../src/screen.ts';
import { connect, greeting } from '../../src/socket.ts';

test('a reload keeps working, a second tab takes over, and Ctrl-C frees the port', async ({
  context,
  plugBox,
  dataDir,
}) => {
  const box = await plugBox('SerialCallResponse');
  const host = await startBrowserHost(['--data-dir', dataDir, '--port', box.path, '--game', 'duel']);
  const [page, other] = [await context.newPage(), await context.newPage()];
  box.turn(0, 0.1);
  await other.goto(host.address);
  await expectDuelPaddles(other, 0.1);
  await page.goto(host.address);
  await expect(other.getByRole('alert')).toContainText('open in another window');
  await page.reload();
  await expectDuelPaddles(page, 0.1);

  const second = await runCommand(['--browser', '--no-open', '--data-dir', dataDir]);
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^rallybox: .*already running.*\n$/),
  });
  const probe = ['probe', '--port', box.path, '--seconds', '3', '--data-dir', dataDir];
  expect((await runCommand(probe)).stdout).toMatch(/busy|in use/i);
  expect(await host.stop()).toBe(0);
  expect((await runCommand(probe)).stdout).toContain('Knob 1 [#...........] 0.');
});

test('a match that ends while the host is down is saved by the next one', async ({
  page,
  dataDir,
  setUp,
}) => {
  await setUp({ winningScore: 1 });
  const first = await startBrowserHost(['--data-dir', dataDir, '--game', 'wide']);
  const heard = [];
  page.on('request', (request) => heard.push(request.url()));
  page.on('websocket', (socket) => heard.push(socket.url()));
  await page.goto(first.address);
  await button(page, 'Start').click();
  await page.keyboard.down('KeyS');
  first.process.kill('SIGKILL');
  await expect(page.getByRole('alert')).toContainText('not answering');
  await expect(score(page)).toHaveText('0 : 1');

  const host = await startBrowserHost(['--data-dir', dataDir]);
  await button(page, 'Games').click();
  await button(page, 'History').click();
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(page.getByRole('alert', { includeHidden: true })).toBeEmpty();
  // What a stranger on the port could have heard does not open the new host.
  expect(heard.filter((url) => url.includes(new URL(host.address).search))).toEqual([host.address]);
  const oldSocket = heard.find((url) => url.startsWith('ws:'));
  await expect(connect(oldSocket.replace('ws:', 'http:'))).rejects.toThrow('401');

  // A tab that comes back late saves its match, and leaves the game to this one.
  const late = await connect(`${host.address}&again`);
  late.send(JSON.stringify({ type: 'save-match', match: madeUpMatch(0, 1) }));
  await expect
    .poll(async () => (await readFile(join(dataDir, 'history.jsonl'), 'utf8')).split('\n'))
    .toHaveLength(3);
  await expect(page.getByRole('alert', { includeHidden: true })).toBeEmpty();
  await host.stop();
});

test('a match pauses while the host is stalled, and goes on after it', async ({ page, dataDir }) => {
  test.skip(process.platform === 'win32', 'needs SIGSTOP');
  const host = await startBrowserHost(['--data-dir', dataDir, '--port', 'simulated', '--game', 'duel']);
  await page.goto(host.address);
  await courtShown(page);
  await turnSimulatedKnob(page, 0, 1);
  await expectDuelPaddles(page, 1);
  await button(page, 'Start').click();
  host.process.kill('SIGSTOP');
  await expect(page.getByRole('dialog', { name: 'Paused' }))
    .toBeVisible({ timeout: 5000 })
    .finally(() => host.process.kill('SIGCONT'));
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeHidden();
  await expect(page.getByRole('alert', { includeHidden: true })).toBeEmpty();
  await host.stop();
});

test("a cabinet's browser is replaced when its page falls silent", async ({ page, dataDir }) => {
  test.skip(process.platform === 'win32', 'needs a shell script to stand for the browser');
  const launches = () =>
    readFile(join(dataDir, 'launches'), 'utf8').then(
      (text) => text.trim().split('\n'),
      () => [],
    );
  await writeFile(
    join(dataDir, 'chromium'),
    `#!/bin/sh\necho "$@" >> '${dataDir}/launches'\nexec sleep 60\n`,
    { mode: 0o755 },
  );
  const host = await startCommand(['--browser', '--kiosk', '--data-dir', dataDir], {
    PATH: dataDir + delimiter + process.env.PATH,
  });
  await expect.poll(launches).toEqual([expect.stringMatching(/^--kiosk .* file:\S+$/)]);
  const [commandLine] = await launches();
  const startPage = new URL(commandLine.split(' ').at(-1));
  expect(commandLine).not.toContain(new URL(host.address).searchParams.get('token'));
  expect((await stat(startPage)).mode & 0o777).toBe(0o600);
  await page.goto(startPage.href);
  await expect(page.getByText('Turn a knob to play')).toBeVisible();
  await page.close();
  await expect.poll(launches).toHaveLength(2);
  expect(await host.stop()).toBe(0);
});

/** Each costs a launch of the host. */
const KILLS = process.env.RALLYBOX_FULL_TESTS ? 100 : 12;

for (const lane of [1, 2]) {
  test(`${KILLS} kills in mid-save lose no confirmed match and no settings (${lane} of 2)`, async ({
    dataDir,
  }) => {
    test.slow();
    const confirmed = [];
    let [idleSeconds, oldest] = [30, 30];
    for (let kill = 0; kill <= KILLS; kill++) {
      const host = await startBrowserHost(['--data-dir', dataDir]);
      const socket = await connect(host.address);
      const send = (message) => socket.send(JSON.stringify(message));
      socket.on('error', () => {});
      const { preferences } = await greeting(socket);
      expect([oldest, idleSeconds]).toContain(preferences.cabinet.idleSeconds);
      expect(preferences.speed).toBe(preferences.cabinet.idleSeconds === 30 ? 1 : 2);
      [oldest, idleSeconds] = [preferences.cabinet.idleSeconds, 100 + kill];

      const save = () => {
        const seats = [{ device: 'keys', paddleScale: 1 }];
        const match = { endedAtMs: 0, game: 'solo', variant: 'classic', seats, score: [1], longestRally: 1 };
        send({ type: 'save-match', match: { ...match, id: crypto.randomUUID(), durationMs: 1, speed: 1 } });
        send({ type: 'set-preferences', preferences: { speed: 2, cabinet: { idleSeconds } } });
      };
      socket.on('message', (data) => {
        const { type, id } = JSON.parse(data);
        if (type === 'match-saved' && confirmed.push(id)) save();
      });
      save();
      await delay(5 + ((kill * 7919 * lane) % 41));
      host.process.kill('SIGKILL');
      await host.stop();
    }
    const history = await readFile(join(dataDir, 'history.jsonl'), 'utf8');
    const stored = new Set(
      history
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line).match.id),
    );
    expect(confirmed.length).toBeGreaterThan(0);
    expect(confirmed.filter((id) => !stored.has(id))).toEqual([]);
  });
}
