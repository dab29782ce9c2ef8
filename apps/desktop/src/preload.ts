import type { DesktopWire } from '@rallybox/contract';
import { contextBridge, ipcRenderer } from 'electron';
import { CHANNEL } from './channel.ts';

const wire: DesktopWire = {
  send: (message) => ipcRenderer.send(CHANNEL, message),
  // The event is kept back: it would hand the page ipcRenderer itself.
  listen: (onMessage) => void ipcRenderer.on(CHANNEL, (_event, message) => onMessage(message)),
};

contextBridge.exposeInMainWorld('rallybox', wire);
