import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { replaceFile } from './replace-file.ts';

test('contents that fail half way leave the old file, and it can be replaced again', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rallybox-replace-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'file');
  async function* failing() {
    yield 'half';
    throw new Error('The disk cannot be read');
  }
  await replaceFile(path, 'old');
  await expect(replaceFile(path, failing())).rejects.toThrow('The disk cannot be read');
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['file'], 'old']);
  await replaceFile(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});
