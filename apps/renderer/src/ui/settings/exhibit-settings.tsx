import { INVITATION_LENGTH, type Language, type Preferences, TITLE_LENGTH } from '@rallybox/contract';
import { type ReactNode, useState } from 'react';
import { readLogo } from '../../runtime/logo.ts';
import { ask, useFlow } from '../../runtime/store.ts';
import { binder, Field, Input, type Option, Switch } from '../parts/fields.tsx';

type Cabinet = Preferences['cabinet'];

export const LANGUAGE_NAMES: Option<Language>[] = [
  ['en', 'English'],
  ['de', 'Deutsch (model-translated)'],
  ['fr', 'Français (model-translated)'],
  ['es', 'Español (model-translated)'],
];

function LogoField(): ReactNode {
  const logo = useFlow(({ exhibit }) => exhibit.logo);
  const [refusal, setRefusal] = useState('');

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      ask({ type: 'set-logo', logo: await readLogo(file) });
      setRefusal('');
    } catch (error) {
      setRefusal(`${file.name} ${(error as Error).message}, so the logo is as it was.`);
    }
    input.value = '';
  }

  return (
    <>
      <Field label="Logo">
        {(id) => <input id={id} type="file" accept="image/*" onChange={({ target }) => take(target)} />}
      </Field>
      <p className="advice" role="status">
        {refusal}
      </p>
      {logo && (
        <div className="field">
          <img src={logo} alt="The logo" />
          <button type="button" onClick={() => ask({ type: 'set-logo', logo: null })}>
            Remove logo
          </button>
        </div>
      )}
    </>
  );
}

export function ExhibitSettings(props: {
  cabinet: Cabinet;
  save(change: Partial<Cabinet>): void;
}): ReactNode {
  const bind = binder(props.cabinet, props.save);
  return (
    <section className="group">
      <h2>Your own exhibit</h2>
      <Input label="Title" placeholder="Rallybox" maxLength={TITLE_LENGTH} {...bind('title')} />
      <Input
        label="Invitation"
        placeholder="Turn a knob to play"
        maxLength={INVITATION_LENGTH}
        {...bind('invitation')}
      />
      <LogoField />
      <Input label="Left colour" type="color" {...bind('leftColour')} />
      <Input label="Right colour" type="color" {...bind('rightColour')} />
      <Switch label="Initials" {...bind('initials')} />
      <Switch label="Show today's best" {...bind('todaysBest')} />
    </section>
  );
}
