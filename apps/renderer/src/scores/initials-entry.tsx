import { type ReactNode, useState } from 'react';
import { Field } from '../ui/fields.tsx';
import { focusOnShow } from '../ui/focus-on-show.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const tidy = (text: string): string =>
  text
    .normalize('NFD')
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .slice(0, 3);

/** The third letter's button goes, and takes the focus with it. Someone typing keeps theirs. */
const focusIfLost = (element: HTMLElement | null): void =>
  focusOnShow(document.activeElement === document.body ? element : null);

/** Typed, or picked letter by letter with a knob, a gamepad or the mouse. Null leaves the entry unsigned. */
export function InitialsEntry({ onDone }: { onDone(initials: string | null): void }): ReactNode {
  const [initials, setInitials] = useState('');
  const isWhole = initials.length === 3;
  return (
    <form
      className="initials"
      onSubmit={(event) => {
        event.preventDefault();
        if (isWhole) onDone(initials);
      }}
    >
      <Field label="Initials">
        {(id) => (
          <input
            id={id}
            ref={focusOnShow}
            placeholder="___"
            autoComplete="off"
            value={initials}
            onKeyDown={(event) => event.repeat && event.preventDefault()}
            onChange={({ target }) => setInitials(tidy(target.value))}
          />
        )}
      </Field>
      {!isWhole && (
        <div className="letters">
          {LETTERS.map((letter) => (
            <button key={letter} type="button" data-knob onClick={() => setInitials(initials + letter)}>
              {letter}
            </button>
          ))}
        </div>
      )}
      <div className="row">
        {isWhole && (
          <button type="submit" className="primary" data-knob ref={focusIfLost}>
            Sign
          </button>
        )}
        {initials && (
          <button type="button" data-knob onClick={() => setInitials(initials.slice(0, -1))}>
            Undo
          </button>
        )}
        <button type="button" data-knob={initials ? undefined : true} data-back onClick={() => onDone(null)}>
          Skip
        </button>
      </div>
    </form>
  );
}
