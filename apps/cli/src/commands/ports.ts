import { listPorts } from '@rallybox/controller';
import { printable } from '@rallybox/host/text';

export async function printPorts(): Promise<void> {
  const ports = await listPorts();
  if (ports.length === 0) console.error('No serial ports found. Is the box plugged in?');
  const width = Math.max(...ports.map((port) => port.path.length));
  for (const { path, name } of ports) console.log(printable(`${path.padEnd(width)}  ${name}`));
}
