// npm runs this when it packs the project or installs it from git. It is plain JavaScript, since nothing
// is installed yet.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
const isCalledByPnpm = /pnpm/.test(process.env.npm_execpath ?? '');

// A global install would otherwise pass its own mode on to npx and pnpm.
const env = { ...process.env, npm_config_global: undefined, npm_config_location: undefined, CI: 'true' };
if (!isCalledByPnpm) execSync(`npx --yes ${packageManager} run build`, { env, stdio: ['ignore', 2, 2] });
