import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import type * as Real from 'electron';
import { root } from '../launch.ts';
import type { FromMain, ToMain } from './electron.ts';

/** Chromium cannot be given a new scheme, so requests for this address are intercepted and passed to it. */
const ALIAS = 'http://rallybox.localhost/';

type Answer = Extract<FromMain, { type: 'response' }>;

export interface StandInApp {
  webPreferences: Real.WebPreferences;
  /** What the shell has asked of the window so far. */
  calls: string[];
  request(url: string): Promise<Answer>;
  tell(message: ToMain): void;
  /** Resolves with the exit code. */
  closeWindow(): Promise<number>;
}

/** Runs in the page. Like a sandboxed preload, the script can require `electron` and nothing else. */
function runPreload(source: string): void {
  const page = window as unknown as Record<string, unknown> & {
    toMain(channel: string, message: unknown): void;
  };
  const ipcRenderer: Partial<Real.IpcRenderer> = {
    send: (channel, message) => page.toMain(channel, message),
    on(channel, listener) {
      addEventListener(`ipc:${channel}`, (event) =>
        listener({} as Real.IpcRendererEvent, (event as CustomEvent).detail),
      );
      return ipcRenderer as Real.IpcRenderer;
    },
  };
  const contextBridge: Partial<Real.ContextBridge> = {
    exposeInMainWorld: (name, api) => Object.assign(page, { [name]: api }),
  };
  new Function('require', source)((name: string) =>
    name === 'electron' ? { ipcRenderer, contextBridge } : undefined,
  );
}

/** Starts an app folder's built main and preload bundles on the stand-in, with `page` as their window. */
export async function startOnStandIn(page: Page, appPath: string, args: string[]): Promise<StandInApp> {
  const main = fork(fileURLToPath(new URL('./main-process.ts', import.meta.url)), args, {
    cwd: root,
    execArgv: ['--import', 'tsx'],
    env: { ...process.env, STAND_IN_APP_PATH: appPath },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(main, 'exit').then(([code]) => code as number);
  const tell = (message: ToMain): void => void (main.connected && main.send(message));
  const answers: ((answer: Answer) => void)[] = [];
  const request = (url: string): Promise<Answer> =>
    new Promise((resolve) => tell({ type: 'request', id: answers.push(resolve) - 1, url }));
  const calls: string[] = [];

  const { url, webPreferences } = await new Promise<Extract<FromMain, { type: 'load' }>>(
    (resolve, reject) => {
      void exited.then(() => reject(new Error(`The app ended: ${calls.join()}`)));
      main.on('message', (message: FromMain) => {
        if (message.type === 'load') resolve(message);
        else if (message.type === 'response') answers[message.id]?.(message);
        else if (message.type === 'call') calls.push(message.name);
        else {
          page
            .evaluate(
              (ipc) => dispatchEvent(new CustomEvent(`ipc:${ipc.channel}`, { detail: ipc.message })),
              message,
            )
            // As in Electron, a message to a page that has gone is dropped.
            .catch(() => {});
        }
      });
    },
  );

  page.on('close', () => tell({ type: 'close-window' }));
  await page.route(`${ALIAS}**`, async (route) =>
    route.fulfill(await request(route.request().url().replace(ALIAS, url))),
  );
  await page.exposeFunction('toMain', (channel: string, message: unknown) =>
    tell({ type: 'ipc', url: page.url().replace(ALIAS, url), channel, message }),
  );
  await page.addInitScript(runPreload, await readFile(webPreferences.preload ?? '', 'utf8'));
  await page.goto(ALIAS);
  tell({ type: 'loaded' });
  return { webPreferences, calls, request, tell, closeWindow: () => page.close().then(() => exited) };
}
