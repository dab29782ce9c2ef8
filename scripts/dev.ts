// Serves the page from its sources, with hot reload, through the real browser host.
import { parseArgs } from 'node:util';
import { startBrowserHost } from '@rallybox/cli/hosts/browser-host';
import { LAUNCH_FLAGS } from '@rallybox/host/launch';
import react from '@vitejs/plugin-react';
import { createServer } from 'vite';
import { distDir, pageConfig } from './project.ts';

const { values: flags } = parseArgs({ options: { ...LAUNCH_FLAGS, 'no-open': { type: 'boolean' } } });
const vite = await createServer({
  ...pageConfig,
  plugins: [react()],
  server: { middlewareMode: true, ws: { host: '127.0.0.1' } },
});
const { address } = await startBrowserHost({
  version: 'dev',
  assetsDir: distDir,
  flags,
  opensBrowser: !flags['no-open'],
  servePage: vite.middlewares,
});
console.log(address);
