import type { DesktopWire, ToHost } from '@rallybox/contract';

declare global {
  interface Window {
    rallybox?: DesktopWire;
  }
}

const RECONNECT_MS = 500;

export interface WireEvents {
  onOpen(): void;
  onMessage(message: unknown): void;
  /** Returns whether to connect again. */
  onClose(): boolean;
}

let deliver: ((message: ToHost) => void) | null = null;
const outbox: ToHost[] = [];

/** While the connection is down, a message waits for it. */
export function send(message: ToHost): void {
  if (deliver) deliver(message);
  else outbox.push(message);
}

export function flushOutbox(): void {
  for (const message of outbox.splice(0)) send(message);
}

export function openWire(events: WireEvents): void {
  if (window.rallybox) {
    window.rallybox.listen(events.onMessage);
    deliver = window.rallybox.send;
    events.onOpen();
    return;
  }
  const socket = new WebSocket(`ws://${location.host}/${location.search}`);
  socket.onopen = () => {
    deliver = (message) => socket.send(JSON.stringify(message));
    events.onOpen();
  };
  socket.onmessage = ({ data }) => events.onMessage(JSON.parse(data));
  socket.onclose = () => {
    deliver = null;
    if (events.onClose()) setTimeout(() => openWire(events), RECONNECT_MS);
  };
}
