import { type ReactNode, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { gamesOnOffer } from '../cabinet/cabinet.ts';
import { useStore } from '../store.ts';
import { Page } from '../ui/page.tsx';
import { fullName } from './format.ts';
import { HighScoreTable } from './high-score-table.tsx';

export function HighScoresScreen(): ReactNode {
  const games = useStore(useShallow(gamesOnOffer));
  const tables = games.flatMap((game) => game.variants.map((variant) => ({ game, variant })));
  const [shownIndex, setShownIndex] = useState(0);
  const shown = tables[shownIndex];
  return (
    <Page title="High scores" byKnob>
      <div className="score-board">
        <nav aria-label="Games">
          {tables.map(({ game, variant }, index) => (
            <button
              key={game.id + variant.id}
              type="button"
              data-knob
              aria-pressed={index === shownIndex}
              onClick={() => setShownIndex(index)}
            >
              {fullName(game.id, variant.id)}
            </button>
          ))}
        </nav>
        {shown && <HighScoreTable {...shown} />}
      </div>
    </Page>
  );
}
