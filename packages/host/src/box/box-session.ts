import { existsSync } from 'node:fs';
import {
  BoxProfile,
  type BoxStatus,
  type BoxView,
  type FlashProgress,
  type PortChoice,
  type Sample,
  SIMULATED_PORT,
} from '@rallybox/contract';
import { type Box, boxKey, describePort, flashBox, openBox, restoreBox } from '@rallybox/controller';
import type { SettingsStore } from '../storage/settings-store.ts';
import { reasonOf } from '../text.ts';
import { loadSimulatedBox, readFirmware, type SimulatedBox, savedProgramFile } from './box-assets.ts';

const NO_BOX: BoxStatus = { state: 'off', message: 'No box chosen. Keyboard play works without one.' };

export interface BoxSessionOptions {
  dataDir: string;
  assetsDir: string;
  settings: Pick<SettingsStore, 'get' | 'update'>;
  onChange(view: BoxView): void;
  onSample(sample: Sample): void;
}

/** The one box that the player chose, and what is stored about it. */
export interface BoxSession {
  view(): BoxView;
  box(): Box | null;
  simulated(): SimulatedBox | null;
  /** Connects to the remembered port, if there is one. */
  resume(): Promise<void>;
  choose(path: string | null): Promise<void>;
  flash(action: 'upgrade' | 'restore', onProgress: (progress: FlashProgress) => void): Promise<void>;
  close(): Promise<void>;
}

export function createBoxSession(options: BoxSessionOptions): BoxSession {
  const { dataDir, assetsDir, settings, onChange, onSample } = options;
  let box: Box | null = null;
  let simulated: SimulatedBox | null = null;
  let status = NO_BOX;
  let lastTurn = Promise.resolve();

  /** Choices and flashes take turns, so two of them never hold a port at once. */
  function inTurn(job: () => Promise<void>): Promise<void> {
    lastTurn = lastTurn.then(job).catch((error) => setStatus({ state: 'failed', message: reasonOf(error) }));
    return lastTurn;
  }

  const profileOf = (port: PortChoice | null): BoxProfile =>
    (port && settings.get().boxes[boxKey(port)]) ?? BoxProfile.parse({});

  function storeProfile(port: PortChoice, profile: BoxProfile): void {
    settings.update({ boxes: { ...settings.get().boxes, [boxKey(port)]: profile } });
    onChange(view());
  }

  function view(): BoxView {
    const { port } = settings.get();
    const profile = profileOf(port);
    const hasSavedProgram = port !== null && existsSync(savedProgramFile(dataDir, port));
    const calibrated = profile.calibration !== null || profile.highest > 0;
    return { port, status, options: profile.options, calibrated, hasSavedProgram };
  }

  function setStatus(next: BoxStatus): void {
    status = next;
    onChange(view());
  }

  async function disconnect(): Promise<void> {
    const closing = box?.close();
    box = null;
    simulated = null;
    await closing;
  }

  async function connect(): Promise<void> {
    const { port } = settings.get();
    if (!port) return setStatus(NO_BOX);
    if (port.path === SIMULATED_PORT) simulated = await loadSimulatedBox(assetsDir);
    box = openBox({
      choice: port,
      profile: profileOf(port),
      binding: simulated?.binding,
      onStatus: setStatus,
      onSample,
      onProfile: (profile) => storeProfile(port, profile),
    });
  }

  async function writeProgram(
    port: PortChoice,
    path: string,
    action: 'upgrade' | 'restore',
    onProgress: (progress: FlashProgress) => void,
  ): Promise<void> {
    const job = { path, backupFile: savedProgramFile(dataDir, port), onProgress };
    if (action === 'restore') await restoreBox(job);
    else await flashBox({ ...job, image: await readFirmware(assetsDir) });
    // How the old program spoke says nothing of the new one.
    const { calibration, options } = profileOf(port);
    storeProfile(port, BoxProfile.parse({ calibration, options: { hasButton: options.hasButton } }));
  }

  return {
    view,
    box: () => box,
    simulated: () => simulated,
    resume: () => inTurn(connect),
    choose: (path) =>
      inTurn(async () => {
        await disconnect();
        settings.update({ port: path === null ? null : await describePort(path) });
        await connect();
      }),
    flash: (action, onProgress) =>
      inTurn(async () => {
        const { port } = settings.get();
        const path = box?.path();
        const fail = (message: string): void => onProgress({ state: 'failed', message, share: 0 });
        // While the box is missing, another device may have its path.
        if (!port || !path || simulated || status.state === 'missing') return fail('Plug in a box first.');
        await disconnect();
        setStatus({ state: 'flashing', message: 'Writing to the box. Leave it plugged in.' });
        await writeProgram(port, path, action, onProgress).catch((error) => fail(reasonOf(error)));
        await connect();
      }),
    close: () => inTurn(disconnect),
  };
}
