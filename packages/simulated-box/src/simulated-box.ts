import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { Worker } from 'node:worker_threads';
import type { BindingInterface, BindingPortInterface, OpenOptions } from '@serialport/bindings-cpp';
import type { WorkerCommand } from './worker.ts';

export type SimulatedBox = {
  binding: BindingInterface;
  /** From 0 to 1. Knobs keep their positions while the port is closed. */
  turn(knob: number, position: number): void;
};

/** A serialport binding on which every path leads to an emulated Uno that runs `image`, in Intel HEX. */
export function createSimulatedBox({
  workerFile,
  image,
}: {
  workerFile: string | URL;
  image: string;
}): SimulatedBox {
  const positions = new Map<number, number>();
  let latestWorker: Worker | undefined;

  async function open(options: OpenOptions): Promise<BindingPortInterface> {
    const worker = new Worker(workerFile, { workerData: image });
    latestWorker = worker;
    for (const [knob, position] of positions) tell(worker, { type: 'turn', knob, position });
    const port = createPort(worker, options);
    await port.update(options);
    return port;
  }

  return {
    binding: { list: async () => [], open },
    turn(knob, position) {
      positions.set(knob, position);
      if (latestWorker) tell(latestWorker, { type: 'turn', knob, position });
    },
  };
}

const tell = (worker: Worker, command: WorkerCommand): void => worker.postMessage(command);

function createPort(worker: Worker, options: OpenOptions): BindingPortInterface {
  const received = new PassThrough();
  let { baudRate } = options;
  worker.on('message', (bytes: Uint8Array) => received.write(bytes));
  worker.on('error', (error) => received.destroy(error));
  // The next read reports it.
  received.on('error', () => {});

  return {
    openOptions: options as Required<OpenOptions>,
    isOpen: true,
    async close() {
      this.isOpen = false;
      received.destroy(Object.assign(new Error('The port is closed'), { canceled: true }));
      await worker.terminate();
    },
    async read(buffer, offset, length) {
      for (;;) {
        if (received.errored) throw received.errored;
        const bytes: Buffer | null = received.read(Math.min(length, received.readableLength));
        if (bytes) return { buffer, bytesRead: bytes.copy(buffer, offset) };
        await once(received, 'readable');
      }
    },
    // A copy, or the whole pool behind the buffer would be sent.
    write: async (buffer) => tell(worker, { type: 'write', bytes: Uint8Array.from(buffer) }),
    async update(update) {
      baudRate = update.baudRate;
      tell(worker, { type: 'baud', baudRate });
    },
    getBaudRate: async () => ({ baudRate }),
    get: async () => ({ cts: false, dsr: false, dcd: false }),
    set: async () => {},
    flush: async () => void received.read(),
    drain: async () => {},
  };
}
