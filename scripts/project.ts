import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { InlineConfig } from 'vite';

export const root = fileURLToPath(new URL('..', import.meta.url));
export const distDir = join(root, 'dist');

export const pageConfig: InlineConfig = {
  root: join(root, 'apps/renderer'),
  base: './',
  configFile: false,
  logLevel: 'warn',
  build: {
    outDir: join(distDir, 'page'),
    emptyOutDir: false,
    // The content policy allows no data URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
  },
};
