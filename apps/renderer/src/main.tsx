import './no-eval.ts';
import '@fontsource-variable/oxanium';
import './styles/room.css';
import './styles/controls.css';
import './styles/title.css';
import './styles/play.css';
import './styles/screens.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { linkToHost } from './host/link.ts';
import { send } from './host/wire.ts';
import { trackFocus } from './input/focus.ts';
import { watchGamepads } from './input/gamepad-menus.ts';
import { watchKeyboard } from './input/keyboard.ts';
import { steerMenusByKnob } from './input/knob-menus.ts';
import { watchPointer } from './input/pointer.ts';
import { followDevices } from './play/hot-seats.ts';

const RELOAD_AFTER_ERROR_MS = 3000;

const report = (error: unknown): void =>
  send({ type: 'log', text: String(error instanceof Error ? error.stack : error).slice(0, 2000) });

addEventListener('unhandledrejection', ({ reason }) => report(reason));
addEventListener('error', ({ error, message }) => {
  report(error ?? message);
  // The game loop or the menus have stopped, and there may be nobody here to reload.
  if (error) setTimeout(() => location.reload(), RELOAD_AFTER_ERROR_MS);
});

linkToHost();
trackFocus();
watchKeyboard();
watchPointer();
watchGamepads();
steerMenusByKnob();
followDevices();
createRoot(document.querySelector('#room') as Element).render(<App />);
