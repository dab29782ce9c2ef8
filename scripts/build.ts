import { chmod, copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { distDir, pageConfig, root } from './project.ts';

const nodeConfig = (input: Record<string, string>, format: 'es' | 'cjs' = 'es'): InlineConfig => ({
  root,
  configFile: false,
  logLevel: 'warn',
  // The worker and the preload must each be one file, so they are built apart from the rest.
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    outDir: distDir,
    emptyOutDir: false,
    license: { fileName: `licenses/${Object.keys(input)[0]}.md` },
    rolldownOptions: {
      input,
      external: ['electron', 'serialport'],
      output: {
        format,
        entryFileNames: format === 'cjs' ? '[name].cjs' : '[name].js',
        chunkFileNames: 'chunks/[name]-[hash].js',
      },
    },
  },
});

await rm(distDir, { recursive: true, force: true });
await Promise.all([
  build(pageConfig),
  build(nodeConfig({ rallybox: 'apps/cli/src/rallybox.ts', main: 'apps/desktop/src/main.ts' })),
  build(nodeConfig({ 'simulated-box': 'packages/simulated-box/src/worker.ts' })),
  build(nodeConfig({ preload: 'apps/desktop/src/preload.ts' }, 'cjs')),
]);
await copyFile(join(root, 'packages/firmware/rallybox-uno.hex'), join(distDir, 'rallybox-uno.hex'));
await chmod(join(distDir, 'rallybox.js'), 0o755);
