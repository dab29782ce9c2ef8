/** Resolves on Ctrl-C or a request to end. The handlers stay, since atomically raises each signal again. */
export const interrupted = (): Promise<void> =>
  new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
