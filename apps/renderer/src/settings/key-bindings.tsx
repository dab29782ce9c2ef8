import { type Game, games } from '@rallybox/engine';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { keyName } from '../input/keyboard.ts';
import { rememberChoice } from '../play/flow.ts';
import { keysOf, seatChoices, seatName } from '../play/seats.ts';
import { useStore } from '../store.ts';
import { Choice } from '../ui/fields.tsx';

const RESERVED = /^(Space|Enter|NumpadEnter|F\d+|Meta\w+|Unidentified|)$/;

export function KeyBindings(): ReactNode {
  const [game, setGame] = useState(games[0] as Game);
  /** The code of the key that is about to be replaced. */
  const [replacing, setReplacing] = useState<string | null>(null);
  const [refusal, setRefusal] = useState('');
  const remembered = useStore((state) => state.preferences.games[game.id]);
  const { seats, rules } = game.variants.reduce((most, other) =>
    other.seats.length > most.seats.length ? other : most,
  );
  const choices = seatChoices(seats.length, remembered);
  const pairs = seats.map((seat, index) => keysOf(seat, choices[index]));
  const directions = rules.axis === 'y' ? ['up', 'down'] : ['left', 'right'];

  function stop(): void {
    setReplacing(null);
    setRefusal('');
  }

  /** A key that is already in use trades places, so no key ever moves two paddles. */
  function rebind(event: KeyboardEvent): void {
    const { code } = event;
    if (replacing === null || code === 'Tab') return;
    event.preventDefault();
    if (RESERVED.test(code)) {
      setRefusal(`${keyName(code)} is kept for the menus. Press another key.`);
      return;
    }
    const trade = (key: string): string => (key === replacing ? code : key === code ? replacing : key);
    const keys = pairs.map(([less, more]): [string, string] => [trade(less), trade(more)]);
    if (code !== 'Escape') {
      rememberChoice(game, {
        seats: choices.map((choice, seat) => ({ ...choice, keys: keys[seat] ?? null })),
      });
    }
    stop();
  }

  return (
    <section className="group">
      <h2>Keys</h2>
      <Choice
        label="Keys for"
        value={game.id}
        options={games.map(({ id, name }) => [id, name])}
        onChange={(id) => setGame(games.find((other) => other.id === id) ?? game)}
      />
      {pairs.map((pair, seat) => {
        const name = seatName(seat, seats.length);
        return (
          <div key={name} className="field">
            <span>{name}</span>
            {pair.map((code, end) => (
              <button
                key={directions[end]}
                type="button"
                className="key"
                aria-label={`${name} ${directions[end]}: ${keyName(code)}`}
                onClick={() => setReplacing(code)}
                onKeyDown={rebind}
                onBlur={stop}
              >
                {code === replacing ? 'Press…' : keyName(code)}
              </button>
            ))}
          </div>
        );
      })}
      <button
        type="button"
        onClick={() => rememberChoice(game, { seats: choices.map((choice) => ({ ...choice, keys: null })) })}
      >
        Use the usual keys
      </button>
      <p role="status" className="advice">
        {refusal}
      </p>
    </section>
  );
}
