import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { keepSafe, loadProgram, noteFirmware } from './saved-programs.ts';

/** Each letter is a page filled with it, and a dot is a blank page. */
const program = (pages: string) => [...pages].map((page) => Buffer.alloc(128, page === '.' ? 0xff : page));
const letters = async (file: string) =>
  (await loadProgram(file))?.map((page) => (page[0] === 0xff ? '.' : page.toString('latin1', 0, 1))).join('');

let folder: string;
let backupFile: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'rallybox-programs-'));
  backupFile = join(folder, 'programs', 'box.hex');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function archived() {
  const names = readdirSync(join(folder, 'programs')).filter((name) => /^box\.[\da-f]{12}\.hex$/.test(name));
  return Promise.all(names.map((name) => letters(join(folder, 'programs', name))));
}

// The original is `ab.d`, the firmware on record is `OLD`, and the one being written is `NEW`.
test.each([
  ['the original', 'ab.d', 'ab.d', []],
  ['this firmware', 'NEWd', 'ab.d', []],
  ['an earlier firmware', 'OLDd', 'ab.d', []],
  ['half an upgrade', 'Nb.d', 'ab.d', []],
  ['half a restore', 'aLDd', 'ab.d', []],
  ['an erased first page', '.b.d', 'ab.d', []],
  ['a torn page', 'N?.d', 'ab.d', ['N?.d']],
  ["a new sketch, shorter than the firmware's remains", 'xLDd', 'xLDd', ['ab.d']],
  ['the original with one page edited', 'ax.d', 'ax.d', ['ab.d']],
])('upgrading a box that holds %s', async (_, present, toPutBack, others) => {
  await keepSafe(backupFile, program('ab.d'), program('OLD'));
  await noteFirmware(backupFile, program('OLD'));
  await keepSafe(backupFile, program(present), program('NEW'));
  expect(await letters(backupFile)).toBe(toPutBack);
  expect(await archived()).toEqual(others);
});

test('a restore archives a sketch that it would overwrite, and keeps the program to put back', async () => {
  await keepSafe(backupFile, program('abcd'), program('NEW'));
  await keepSafe(backupFile, program('xyWd'));
  expect(await letters(backupFile)).toBe('abcd');
  expect(await archived()).toEqual(['xyWd']);
});

test('a blank chip is saved as an empty program', async () => {
  await keepSafe(backupFile, program('....'), program('NEW'));
  expect(await loadProgram(backupFile)).toEqual([]);
});

test('a damaged saved program is named, not replaced', async () => {
  const damaged = join(folder, 'box.hex');
  writeFileSync(damaged, ':1000');
  await expect(keepSafe(damaged, program('x'), program('N'))).rejects.toThrow(`${damaged} is not a program`);
});

test('a copy that the disk takes only part of is an error, and no saved program', ({ skip }) => {
  skip(process.platform === 'win32', 'needs a limit on file size');
  // A full disk raises no signal, so the limit's own is ignored.
  const script = `const { keepSafe } = await import(${JSON.stringify(new URL('./saved-programs.ts', import.meta.url))});
    process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
    await keepSafe(process.argv[1], Array(200).fill(Buffer.alloc(128, 1)));`;
  const node = [process.execPath, '--import=tsx', '--input-type=module', '--eval', script, backupFile];
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 16; exec "$@"', 'sh', ...node], { env });
  expect(String(stderr)).toContain('Cannot save a copy of the program');
  expect(existsSync(backupFile)).toBe(false);
}, 30_000);
