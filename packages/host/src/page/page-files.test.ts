import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPageFile } from './page-files.ts';

test('only the page folder is served', async ({ onTestFinished }) => {
  const assets = await mkdtemp(join(tmpdir(), 'rallybox-'));
  onTestFinished(() => rm(assets, { recursive: true }));
  await mkdir(join(assets, 'page'));
  for (const name of ['page/index.html', 'page.js', 'main.js']) await writeFile(join(assets, name), name);

  expect(await readPageFile(assets, '/')).toMatchObject({
    status: 200,
    headers: { 'content-type': 'text/html' },
  });
  for (const path of ['/../main.js', '/../page.js', '/..\\main.js', '/%2e%2e/main.js', '/..', '/\0']) {
    expect((await readPageFile(assets, path)).status, path).toBe(404);
  }
});
