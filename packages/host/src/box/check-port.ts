import { stat } from 'node:fs/promises';
import { SIMULATED_PORT } from '@rallybox/contract';
import { listPorts } from '@rallybox/controller';

/** Refuses a mistyped `--port` without opening anything. */
export async function checkPort(path: string): Promise<void> {
  if (path === SIMULATED_PORT) return;
  const found = await stat(path).catch(() => null);
  if (found?.isCharacterDevice()) return;
  // A COM port is not a file.
  if ((await listPorts()).some((port) => port.path.toUpperCase() === path.toUpperCase())) return;
  const cause = found ? `${path} is not a serial port` : `There is no port ${path}`;
  throw new Error(`${cause}. "rallybox ports" lists them.`);
}
