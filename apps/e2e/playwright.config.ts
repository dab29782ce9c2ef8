import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './src/launch.ts';

export default defineConfig({
  // Not `.spec.ts`, which Vitest would take for its own.
  testMatch: '*.e2e.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: chromiumOptions(), actionTimeout: 20_000 },
  projects: [
    { name: 'browser', testDir: 'specs/game' },
    // One window at a time: a second would take the focus, which pauses the first.
    { name: 'electron', testDir: 'specs/game', workers: 1 },
    { name: 'hosts', testDir: 'specs/hosts' },
    { name: 'packages', testDir: 'specs/packages', timeout: 600_000 },
  ],
});
