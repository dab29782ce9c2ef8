import { cp, mkdir, mkdtemp, readdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Settings } from '@rallybox/contract';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { claimDataDir } from './data-dir.ts';
import { openHistory } from './history-store.ts';
import { createLog, LOG_LIMIT_BYTES } from './log.ts';
import { salvage } from './salvage.ts';
import { openSettings } from './settings-store.ts';

const released = join(import.meta.dirname, 'released/1');
const settingsText = await readFile(join(released, 'settings.json'), 'utf8');
const stored = JSON.parse(settingsText);
const everything = { game: null, offset: 0 };

let dir = '';
const notices = new Map();
const notify = (topic, text) => (text ? notices.set(topic, text) : notices.delete(topic));
const told = () => [...notices.values()].join('\n');
const read = (name) => readFile(join(dir, name), 'utf8');
const keptAside = async () =>
  Promise.all((await readdir(dir)).filter((name) => name.includes('damaged')).map(read));

beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'rallybox-'));
  notices.clear();
});
afterEach(() => rm(dir, { recursive: true, force: true }));

const match = (id, more = {}) => ({
  id,
  endedAtMs: Date.now(),
  game: 'solo',
  variant: 'classic',
  seats: [{ device: 'keys', paddleScale: 1 }],
  score: [1],
  longestRally: 1,
  durationMs: 1000,
  speed: 1,
  ...more,
});
const line = (id) => JSON.stringify({ version: 1, type: 'match', match: match(id) });

async function launch(open, name, text) {
  if (text !== undefined) await writeFile(join(dir, name), text);
  notices.clear();
  const store = await open(dir, notify);
  await store.close();
  return store;
}
const loadSettings = async (text) => (await launch(openSettings, 'settings.json', text)).get();
const loadIds = async (text) =>
  (await launch(openHistory, 'history.jsonl', text)).view(everything).rows.map(({ id }) => id);

test('data in format 1 opens whole', async () => {
  await cp(released, dir, { recursive: true });
  expect(await loadSettings()).toMatchObject(stored);
  expect(told()).toBe('');
  const [a, , , c] = (await read('history.jsonl'))
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text).match);
  expect((await launch(openHistory)).view(everything).rows).toEqual([c, { ...a, initials: 'AB3' }]);
  expect(told()).toBe('');
});

describe('settings', () => {
  test('the last of many quick changes is the one stored', async () => {
    const store = await openSettings(dir, notify);
    for (let number = 0; number < 50; number++) store.update({ port: { path: `COM${number}` } });
    await store.close();
    expect((await loadSettings()).port).toEqual({ path: 'COM49' });
    expect(await readdir(dir)).toEqual(['settings.json']);
  });

  test.for([
    ['a byte-order mark and CRLF', `\uFEFF${settingsText.replaceAll('\n', '\r\n')}`],
    ['a game in capitals', settingsText.replace('"wide"', '"Wide "')],
    [
      'a comment and a trailing comma',
      settingsText.replace('"startAtLogin": true', '"startAtLogin": true, // hall'),
    ],
  ])('a file with %s loads like a clean one', async ([, text]) => {
    expect(await loadSettings(text)).toMatchObject(stored);
    expect(told()).toBe('');
  });

  test.for([
    ['empty', ''],
    ['NUL-filled', '\0'.repeat(300)],
    ['a list', '[1, 2]'],
    ['null', 'null'],
    ['a word', 'hello'],
  ])('a file that is %s is kept aside, and the player is told once', async ([, text]) => {
    expect(await loadSettings(text)).toEqual(Settings.parse({}));
    expect(told()).toMatch(/could not be read.*kept as settings\.json\.damaged-/);
    expect(await keptAside()).toEqual([text]);
    await loadSettings();
    expect(told()).toBe('');
  });

  test('a bad or misspelt setting is named, and loses only itself', async () => {
    const text = settingsText
      .replace('0.25', '"loud"')
      .replace('idleSeconds', 'idleSecs')
      .replace('1.25', '9');
    const expected = structuredClone(stored);
    expected.preferences.volume = 0.6;
    expected.preferences.cabinet.idleSeconds = 30;
    expected.preferences.games.neon.seats[0].paddleScale = 1;
    expect(await loadSettings(text)).toMatchObject(expected);
    expect(told()).toMatch(/paddleScale: Too big.*volume: .*expected number.*idleSecs: no such setting/);
  });

  test('a file cut anywhere keeps what came before, and never names another port', async () => {
    const whole = `${JSON.stringify(Settings.parse(stored), null, 2)}\n`;
    for (let length = whole.indexOf('"port"'); length < whole.indexOf('"boxes"'); length++) {
      await writeFile(join(dir, 'settings.json'), whole.slice(0, length));
      const { preferences, port } = (await openSettings(dir, notify, false)).get();
      expect(preferences).toEqual(stored.preferences);
      expect([null, stored.port]).toContainEqual(port);
    }
  });

  test('a port with part of its identity damaged is not used', async () => {
    expect((await loadSettings(settingsText.replace('"85735313"', '85735313'))).port).toBeNull();
  });

  test('any value at all in any place leaves valid settings, with the others kept', () => {
    const keys = Object.keys(stored.preferences).filter((key) => key !== 'volume');
    const check = (key, value) => {
      const { value: settings } = salvage(Settings, {
        ...stored,
        preferences: { ...stored.preferences, [key]: value },
      });
      expect(Settings.parse(settings)).toEqual(settings);
      expect([settings.preferences.volume, settings.port]).toEqual([0.25, stored.port]);
    };
    fc.assert(fc.property(fc.constantFrom(...keys), fc.jsonValue(), check), { seed: 1, numRuns: 300 });
  });

  test.for([
    ['from a newer Rallybox', settingsText.replace('"version": 1', '"version": 2')],
    ['over 1 MB', settingsText + ' '.repeat(2 ** 20)],
  ])('a file that is %s is never overwritten', async ([cause, text]) => {
    await writeFile(join(dir, 'settings.json'), text);
    const store = await openSettings(dir, notify);
    store.update({ port: null });
    await store.close();
    expect(await read('settings.json')).toBe(text);
    expect(told()).toContain(cause);
  });
});

describe('history', () => {
  test('high scores keep the best ten, the earlier of equals first, and no unranked match', async () => {
    const store = await openHistory(dir, notify);
    const rallies = [5, 1, 2, 5, 3, 3, 4, 9, 2, 2, 2, 1];
    for (const [index, longestRally] of rallies.entries()) store.save(match(`m${index}`, { longestRally }));
    store.save(match('slow', { longestRally: 99, speed: 0.5 }));
    store.save(match('long', { longestRally: 99, seats: [{ device: 'keys', paddleScale: 1.5 }] }));
    store.save(match('machine', { longestRally: 99, seats: [{ device: 'computer-5', paddleScale: 1 }] }));
    store.save(match('rising', { longestRally: 99, variant: 'rising' }));
    const places = (history) =>
      history.highScores().map(({ entries }) => entries.map(({ id }) => id).join(' '));
    expect(places(store)).toEqual(['m7 m0 m3 m6 m4 m5 m2 m8 m9 m10', 'rising']);
    await store.delete('m7');
    expect(places(store)).toEqual(['m0 m3 m6 m4 m5 m2 m8 m9 m10 m1', 'rising']);
    expect(places(await launch(openHistory))).toEqual(places(store));
  });

  test('a view filters, totals, pages and counts plays per day', async () => {
    const store = await openHistory(dir, notify);
    const yesterday = new Date().setHours(0, 0, 0, 0) - 1;
    store.save(match('duel', { game: 'duel', endedAtMs: yesterday }));
    for (let index = 1; index <= 120; index++) store.save(match(`m${index}`, { longestRally: index }));
    const view = store.view({ game: 'solo', offset: 150 });
    expect(view.totals).toEqual({ matches: 120, durationMs: 120_000, longestRally: 120 });
    expect([view.rows.length, view.rows[0].id]).toEqual([20, 'm20']);
    expect([view.progress.length, view.progress[0].rally, view.progress[59].rally]).toEqual([60, 1.5, 119.5]);
    expect(
      store
        .view(everything)
        .days.slice(-3)
        .map(({ plays }) => plays),
    ).toEqual([0, 1, 120]);
    await store.close();
  }, 30_000);

  test('a match that is sent twice is stored once', async () => {
    const store = await openHistory(dir, notify);
    await Promise.all([store.save(match('a')), store.save(match('a'))]);
    expect((await read('history.jsonl')).trim().split('\n')).toHaveLength(1);
  });

  test.for([
    ['empty', '', []],
    ['half-written', `${line('a')}\n${line('b').slice(0, 40)}`, ['a']],
    ['NUL-filled in part', `${line('a')}\n${'\0'.repeat(99)}${line('b')}\n`, ['b', 'a']],
    ['wrong in one line', `${line('a')}\nnull\n{"version":1,"type":"match"}\n${line('b')}\n`, ['b', 'a']],
  ])(
    'a file that is %s is kept aside, the rest is read, and the player is told once',
    async ([, text, ids]) => {
      expect(await loadIds(text)).toEqual(ids);
      expect(told()).toMatch(/history\.jsonl was damaged \((line 2|it is empty)/);
      expect(await keptAside()).toEqual([text]);
      expect(await loadIds()).toEqual(ids);
      expect(told()).toBe('');
    },
  );

  test('a file saved from Notepad, with no last line break, loads and can be added to', async () => {
    await writeFile(join(dir, 'history.jsonl'), `\uFEFF${line('a')}\r\n\r\n${line('b')}`);
    await (await openHistory(dir, notify)).save(match('c'));
    expect(told()).toBe('');
    expect(await loadIds()).toEqual(['c', 'b', 'a']);
  });

  test('lines from a newer version outlast a repair and a clearing', async () => {
    const newer = '{"version":2,"type":"tournament"}\n';
    await writeFile(join(dir, 'history.jsonl'), `${newer}junk\n${line('a')}\n`);
    const store = await openHistory(dir, notify);
    store.clear();
    await store.close();
    expect(await read('history.jsonl')).toBe(newer);
    expect(told()).toContain('from a newer Rallybox');
  });

  test('a match played just after a clearing is kept', async () => {
    const store = await openHistory(dir, notify);
    store.save(match('old'));
    store.clear();
    await store.save(match('new'));
    expect(await loadIds()).toEqual(['new']);
    expect(told()).toBe('');
  });

  test.for(['the disk is full', 'EISDIR'])(
    'a save that fails (%s) warns, and is written on recovery',
    { timeout: 20_000 },
    async (cause, { skip }) => {
      skip(cause !== 'EISDIR' && process.platform !== 'linux', 'needs /dev/full');
      const file = join(dir, 'history.jsonl');
      const store = await openHistory(dir, notify);
      await (cause === 'EISDIR' ? mkdir(file) : symlink('/dev/full', file));
      const confirmed = vi.fn();
      const saved = Promise.all(['a', 'b'].map((id) => store.save(match(id)).then(confirmed)));
      await expect.poll(told, { timeout: 5000 }).toContain('Cannot save');
      if (process.platform !== 'win32') expect(told()).toContain(cause);
      expect(store.view(everything).totals.matches).toBe(2);
      expect(confirmed).not.toHaveBeenCalled();
      await rm(file, { recursive: true });
      await saved;
      await expect.poll(told).toBe('');
      expect(await loadIds()).toEqual(['b', 'a']);
    },
  );
});

test('a data folder has one owner at a time, under any of its names', async () => {
  const release = await claimDataDir(dir);
  await symlink(dir, join(dir, 'alias'), 'junction');
  await expect(claimDataDir(join(dir, 'alias'))).rejects.toThrow('already running');
  release();
  (await claimDataDir(dir))();
});

test('the log is capped, and a device cannot forge a line in it', async () => {
  const log = createLog(dir);
  for (let count = 0; count < 800; count++) log('x'.repeat(2000));
  log('box said \n2027 fake \x1b[2J');
  expect((await read('rallybox.log')).trim().split('\n').at(-1)).toMatch(
    /box said \\x0a2027 fake \\x1b\[2J$/,
  );
  expect((await readdir(dir)).sort()).toEqual(['rallybox.log', 'rallybox.old.log']);
  expect((await stat(join(dir, 'rallybox.old.log'))).size).toBeLessThan(LOG_LIMIT_BYTES + 2100);
});
