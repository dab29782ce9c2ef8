import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '../../src/fixtures.ts';
import { root, runCommand, startBrowserHost } from '../../src/launch.ts';
import { expectDuelPaddles } from '../../src/screen.ts';

/** As from a user's own shell, without what the npm and pnpm that run these tests have set. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^p?npm_/.test(name)));
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

/** Both take the last commit, not the working tree. */
const SOURCES = {
  async 'an npm pack tarball'(scratch) {
    await run(scratch, 'git', 'clone', root, 'clone');
    await run(join(scratch, 'clone'), 'npm', 'pack', '--pack-destination', scratch);
    return join(
      scratch,
      (await readdir(scratch)).find((name) => name.endsWith('.tgz')),
    );
  },
  'a git URL': () => `git+${pathToFileURL(root)}`,
};

for (const [name, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${name}, rallybox flashes, probes and plays`, async ({ page, dataDir, plugBox }) => {
    await run(
      dataDir,
      'npm',
      'install',
      '--global',
      '--install-links',
      '--prefix',
      dataDir,
      await prepare(dataDir),
    );
    const file = join(dataDir, 'bin/rallybox');
    expect((await run(dataDir, file, '--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);

    const box = await plugBox('SerialCallResponse', { bootloader: 'optiboot' });
    const onBox = ['--port', box.path, '--data-dir', dataDir];
    box.turn(0, 1);
    expect(await runCommand(['flash', ...onBox], { file, input: 'y\n' })).toMatchObject({
      code: 0,
      stderr: '',
    });
    expect((await runCommand(['probe', '--seconds', '6', ...onBox], { file })).stdout).toMatch(
      /Rallybox firmware.*Knob 1 \[#+\] 1/s,
    );

    const host = await startBrowserHost(['--game', 'duel', ...onBox], {}, file);
    await page.goto(host.address);
    await expectDuelPaddles(page, 1);
    await host.stop();
  });
}
