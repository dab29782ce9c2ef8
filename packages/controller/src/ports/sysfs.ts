import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { PortInfo } from './binding-types.cts';

const TTY_CLASS = '/sys/class/tty';

export type Described = Partial<PortInfo> & { path: string; product?: string | undefined };

function attribute(folder: string, name: string): string | undefined {
  try {
    return readFileSync(join(folder, name), 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** What Linux itself knows about a port. Unlike serialport's list, it says where the port is plugged in. */
export function describeFromSysfs(path: string, ttyClass = TTY_CLASS): Described | undefined {
  let folder: string;
  try {
    folder = realpathSync(join(ttyClass, basename(path), 'device'));
  } catch {
    return undefined;
  }
  while (!existsSync(join(folder, 'idVendor'))) {
    if (folder === dirname(folder)) return { path };
    folder = dirname(folder);
  }
  return {
    path,
    vendorId: attribute(folder, 'idVendor'),
    productId: attribute(folder, 'idProduct'),
    serialNumber: attribute(folder, 'serial'),
    manufacturer: attribute(folder, 'manufacturer'),
    product: attribute(folder, 'product'),
    locationId: basename(folder),
  };
}

/** For systems with no `udevadm`, which serialport's list needs. */
export function listFromSysfs(ttyClass = TTY_CLASS): Described[] {
  const names = existsSync(ttyClass) ? readdirSync(ttyClass) : [];
  return names.flatMap((name) => describeFromSysfs(`/dev/${name}`, ttyClass) ?? []);
}
