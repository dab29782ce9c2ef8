import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import {
  createHost,
  type Host,
  type HostOptions,
  readPageFile,
  resolveDataDir,
  setAutostartEntry,
} from '@rallybox/host';
import { reasonOf } from '@rallybox/host/text';
import { WebSocketServer } from 'ws';
import { createBrowserWindow } from './browsers.ts';

const MESSAGE_LIMIT_BYTES = 64 * 1024;

interface BrowserHostOptions extends Omit<HostOptions, 'shell'> {
  opensBrowser: boolean;
  /** Serves the page in place of the built one, for development. */
  servePage?: RequestListener;
}

export interface BrowserHost {
  address: string;
  close(): Promise<void>;
}

export async function startBrowserHost(options: BrowserHostOptions): Promise<BrowserHost> {
  const { assetsDir, opensBrowser, servePage } = options;
  const host: Host = await createHost({
    ...options,
    shell: {
      kind: 'browser',
      // Outside a cabinet, a silent page is a tab that its owner has closed or left.
      reloadPage: () => void (host.isCabinet() && openPage()),
      setStartAtLogin: (args) =>
        setAutostartEntry(args && [process.execPath, join(assetsDir, 'rallybox.js'), '--browser', ...args]),
    },
  });

  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const authority = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const origin = `http://${authority}`;
  const token = Buffer.from(randomBytes(24).toString('base64url'));
  const address = `${origin}/?token=${token}`;

  /** Host stops DNS rebinding, Origin stops other sites, and the token stops other users of this machine. */
  function admit({ url = '', headers }: IncomingMessage, isSocket: boolean): URL | null {
    const target = URL.parse(url, origin);
    if (!target || headers.host !== authority) return null;
    if (headers.origin === undefined ? isSocket : headers.origin !== origin) return null;
    const given = Buffer.from(target.searchParams.get('token') ?? '');
    const hasToken = given.length === token.length && timingSafeEqual(given, token);
    const isPage = target.pathname === '/' || target.pathname.endsWith('.html');
    return hasToken || !(isSocket || isPage) ? target : null;
  }

  server.on('request', async (request, response) => {
    const target = admit(request, false);
    if (!target) return response.writeHead(403).end('Open the whole address that Rallybox printed.');
    if (servePage) return servePage(request, response);
    const { status, headers, body } = await readPageFile(assetsDir, target.pathname);
    response.writeHead(status, headers).end(body);
  });

  const sockets = new WebSocketServer({
    server,
    maxPayload: MESSAGE_LIMIT_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => admit(req, true) !== null,
  });
  sockets.on('connection', (socket) => {
    const receive = host.connectPage((message) => socket.send(JSON.stringify(message)));
    socket.on('error', (error) => host.log(`The page's connection failed: ${error.message}`));
    socket.on('message', (data) => {
      try {
        receive(JSON.parse(String(data)));
      } catch {
        socket.close(1007, 'Not JSON');
      }
    });
  });

  const window = createBrowserWindow(address, resolveDataDir(options.flags['data-dir']));
  function openPage(): void {
    if (!opensBrowser) return;
    host.log('Opening the page');
    window.open(host.isCabinet()).catch((error) => console.error(`No browser opened (${reasonOf(error)}).`));
  }
  openPage();

  return {
    address,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await Promise.all([host.close(), window.close()]);
    },
  };
}
