// A stand-in for the `electron` module in the main process. It is not Electron: it passes what the built
// shell asks of it to the test, which plays the part of the window in real Chromium.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Real from 'electron';

export type FromMain =
  | { type: 'load'; url: string; webPreferences: Real.WebPreferences }
  | { type: 'send'; channel: string; message: unknown }
  | { type: 'response'; id: number; status: number; headers: Record<string, string>; body: Buffer }
  | { type: 'call'; name: string };

export type ToMain =
  | { type: 'request'; id: number; url: string }
  | { type: 'ipc'; url: string; channel: string; message: unknown }
  | { type: 'loaded' | 'crash' | 'close-window' };

const tell = (message: FromMain): void => void process.send?.(message);
const call = (name: string): void => tell({ type: 'call', name });

/** Checks each member against Electron's own declaration of it. */
const standIn = <Type>(members: Partial<Type>): Type & EventEmitter =>
  Object.assign(new EventEmitter(), members as Type & object);

const appPath = process.env.STAND_IN_APP_PATH as string;
const privileged = new Set<string>();
const schemes = new Map<string, Parameters<Real.Protocol['handle']>[1]>();
let isReady = false;
let isCrashed = false;

function demandReady(expected: boolean, what: string): void {
  if (isReady !== expected) throw new Error(`${what} must come ${expected ? 'after' : 'before'} ready`);
}

export const app = standIn<Real.App>({
  isPackaged: true,
  getAppPath: () => appPath,
  getVersion: () => JSON.parse(readFileSync(join(appPath, 'package.json'), 'utf8')).version,
  setPath: () => demandReady(false, 'setPath'),
  requestSingleInstanceLock: () => true,
  whenReady: () => new Promise((resolve) => app.once('ready', () => resolve())),
  exit: (code) => process.exit(code),
  quit() {
    const event = new Event('before-quit', { cancelable: true });
    app.emit('before-quit', event);
    if (!event.defaultPrevented) process.exit(0);
  },
});

/** As in Electron, `ready` waits for the main module to finish loading. */
export function becomeReady(): void {
  isReady = true;
  app.emit('ready');
}

export const protocol = standIn<Real.Protocol>({
  registerSchemesAsPrivileged(list) {
    demandReady(false, 'registerSchemesAsPrivileged');
    for (const { scheme, privileges } of list)
      if (privileges?.standard && privileges.secure) privileged.add(scheme);
  },
  handle(scheme, handler) {
    demandReady(true, 'protocol.handle');
    if (privileged.has(scheme)) schemes.set(`${scheme}:`, handler);
  },
});

export const ipcMain = standIn<Real.IpcMain>({});
export const dialog = standIn<Real.Dialog>({
  showErrorBox: (_title, content) => call(`error box: ${content}`),
});
export const Menu = standIn<typeof Real.Menu>({
  buildFromTemplate: () => standIn<Real.Menu>({}),
  setApplicationMenu() {},
});
export const powerSaveBlocker = standIn<Real.PowerSaveBlocker>({
  start(type) {
    call(type);
    return 0;
  },
  stop: () => true,
});

const webContents = standIn<Real.WebContents>({
  session: standIn<Real.Session>({ setPermissionCheckHandler() {}, setPermissionRequestHandler() {} }),
  setWindowOpenHandler() {},
  send: (channel, message) => tell({ type: 'send', channel, message }),
  isCrashed: () => isCrashed,
  forcefullyCrashRenderer: crash,
  reload() {
    isCrashed = false;
    call('reload');
  },
});

function crash(): void {
  isCrashed = true;
  webContents.emit('render-process-gone', {}, {
    reason: 'crashed',
    exitCode: 1,
  } satisfies Real.RenderProcessGoneDetails);
}

export function BrowserWindow({
  webPreferences = {},
}: Real.BrowserWindowConstructorOptions): Real.BrowserWindow {
  demandReady(true, 'new BrowserWindow');
  return standIn<Real.BrowserWindow>({
    webContents,
    isDestroyed: () => false,
    setKiosk: (flag) => call(`kiosk ${flag}`),
    setFullScreen: (flag) => call(`full screen ${flag}`),
    loadURL(url) {
      tell({ type: 'load', url, webPreferences });
      return new Promise((resolve) => webContents.once('did-finish-load', () => resolve()));
    },
  });
}

export async function receive(message: ToMain): Promise<void> {
  if (message.type === 'loaded') webContents.emit('did-finish-load');
  else if (message.type === 'crash') crash();
  else if (message.type === 'close-window') app.emit('window-all-closed');
  else if (message.type === 'ipc') {
    const senderFrame = standIn<Real.WebFrameMain>({ url: message.url });
    const event = standIn<Real.IpcMainEvent>({ sender: webContents, senderFrame });
    ipcMain.emit(message.channel, event, message.message);
  } else if (message.type === 'request') {
    const response =
      (await schemes.get(new URL(message.url).protocol)?.(new Request(message.url))) ?? Response.error();
    const body = Buffer.from(await response.arrayBuffer());
    const headers = Object.fromEntries(response.headers);
    tell({ type: 'response', id: message.id, status: response.status, headers, body });
  }
}
