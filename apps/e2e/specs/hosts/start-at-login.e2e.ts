import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../../src/fixtures.ts';
import { runCommand, startBrowserHost } from '../../src/launch.ts';
import { button } from '../../src/screen.ts';
import { connect } from '../../src/socket.ts';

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
