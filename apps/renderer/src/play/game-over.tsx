import type { MatchRecord } from '@rallybox/contract';
import { type ReactNode, useEffect, useState } from 'react';
import { send } from '../host/wire.ts';
import { InitialsEntry } from '../scores/initials-entry.tsx';
import { highScoresOf, type Play, showTitle, useStore } from '../store.ts';
import { focusOnShow } from '../ui/focus-on-show.ts';
import { rematch } from './flow.ts';
import { sideNames } from './seats.ts';

/** Time to see the last point and let go, so that a late key or turn chooses nothing. */
const SHOW_AFTER_MS = 900;

function headline({ devices }: Play, [left = 0, right]: number[]): string {
  if (right === undefined) return 'Game over';
  return left === right ? 'A draw' : `${sideNames(devices)[left > right ? 0 : 1]} wins`;
}

export function GameOver(props: { play: Play; record: MatchRecord; place: number | null }): ReactNode {
  const { play, record, place } = props;
  const best = useStore((state) => highScoresOf(state, play.game, play.variant)[0]?.longestRally ?? 0);
  const [stage, setStage] = useState<'hidden' | 'signing' | 'leaving'>('hidden');
  useEffect(() => {
    const timer = setTimeout(() => setStage(place === null ? 'leaving' : 'signing'), SHOW_AFTER_MS);
    return () => clearTimeout(timer);
  }, [place]);
  if (stage === 'hidden') return null;

  function sign(initials: string | null): void {
    if (initials) send({ type: 'sign-match', id: record.id, initials });
    setStage('leaving');
  }

  return (
    <section className={place === 0 ? 'panel record' : 'panel'} role="dialog" aria-label="Game over">
      <h2>{headline(play, record.score)}</h2>
      <p className="score">{record.score.join(' : ')}</p>
      <p>
        {place !== null && (
          <strong>{place === 0 ? '★ New record! ★' : `Number ${place + 1} in the top ten`}</strong>
        )}
        {record.score.length > 1 && `Longest rally: ${record.longestRally} · `}
        High score: {best}
      </p>
      {stage === 'signing' ? (
        <InitialsEntry onDone={sign} />
      ) : (
        <div className="row">
          <button type="button" className="primary" data-knob ref={focusOnShow} onClick={() => rematch(play)}>
            Rematch
          </button>
          <button type="button" data-knob data-back onClick={showTitle}>
            Games
          </button>
        </div>
      )}
    </section>
  );
}
