import type { ReactNode } from 'react';
import { deviceName, isKnob } from '../input/devices.ts';
import { type Play, useStore } from '../store.ts';
import { focusOnShow } from '../ui/focus-on-show.ts';
import { isEndless, quit, resume } from './flow.ts';

export function PausePanel({ play }: { play: Play }): ReactNode {
  const { lostDevice, score } = play;
  const hasKnob = useStore((state) => state.pluggedIn.some(isKnob));
  return (
    <section className="panel" role="dialog" aria-label="Paused">
      <h2>Paused</h2>
      <p className="score">{score.join(' : ')}</p>
      {lostDevice ? (
        <p>
          {isKnob(lostDevice) && !hasKnob ? 'The box' : deviceName(lostDevice)} is not answering. Plug it in
          again to play on.
        </p>
      ) : (
        hasKnob && <p>Turn a knob to the middle and hold it to play on.</p>
      )}
      <div className={lostDevice ? 'row for-keys' : 'row'}>
        <button type="button" className="primary" data-knob data-back ref={focusOnShow} onClick={resume}>
          {lostDevice ? 'Use the keyboard' : 'Resume'}
        </button>
        <button type="button" className="for-keys" onClick={() => quit(play)}>
          {isEndless(play) ? 'End match' : 'Quit match'}
        </button>
      </div>
    </section>
  );
}
