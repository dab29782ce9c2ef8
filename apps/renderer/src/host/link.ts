import { dispatch, type Handlers, HEARTBEAT_MS, type Hello, SAMPLE_WINDOW, ToPage } from '@rallybox/contract';
import { findGame } from '@rallybox/engine';
import { takeSample } from '../input/knobs.ts';
import { arrangeMatch } from '../play/flow.ts';
import { getState, setState, show } from '../store.ts';
import { confirmSaved, resendUnconfirmed } from './saves.ts';
import { flushOutbox, openWire, send } from './wire.ts';

function greet(hello: Hello): void {
  const isFirst = getState().hello === null;
  const { preferences } = hello;
  setState({ hello, preferences, connection: 'online', ...(isFirst && { cabinet: hello.cabinet }) });
  if (!isFirst) return;
  const game = findGame(hello.game ?? '');
  if (game) arrangeMatch(game);
  else if (hello.cabinet) show({ name: 'attract' });
}

const handlers: Handlers<ToPage> = {
  hello: greet,
  replaced() {
    setState({ connection: 'replaced', play: null, cabinet: false });
    takeSample(null);
  },
  notice: ({ topic, text }) => setState({ notices: { ...getState().notices, [topic]: text } }),
  ports: ({ ports }) => setState({ ports }),
  box({ box }) {
    if (box.status.state !== 'connected') takeSample(null);
    setState({ box });
  },
  sample({ serial, sample }) {
    if (serial % (SAMPLE_WINDOW / 2) === 0) send({ type: 'samples-seen', serial });
    takeSample(sample);
  },
  diagnostics: ({ diagnostics }) => setState({ diagnostics }),
  calibration: ({ step }) => setState({ calibration: step }),
  'flash-progress': ({ progress }) => setState({ flash: progress }),
  'match-saved': ({ id }) => confirmSaved(id),
  'high-scores': ({ tables }) => setState({ highScores: tables }),
  history: ({ view }) => setState({ history: view }),
};

export function linkToHost(): void {
  openWire({
    onOpen() {
      resendUnconfirmed();
      flushOutbox();
      send({ type: 'ready' });
      send({ type: 'heartbeat' });
    },
    onMessage: (message) => dispatch(handlers, ToPage.parse(message)),
    onClose() {
      if (getState().connection === 'replaced') return false;
      setState({ connection: 'offline' });
      takeSample(null);
      return true;
    },
  });
  setInterval(() => getState().connection === 'online' && send({ type: 'heartbeat' }), HEARTBEAT_MS);
}
