import type { PortEntry } from '@rallybox/contract';
import { nativeBinding } from './binding.ts';
import type { BindingInterface } from './binding-types.cts';
import { type Described, describeFromSysfs, listFromSysfs } from './sysfs.ts';

/** By USB vendor and product, or by vendor alone. Makers of boards rank above makers of adapter chips. */
const BOARDS: Record<string, string> = {
  '2341:0001': 'Arduino Uno',
  '2341:0043': 'Arduino Uno',
  '2341:0010': 'Arduino Mega',
  '2341:0042': 'Arduino Mega',
  '2341:8036': 'Arduino Leonardo',
  '2341:8037': 'Arduino Micro',
  '2341': 'Arduino',
  '2a03': 'Arduino',
  '239a': 'Adafruit board',
  '1b4f': 'SparkFun board',
  '16c0': 'Teensy',
  '2886': 'Seeed board',
  '2e8a': 'Raspberry Pi Pico',
  '303a': 'ESP32 board',
};
const ADAPTERS: Record<string, string> = {
  '1a86': 'Arduino clone (CH340)',
  '0403': 'FTDI board or adapter',
  '10c4': 'CP210x board or adapter',
  '067b': 'PL2303 adapter',
};

function plainName({ path, product, manufacturer, vendorId }: Described): string {
  if (/bluetooth|rfcomm/i.test(path)) return 'Bluetooth port';
  if (/tty(S|AMA)\d/.test(path)) return 'Built-in port';
  // Devices name themselves, and the name may be printed to a terminal.
  return (
    (product ?? manufacturer)?.replace(/\p{C}/gu, '') || (vendorId ? 'USB serial device' : 'Serial port')
  );
}

function ranked(port: Described): { entry: PortEntry; rank: number } {
  const { path, serialNumber, locationId: location } = port;
  const [vendorId, productId] = [port.vendorId?.toLowerCase(), port.productId?.toLowerCase()];
  const board = BOARDS[`${vendorId}:${productId}`] ?? BOARDS[vendorId ?? ''];
  const adapter = ADAPTERS[vendorId ?? ''];
  const isUsb = vendorId !== undefined || /usb|acm/i.test(path);
  const rank = [board, /arduino/i.test(port.manufacturer ?? ''), adapter, isUsb, true].findIndex(Boolean);
  // Only a USB device has an identity that outlasts its path.
  const identity = Object.entries(
    vendorId || serialNumber ? { serialNumber, vendorId, productId, location } : {},
  );
  const entry = {
    path,
    ...Object.fromEntries(identity.filter(([, value]) => value)),
    name: board ?? adapter ?? plainName(port),
    likelyArduino: rank <= 2,
  };
  return { entry, rank };
}

async function listNative(): Promise<Described[]> {
  const ports: Described[] = await (await nativeBinding()).list().catch(() => listFromSysfs());
  // Where both know a port, sysfs is believed, so that its identity is the same with udevadm or without.
  return ports.map((port) => ({ ...port, ...describeFromSysfs(port.path) }));
}

/** Every port, likely Arduinos first. Opens none of them. */
export async function listPorts(binding?: BindingInterface): Promise<PortEntry[]> {
  return (await (binding ? binding.list() : listNative()))
    .map(ranked)
    .sort((a, b) => a.rank - b.rank || a.entry.path.localeCompare(b.entry.path, 'en', { numeric: true }))
    .map(({ entry }) => entry);
}
