import type { Game, Variant } from '@rallybox/engine';
import { type ReactNode, useEffect, useState } from 'react';
import { BoxWarning } from '../controller/controller-strip.tsx';
import { activity } from '../input/activity.ts';
import { openCourt } from '../play/flow.ts';
import { Stage } from '../play/stage.tsx';
import { fullName } from '../scores/format.ts';
import { HighScoreTable } from '../scores/high-score-table.tsx';
import { getState, highScoresOf, show, showTitle } from '../store.ts';
import { gamesOnOffer } from './cabinet.ts';

const SECONDS = { match: 18, table: 7 };

interface Act {
  game: Game;
  variant: Variant;
  kind: keyof typeof SECONDS;
}

/** Each game plays itself, and then shows its high scores if it has any. */
function programme(): Act[] {
  const state = getState();
  return gamesOnOffer(state).flatMap((game) => [
    { game, variant: game.variants[0], kind: 'match' as const },
    ...game.variants
      .filter((variant) => highScoresOf(state, game, variant).length > 0)
      .map((variant) => ({ game, variant, kind: 'table' as const })),
  ]);
}

function actAfter(last?: Act): Act {
  const acts = programme();
  const index = acts.findIndex(({ variant, kind }) => variant === last?.variant && kind === last.kind);
  return acts[(index + 1) % acts.length] as Act;
}

export function AttractShow(): ReactNode {
  const [act, setAct] = useState(() => actAfter());
  const { game, variant, kind } = act;

  useEffect(() => activity.listen(showTitle), []);
  useEffect(() => {
    if (getState().screen.name !== 'attract') return;
    const seats = act.variant.seats.map(() => ({
      device: 'computer-4' as const,
      paddleScale: 1,
      keys: null,
    }));
    if (act.kind === 'match') openCourt({ ...act, seats, mode: 'attract' }, 'playing');
    else show({ name: 'attract' });
    const timer = setTimeout(() => setAct(actAfter(act)), SECONDS[act.kind] * 1000);
    return () => clearTimeout(timer);
  }, [act]);

  return (
    <main className="attract">
      <h1>Turn a knob to play</h1>
      {kind === 'match' ? <Stage /> : <HighScoreTable game={game} variant={variant} />}
      <footer className="hints">
        <strong>{fullName(game.id, variant.id)}</strong>
        <BoxWarning />
      </footer>
    </main>
  );
}
