import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const FIRST_BYTES_MS = 8000;

const packageDir = (): string => dirname(createRequire(import.meta.url).resolve('electron/package.json'));

/** Looks where the `electron` package does. Loading that package would start the download. */
export function findElectron(): string | null {
  const pathFile = join(packageDir(), 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const executable = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(packageDir(), 'dist'), name);
  return existsSync(executable) ? executable : null;
}

async function holdsBytes(dir: string): Promise<boolean> {
  const names = await readdir(dir, { recursive: true });
  const entries = await Promise.all(names.map((name) => stat(join(dir, name))));
  return entries.some((entry) => entry.isFile() && entry.size > 0);
}

/** A slow download may take its time, but a network that swallows the request is given up on. */
async function download(): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), 'rallybox-'));
  const env = { ...process.env, TMPDIR: scratch, TEMP: scratch, TMP: scratch };
  const installing = promisify(execFile)(process.execPath, [join(packageDir(), 'install.js')], { env });
  let hasBegun = false;
  const watcher = setInterval(async () => {
    if (hasBegun || !(await holdsBytes(scratch).catch(() => false))) return;
    hasBegun = true;
    console.error('Downloading Electron, once...');
  }, 100);
  // Unpacking a cached copy downloads nothing.
  const isUnpacking = (): boolean => existsSync(join(packageDir(), 'dist'));
  const deadline = setTimeout(() => hasBegun || isUnpacking() || installing.child.kill(), FIRST_BYTES_MS);
  try {
    await installing;
  } catch (error) {
    const cause = /^\w*Error.*/m.exec((error as { stderr: string }).stderr)?.[0] ?? 'no answer';
    throw new Error(`Electron could not be downloaded (${cause}).`);
  } finally {
    clearInterval(watcher);
    clearTimeout(deadline);
    await rm(scratch, { recursive: true, force: true });
  }
}

export async function obtainElectron(): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override && !findElectron()) await download();
  const executable = findElectron();
  if (!executable) throw new Error(`Electron's runtime is not in ${override ?? packageDir()}.`);
  return executable;
}
