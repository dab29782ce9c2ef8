import { join } from 'node:path';
import { SETTINGS_VERSION, Settings } from '@rallybox/contract';
import { type ParseError, parse } from 'jsonc-parser';
import { firstFew, reasonOf } from '../text.ts';
import { type Notify, openDataFile } from './data-file.ts';
import { salvage } from './salvage.ts';

const LIMIT_BYTES = 2 ** 20;

export interface SettingsStore {
  get(): Settings;
  update(change: Partial<Settings>): void;
  close(): Promise<void>;
}

/** Comments and trailing commas are fine, since people edit this file. */
function readSettings(text: string): { settings: Settings; faults: string[]; isNewer: boolean } {
  const errors: ParseError[] = [];
  let data = parse(text, errors, { allowTrailingComma: true });
  // In a file that was cut short, the last line may hold half a value.
  const isCut = errors.length > 0 && !text.trimEnd().endsWith('}');
  if (isCut) data = parse(text.slice(0, text.lastIndexOf('\n') + 1));
  const { value, losses } = salvage(Settings, data);
  // Part of a box's identity could match a device that the player never chose.
  const isPortCut = isCut && Object.keys(data ?? {}).at(-1) === 'port';
  if (isPortCut || losses.some(({ path }) => path.startsWith('port.'))) value.port = null;
  const faults = [
    ...errors.slice(0, 1).map(({ offset }) => `line ${text.slice(0, offset).split('\n').length}: not JSON`),
    ...losses.map(({ path, reason }) => `${path}: ${reason}`),
  ];
  return { settings: value, faults, isNewer: data?.version > SETTINGS_VERSION };
}

/** Without `mayWrite`, the file is left as it is found and changes last until the process ends. */
export async function openSettings(dataDir: string, notify: Notify, mayWrite = true): Promise<SettingsStore> {
  const file = openDataFile(join(dataDir, 'settings.json'), notify);
  let settings = Settings.parse({});
  let writes = mayWrite;

  function update(change: Partial<Settings>): void {
    settings = { ...settings, ...change };
    if (writes) file.replace(`${JSON.stringify(settings, null, 2)}\n`);
  }

  function leaveAlone(why: string): void {
    writes = false;
    notify('settings', `settings.json ${why}, so it is left as it is. Changes last until you quit.`);
  }

  const text = await file.read(LIMIT_BYTES).catch((error: unknown) => {
    leaveAlone(`cannot be read (${reasonOf(error)})`);
    return null;
  });
  if (text !== null) {
    const { faults, isNewer, ...read } = readSettings(text);
    settings = read.settings;
    if (isNewer) leaveAlone('is from a newer Rallybox');
    else if (faults.length > 0) {
      const copy = writes ? ` The file as it was is kept as ${file.keepAside()}.` : '';
      notify(
        'settings',
        `settings.json could not be read in full (${firstFew(faults)}). The rest is in use.${copy}`,
      );
      update({});
    }
  }
  return { get: () => settings, update, close: file.close };
}
