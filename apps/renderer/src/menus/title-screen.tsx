import { type ReactNode, useEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { gamesOnOffer } from '../cabinet/cabinet.ts';
import { BoxWarning, ControllerStrip } from '../controller/controller-strip.tsx';
import { CourtPicture } from '../court/court-picture.tsx';
import { chooseGame } from '../play/flow.ts';
import { loadGameLoop } from '../play/stage.tsx';
import { show, useStore } from '../store.ts';
import { focusOnShow } from '../ui/focus-on-show.ts';
import { MenuHints } from '../ui/page.tsx';

const LINKS = [
  ['history', 'History'],
  ['controller', 'Controller'],
  ['settings', 'Settings'],
] as const;

let lastChosen: string | undefined;

function Podium(): ReactNode {
  return (
    <svg viewBox="0 0 160 100" aria-hidden="true" className="podium">
      <path className="side-0" d="M34 62h28v24H34z" />
      <path d="M66 48h28v38H66zM80 14l4 9 10 1-7.5 6.5 2.3 9.5L80 35l-8.8 5 2.3-9.5L66 24l10-1z" />
      <path className="side-1" d="M98 70h28v16H98z" />
    </svg>
  );
}

export function TitleScreen(): ReactNode {
  const cabinet = useStore((state) => state.cabinet);
  const games = useStore(useShallow(gamesOnOffer));
  const focused = games.find((game) => game.id === lastChosen) ?? games[0];
  useEffect(() => {
    const timer = setTimeout(loadGameLoop, 200);
    return () => clearTimeout(timer);
  }, []);

  return (
    <main className="title">
      <header>
        <h1 className="logo">
          Rally<span>box</span>
        </h1>
        {cabinet ? (
          <BoxWarning />
        ) : (
          <nav className="row" aria-label="More">
            {LINKS.map(([name, text]) => (
              <button key={name} type="button" onClick={() => show({ name })}>
                {text}
              </button>
            ))}
          </nav>
        )}
      </header>
      <div className="cards">
        {games.map((game) => (
          <button
            key={game.id}
            type="button"
            className="card"
            data-knob
            ref={game === focused ? focusOnShow : undefined}
            onClick={() => {
              lastChosen = game.id;
              chooseGame(game);
            }}
          >
            <CourtPicture gameId={game.id} rules={game.variants[0].rules} />
            <b>{game.name}</b>
            <small>{game.blurb}</small>
          </button>
        ))}
        <button type="button" className="card" data-knob onClick={() => show({ name: 'scores' })}>
          <Podium />
          <b>High scores</b>
          <small>The top ten of every game</small>
        </button>
      </div>
      {!cabinet && <ControllerStrip />}
      <MenuHints byKnob />
    </main>
  );
}
