import { rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

/** Swaps in the whole file at once. As a stream, because atomically takes a short write of a string for a whole one. */
export async function replaceFile(
  path: string,
  contents: string | Buffer | AsyncIterable<string | Buffer>,
): Promise<void> {
  let temporary = '';
  let cause: unknown;
  const discard = (): Promise<void> => rm(temporary, { force: true });

  /** atomically would wait for ever on a stream that fails, so its rename is made to fail instead. */
  async function* chunks(): AsyncGenerator<string | Buffer> {
    try {
      yield* Readable.from(contents);
    } catch (error) {
      cause = error;
      await discard();
    }
  }

  await writeFile(path, Readable.from(chunks()), {
    // Its own purge also runs on Ctrl-C, which would lose the save that is under way.
    tmpPurge: false,
    tmpCreated(created) {
      temporary = created;
    },
  }).catch(async (error: unknown) => {
    await discard();
    throw cause ?? error;
  });
}
