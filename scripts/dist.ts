// Builds the installers with electron-builder, which gets any arguments given here.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import manifest from '../package.json' with { type: 'json' };
import { binOf, root } from './project.ts';

const DOWNLOAD_FAILURE =
  /ENOTFOUND|EAI_AGAIN|ECONN\w+|ETIMEDOUT|fetch failed|cannot download|(?:status|response) code \d+/i;

const args = [
  '--publish=never',
  `-c.extraMetadata.version=${manifest.version}`,
  `-c.electronVersion=${manifest.dependencies.electron}`,
  ...process.argv.slice(2),
];
const builder = spawn(process.execPath, [binOf('electron-builder'), ...args], { cwd: root });
let failure: string | undefined;
for (const stream of [builder.stdout, builder.stderr]) {
  stream.on('data', (text) => {
    failure ??= DOWNLOAD_FAILURE.exec(String(text))?.[0];
    process.stdout.write(text);
  });
}
[process.exitCode] = await once(builder, 'close');
if (process.exitCode !== 0 && failure) {
  console.error(
    `\nNo installer was built: Electron's runtime or an installer tool could not be downloaded (${failure}).\n` +
      'Both come from GitHub. Build on a machine that reaches it, or play from here with "npm start".',
  );
}
