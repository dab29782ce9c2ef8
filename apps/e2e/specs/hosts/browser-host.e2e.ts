import { on, once } from 'node:events';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { createConnection } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { expect, test } from '../../src/fixtures.ts';
import { madeUpMatch, writeHistory } from '../../src/history.ts';
import { runCommand, startBrowserHost, startCommand } from '../../src/launch.ts';
import { button, card, courtShown, expectDuelPaddles, score, turnSimulatedKnob } from '../../src/screen.ts';

async function connect(address, options = {}) {
  const socket = new WebSocket(address, { origin: new URL(address).origin, ...options });
  await once(socket, 'open');
  return socket;
}

async function greeting(socket) {
  socket.send('{"type":"ready"}');
  for await (const [data] of on(socket, 'message'))
    if (JSON.parse(data).type === 'hello') return JSON.parse(data);
}

test('only the printed address, from its own origin, is let in', async ({ dataDir }) => {
  const host = await startBrowserHost(['--data-dir', dataDir]);
  const { origin, port } = new URL(host.address);
  const statusOf = async (url, headers) =>
    (await once(get(url, { headers }), 'response'))[0].resume().statusCode;
  expect(host.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}$/);
  expect(await statusOf(host.address)).toBe(200);
  expect(await statusOf(origin)).toBe(403);
  expect(await statusOf(host.address, { host: `rebound.test:${port}` })).toBe(403);
  await expect(connect(`${origin}/?token=${'x'.repeat(32)}`)).rejects.toThrow('401');
  await expect(connect(host.address, { origin: 'http://other.test' })).rejects.toThrow('401');
  await expect(connect(host.address, { origin: undefined })).rejects.toThrow('401');

  for (const [text, code] of [
    ['x'.repeat(70_000), 1009],
    ['{', 1007],
  ]) {
    const socket = await connect(host.address);
    socket.send(text);
    expect((await once(socket, 'close'))[0]).toBe(code);
  }
  const socket = await connect(host.address);
  socket.send('{"type":"choose-port","path":7}');
  expect((await greeting(socket)).host).toBe('browser');
  await host.stop();
  expect(await readFile(join(dataDir, 'rallybox.log'), 'utf8')).toContain('Refused a message');
});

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

test('a start at login that fails is switched off again', async ({ page, dataDir }) => {
  await writeFile(join(dataDir, 'autostart'), 'a file where the folder should be');
  const host = await startBrowserHost(['--data-dir', dataDir], { XDG_CONFIG_HOME: dataDir });
  await page.goto(host.address);
  await button(page, 'Settings').click();
  await page.getByLabel('Start at login').click();
  await expect(page.getByRole('alert')).toContainText('Cannot change the start at login');
  await expect(page.getByLabel('Start at login')).not.toBeChecked();
  await host.stop();
});

test('the court is desynchronized, and comes back so after its WebGL context is lost for good', async ({
  page,
  dataDir,
}) => {
  const host = await startBrowserHost(['--data-dir', dataDir, '--game', 'duel']);
  // Software WebGL is passed off as a GPU, or the court would not use it.
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    const { getParameter } = WebGL2RenderingContext.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return getContext.call(this, type, { ...options, failIfMajorPerformanceCaveat: false });
    };
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'GPU' : getParameter.call(this, name);
    };
  });
  await page.goto(host.address);
  await expectDuelPaddles(page, 0.5, 0.5);
  const attributes = (type) =>
    page.locator('canvas').evaluate((canvas, type) => canvas.getContext(type).getContextAttributes(), type);
  const lowLatency = { desynchronized: true, alpha: false };
  expect(await attributes('webgl2')).toMatchObject({ ...lowLatency, preserveDrawingBuffer: true });
  await page
    .locator('canvas')
    .evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await page.keyboard.down('KeyZ');
  await expectDuelPaddles(page, 1, 0.5);
  expect(await attributes('2d')).toMatchObject(lowLatency);
  await host.stop();
});

test("a card's picture that cannot be painted holds up no other", async ({ page, dataDir }) => {
  const host = await startBrowserHost(['--data-dir', dataDir]);
  await page.addInitScript(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = () => {
      HTMLCanvasElement.prototype.toDataURL = toDataURL;
      throw new Error('No memory');
    };
  });
  await page.goto(host.address);
  await expect(card(page, 'Bricks').locator('img')).toHaveAttribute('src', /^data:/);
  await expect(card(page, 'Neon').locator('img')).not.toHaveAttribute('src');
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

test("the player's own browser is given an address that works once", async ({ dataDir }) => {
  test.skip(process.platform !== 'linux', 'needs a shell script to stand for the browser');
  const [browser, opened] = [join(dataDir, 'browser'), join(dataDir, 'opened')];
  await writeFile(browser, `#!/bin/sh\necho "$1" > '${opened}'\n`, { mode: 0o755 });
  const env = { BROWSER: browser, XDG_CURRENT_DESKTOP: 'X-Generic', DISPLAY: '', WAYLAND_DISPLAY: '' };
  const host = await startCommand(['--browser', '--data-dir', dataDir], env);
  await expect.poll(() => readFile(opened, 'utf8').catch(() => '')).toMatch(/^http:[^?]+\n$/);
  const address = await readFile(opened, 'utf8');
  expect([(await fetch(address)).url, (await fetch(address)).status]).toEqual([host.address, 404]);
  await host.stop();
});

test('clients that never read cost the host little', async ({ dataDir }) => {
  test.skip(process.platform !== 'linux', 'needs /proc');
  await writeHistory(dataDir, 100);
  const host = await startBrowserHost(['--data-dir', dataDir]);
  const { host: authority, port } = new URL(host.address);
  const [, script] = /src="\.(.*?\.js)"/.exec(await (await fetch(host.address)).text());
  const client = createConnection(port, '127.0.0.1').on('error', () => {});
  client.write(`GET ${script} HTTP/1.1\r\nHost: ${authority}\r\n\r\n`.repeat(800));

  const socket = await connect(host.address);
  socket.on('error', () => {}).pause();
  const query = JSON.stringify({ type: 'query-history', query: { game: null, offset: 0 } });
  while (socket.readyState === WebSocket.OPEN) {
    for (let count = 0; count < 50; count++) socket.send(query);
    await delay(50);
  }
  const [, peakKb] = /VmHWM:\s+(\d+)/.exec(await readFile(`/proc/${host.process.pid}/status`, 'utf8'));
  expect(peakKb / 1024).toBeLessThan(150);
  client.destroy();
  await host.stop();
});

test('a start at login follows the cabinet switch, not how this run was started', async ({ dataDir }) => {
  test.skip(process.platform !== 'linux', 'needs a Linux desktop entry');
  const folder = join(dataDir, 'my "data"');
  const host = await startBrowserHost(['--kiosk', '--data-dir', folder], { XDG_CONFIG_HOME: dataDir });
  const socket = await connect(host.address);
  socket.send(JSON.stringify({ type: 'set-preferences', preferences: { cabinet: { startAtLogin: true } } }));
  const entry = () => readFile(join(dataDir, 'autostart/rallybox.desktop'), 'utf8').catch(() => '');
  await expect.poll(entry).toMatch(/ "--browser" "--data-dir=file:[^\s"]+"\n$/);
  const argument = /--data-dir=[^"]+/.exec(await entry())[0].replaceAll('%%', '%');
  expect((await runCommand(['--browser', '--no-open', argument])).stderr).toContain(`folder ${folder}.`);
  await host.stop();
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
