import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'rallybox-programs-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a copy that the disk takes only part of is an error, and leaves no file', ({ skip }) => {
  skip(process.platform === 'win32', 'needs a limit on file size');
  // A full disk raises no signal, so the limit's own is ignored.
  const script = `const { saveProgram } = await import(${JSON.stringify(new URL('./saved-programs.ts', import.meta.url))});
    process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => {});
    await saveProgram(process.argv[1], 'box', Array(200).fill(Buffer.alloc(128, 1)));`;
  const node = [process.execPath, '--import=tsx', '--input-type=module', '--eval', script, folder];
  const env = { ...process.env, TSX_DISABLE_CACHE: '1' };
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 16; exec "$@"', 'sh', ...node], { env });
  expect(String(stderr)).toContain('Cannot save a copy of the program');
  expect(readdirSync(folder)).toEqual([]);
}, 30_000);
