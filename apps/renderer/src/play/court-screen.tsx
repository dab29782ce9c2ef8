import { isComputer } from '@rallybox/contract';
import type { ReactNode } from 'react';
import { deviceName, isKnob } from '../input/devices.ts';
import { keyName } from '../input/keyboard.ts';
import { type Play, useStore } from '../store.ts';
import { Countdown } from '../ui/countdown.tsx';
import { KnobHint } from '../ui/page.tsx';
import { beginPlay, pause } from './flow.ts';
import { GameOver } from './game-over.tsx';
import { PausePanel } from './pause-panel.tsx';
import { SeatDock } from './seat-dock.tsx';
import { keysOf, seatName } from './seats.ts';
import { Stage } from './stage.tsx';

function SeatLegend({ play }: { play: Play }): ReactNode {
  const { variant, devices, seats, mode } = play;
  const hasSpareKnob = useStore(({ pluggedIn }) =>
    pluggedIn.some((device) => isKnob(device) && !devices.includes(device)),
  );
  const canJoin = mode === 'walk-up' && hasSpareKnob && devices.some(isComputer);
  return (
    <>
      {variant.seats.map((seat, index) => {
        const device = devices[index] ?? 'keys';
        const name = seatName(index, devices.length);
        const keys = device === 'keys' || device === 'mouse' ? keysOf(seat, seats[index]) : [];
        return (
          <span key={name} className={`legend side-${index % 2}`}>
            <b>{name}</b> {device !== 'keys' && deviceName(device)}
            {keys.map((code) => (
              <kbd key={code}>{keyName(code)}</kbd>
            ))}
          </span>
        );
      })}
      {canJoin && <span>Turn another knob to join</span>}
    </>
  );
}

export function CourtScreen({ play }: { play: Play }): ReactNode {
  const { game, phase, score } = play;
  return (
    <main className="court-screen">
      <h1 className="unseen">{game.name}</h1>
      <output className="unseen" aria-label="Score">
        {score.join(' : ')}
      </output>
      <Stage onPress={phase === 'waiting' ? beginPlay : undefined}>
        {phase === 'countdown' && <Countdown title="Get ready" seconds={3} onDone={beginPlay} />}
        {phase === 'paused' && <PausePanel play={play} />}
        {play.result && <GameOver play={play} {...play.result} />}
      </Stage>
      {phase === 'waiting' && <SeatDock play={play} />}
      <footer className="hints">
        {phase === 'over' ? <KnobHint /> : <SeatLegend play={play} />}
        {phase === 'waiting' ? (
          <span className="for-keys">
            <kbd>Space</kbd> Start <kbd>Tab</kbd> Seats <kbd>Esc</kbd> Games
          </span>
        ) : phase === 'paused' || phase === 'over' ? (
          <span className="for-keys">
            <kbd>Arrows</kbd> Move <kbd>Enter</kbd> Choose
          </span>
        ) : (
          <button type="button" className="quiet for-keys" data-back data-pause onClick={() => pause()}>
            <kbd>Esc</kbd> Pause
          </button>
        )}
      </footer>
    </main>
  );
}
