import type { BindingInterface } from './binding-types.cts';

export const reasonOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(/^Error:? /, '').split('\n')[0] ?? '';

/** Loaded on first use, so that keyboard play survives a missing native module. */
export async function nativeBinding(): Promise<BindingInterface> {
  try {
    return (await import('serialport')).SerialPort.binding as BindingInterface;
  } catch (error) {
    throw new Error(`Serial ports cannot be used, because serialport did not load: ${reasonOf(error)}`);
  }
}

/** Resolves when `work` settles or the time is up, whichever is first. */
export function atMost(timeoutMs: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, timeoutMs);
    const done = (): void => {
      clearTimeout(timer);
      resolve();
    };
    work.then(done, done);
  });
}
