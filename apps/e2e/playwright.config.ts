import { existsSync } from 'node:fs';
import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './src/launch.ts';

/** The build that Playwright itself uses. A full Chromium spends a second of CPU on each new window's own interface. */
const HEADLESS_SHELL = '/usr/bin/chromium-headless-shell';
const launchOptions = existsSync(HEADLESS_SHELL) ? { executablePath: HEADLESS_SHELL } : chromiumOptions();

export default defineConfig({
  // Not `.spec.ts`, which Vitest would take for its own.
  testMatch: '*.e2e.ts',
  fullyParallel: true,
  forbidOnly: true,
  // Most specs spend most of their time waiting, for a box or a match in real time.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  // The smallest window, since with no GPU each pixel costs CPU.
  use: { launchOptions, viewport: { width: 800, height: 600 }, actionTimeout: 20_000 },
  projects: [
    { name: 'browser', testDir: 'specs/game' },
    // One window at a time: a second would take the focus, which pauses the first.
    { name: 'electron', testDir: 'specs/game', workers: 1 },
    { name: 'hosts', testDir: 'specs/hosts' },
    { name: 'packages', testDir: 'specs/packages', timeout: 600_000 },
  ],
});
