import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type Browser, test as base, expect, type Page } from '@playwright/test';
import { findElectron } from '@rallybox/cli/hosts/electron-runtime';
import { SIMULATED_PORT } from '@rallybox/contract';
import {
  missingTools,
  type PtyBox,
  type PtyBoxOptions,
  sketchImage,
  startPtyBox,
} from '@rallybox/simulated-box/testing';
import { NEEDS_ELECTRON, root, startBrowserHost } from './launch.ts';
import { turnSimulatedKnob } from './screen.ts';

export { expect };

interface App {
  page: Page;
  close(): Promise<unknown>;
}

interface Fixtures {
  dataDir: string;
  /** Writes the settings file, for the next launch. */
  setUp(preferences: object, more?: object): Promise<void>;
  /** Starts the project's host, after closing the last one. Any error in the page fails the test. */
  launch(args?: string[], env?: Record<string, string>): Promise<Page>;
  /** An emulated Uno behind a pseudo-terminal. Skips the test where there can be none. */
  plugBox(sketch: Parameters<typeof sketchImage>[0], options?: Partial<PtyBoxOptions>): Promise<PtyBox>;
  /** The stock sketch behind a pseudo-terminal, or the simulated box where there can be none. */
  knobs: { port: string; turn(page: Page, knob: number, position: number): Promise<void> };
}

async function openInBrowser(browser: Browser, args: string[], env: Record<string, string>): Promise<App> {
  const host = await startBrowserHost(args, env);
  const page = await browser.newPage();
  await page.goto(host.address);
  return { page, close: () => page.close().then(host.stop) };
}

async function openInElectron(args: string[], env: Record<string, string>): Promise<App> {
  const app = await _electron.launch({
    executablePath: findElectron() ?? '',
    args: [root, ...args],
    env: { ...(process.env as Record<string, string>), ...env },
  });
  return { page: await app.firstWindow(), close: () => app.close() };
}

export const test = base.extend<Fixtures>({
  async dataDir({ browserName: _ }, use, { project }) {
    test.skip(project.name === 'electron' && !findElectron(), NEEDS_ELECTRON);
    const dir = await mkdtemp(join(tmpdir(), 'rallybox-'));
    await use(dir);
    await rm(dir, { recursive: true, force: true, maxRetries: 5 });
  },
  setUp: ({ dataDir }, use) =>
    use((preferences, more) =>
      writeFile(join(dataDir, 'settings.json'), JSON.stringify({ preferences, ...more })),
    ),
  async launch({ dataDir, browser }, use, { project }) {
    const errors: string[] = [];
    let app: App | undefined;
    await use(async (extraArgs = [], env = {}) => {
      await app?.close();
      const args = ['--data-dir', dataDir, ...extraArgs];
      app = await (project.name === 'electron'
        ? openInElectron(args, env)
        : openInBrowser(browser, args, env));
      app.page.on('pageerror', (error) => errors.push(error.message));
      app.page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await app.page.getByRole('main').waitFor();
      return app.page;
    });
    await app?.close();
    expect(errors).toEqual([]);
  },
  async plugBox({ dataDir }, use) {
    test.skip(missingTools() !== undefined, missingTools());
    const boxes: PtyBox[] = [];
    await use(async (sketch, options) => {
      const path = join(dataDir, `ttyACM${boxes.length}`);
      const box = await startPtyBox({ image: await sketchImage(sketch), path, ...options });
      boxes.push(box);
      return box;
    });
    await Promise.all(boxes.map((box) => box.close()));
  },
  async knobs({ dataDir: _ }, use) {
    if (missingTools()) return use({ port: SIMULATED_PORT, turn: turnSimulatedKnob });
    const box = await startPtyBox({ image: await sketchImage('SerialCallResponse'), noiseCounts: 4 });
    await use({ port: box.path, turn: async (_page, knob, position) => box.turn(knob, position) });
    await box.close();
  },
});
