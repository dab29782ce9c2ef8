import { on, once } from 'node:events';
import type { Hello } from '@rallybox/contract';
import { type ClientOptions, WebSocket } from 'ws';

/** Opens the browser host's socket, as its page does. */
export async function connect(address: string, options: ClientOptions = {}): Promise<WebSocket> {
  const socket = new WebSocket(address, { origin: new URL(address).origin, ...options });
  await once(socket, 'open');
  return socket;
}

export async function greeting(socket: WebSocket): Promise<Hello | undefined> {
  socket.send('{"type":"ready"}');
  for await (const [data] of on(socket, 'message'))
    if (JSON.parse(data).type === 'hello') return JSON.parse(data);
}
