import type { Device } from '@rallybox/contract';
import type { Game, Variant } from '@rallybox/engine';
import { type ReactNode, useEffect, useState } from 'react';
import { CourtPicture } from '../court/court-picture.tsx';
import { lastDevice } from '../input/activity.ts';
import { isKnob, nthDevice } from '../input/devices.ts';
import { turns } from '../input/knobs.ts';
import { startWalkUp } from '../play/flow.ts';
import { joinByKnob } from '../play/hot-seats.ts';
import { useStore } from '../store.ts';
import { Page } from '../ui/page.tsx';

const LEVELS = ['Gentle', 'Easy', 'Fair', 'Tough', 'Fierce'];

/** The way into a match for someone with only a knob: a variant, if there are several, then a rival. */
export function OpponentScreen({ game }: { game: Game }): ReactNode {
  const [device, setDevice] = useState(lastDevice);
  const [variant, setVariant] = useState(game.variants.length === 1 ? game.variants[0] : null);
  const canJoin = useStore(({ pluggedIn }) => pluggedIn.some((other) => isKnob(other) && other !== device));

  useEffect(
    () =>
      turns.listen((other) => {
        if (!variant || other === device) return;
        startWalkUp(game, variant, device, 'computer-3');
        joinByKnob(other);
      }),
    [game, variant, device],
  );

  function chooseVariant(chosen: Variant): void {
    setDevice(lastDevice());
    if (chosen.seats.length > 1) setVariant(chosen);
    else startWalkUp(game, chosen, lastDevice(), lastDevice());
  }

  const tile = (name: string, note: string, picture: ReactNode, onClick: () => void): ReactNode => (
    <button key={name} type="button" className="card" data-knob onClick={onClick}>
      {picture}
      <b>{name}</b>
      <small>{note}</small>
    </button>
  );
  const rival = (name: string, note: string, mark: string, opponent: Device): ReactNode =>
    variant &&
    tile(name, note, <i aria-hidden="true">{mark}</i>, () => startWalkUp(game, variant, device, opponent));

  return (
    <Page title={game.name} byKnob>
      <div className="opponents">
        <h2>{variant ? 'Choose your opponent' : 'Choose how to play'}</h2>
        <div className="cards">
          {variant?.seats.some((seat) => seat.player === 'android') &&
            rival('Android', 'The original', 'A', 'android')}
          {variant
            ? LEVELS.map((name, index) =>
                rival(name, `Computer, level ${index + 1}`, `${index + 1}`, nthDevice('computer', index)),
              )
            : game.variants.map((other) =>
                tile(
                  other.name,
                  `${other.seats.length} ${other.seats.length === 1 ? 'paddle' : 'paddles'}`,
                  <CourtPicture gameId={game.id} rules={other.rules} />,
                  () => chooseVariant(other),
                ),
              )}
        </div>
        {variant && canJoin && <h2 className="side-1">Two players? Turn the other knob to join</h2>}
      </div>
    </Page>
  );
}
