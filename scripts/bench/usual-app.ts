import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Preferences, type ToPage } from '@rallybox/contract';
import { readPageFile } from '@rallybox/host';
import { SerialPort } from 'serialport';
import { WebSocketServer } from 'ws';
import type { Rig } from '../measure/rig.ts';
import { distDir } from '../project.ts';
import { createUsualHost } from './usual-host.ts';

/** Serves the real page, fed by the usual host code in place of Rallybox's. Returns its address. */
export async function serveUsualApp(rig: Rig, path: string, preferences: object): Promise<string> {
  const server = createServer(async ({ url = '/' }, response) => {
    const { status, headers, body } = await readPageFile(distDir, url);
    response.writeHead(status, headers).end(body);
  });
  const sockets = new WebSocketServer({ server });
  function send(message: ToPage): void {
    for (const socket of sockets.clients) socket.send(JSON.stringify(message));
  }
  const hello = { version: '', host: 'browser', game: 'duel', cabinet: false } as const;
  sockets.on('connection', () =>
    send({ type: 'hello', ...hello, preferences: Preferences.parse(preferences) }),
  );

  const port = new SerialPort({ path, baudRate: 9600 });
  function onSample(raw: number[]): void {
    const knobs = raw.map((value) => value / 255);
    const atMs = performance.timeOrigin + performance.now();
    send({ type: 'sample', serial: 1, sample: { atMs, raw, unsteadied: knobs, knobs, button: false } });
  }
  port.on(
    'data',
    createUsualHost((bytes) => port.write(bytes), onSample),
  );
  rig.onClose(() =>
    Promise.all([once(server.close(), 'close'), new Promise((resolve) => port.close(resolve))]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
