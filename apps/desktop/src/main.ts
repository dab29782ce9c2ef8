import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromiumProfileDir, createHost, resolveDataDir, setAutostartEntry } from '@rallybox/host';
import { checkLaunchFlags, LAUNCH_FLAGS, type LaunchFlags, WINDOW_OPEN_LINE } from '@rallybox/host/launch';
import { reasonOf } from '@rallybox/host/text';
import { app, dialog } from 'electron';
import { registerPageScheme, servePage } from './page-scheme.ts';
import { createGameWindow } from './window.ts';

const QUIT_TIMEOUT_MS = 3000;

function fail(error: unknown): void {
  console.error(reasonOf(error));
  // Run from source, the command that started us reports it, and opens the browser host.
  if (app.isPackaged) dialog.showErrorBox('Rallybox cannot start', reasonOf(error));
  app.exit(1);
}

async function setStartAtLogin(launchArgs: string[] | null): Promise<void> {
  const args = [...(app.isPackaged ? [] : [app.getAppPath()]), ...(launchArgs ?? [])];
  if (process.platform === 'linux') {
    await setAutostartEntry(launchArgs && [process.env.APPIMAGE ?? process.execPath, ...args]);
  } else app.setLoginItemSettings({ openAtLogin: launchArgs !== null, args: args.map((arg) => `"${arg}"`) });
}

async function start(flags: LaunchFlags): Promise<void> {
  const assetsDir = join(app.getAppPath(), 'dist');
  servePage(assetsDir);
  const window = createGameWindow(assetsDir);
  app.on('second-instance', window.focus);

  const { setWindow, reloadPage } = window;
  const shell = { kind: 'desktop', setWindow, reloadPage, setStartAtLogin } as const;
  const host = await createHost({ version: app.getVersion(), assetsDir, flags, shell });
  app.once('before-quit', (event) => {
    event.preventDefault();
    void Promise.race([host.close(), delay(QUIT_TIMEOUT_MS)]).finally(() => app.quit());
  });

  await window.load(host);
  console.log(WINDOW_OPEN_LINE);
}

/** All of this must happen before `ready`, so nothing here is awaited. */
function prepare(): void {
  // Not strict: Chromium's own switches arrive here too.
  const flags = parseArgs({ args: process.argv.slice(1), options: LAUNCH_FLAGS, strict: false })
    .values as LaunchFlags;
  checkLaunchFlags(flags);

  app.setPath('userData', chromiumProfileDir(resolveDataDir(flags['data-dir']), 'electron'));
  if (!app.requestSingleInstanceLock()) {
    console.error('Rallybox is already running on this data folder. Its window is now in front.');
    app.quit();
    return;
  }
  registerPageScheme();
  app.on('window-all-closed', () => app.quit());
  app
    .whenReady()
    .then(() => start(flags))
    .catch(fail);
}

try {
  prepare();
} catch (error) {
  fail(error);
}
