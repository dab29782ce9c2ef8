import { rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';

/** Swaps in the whole file at once. As a stream, because atomically takes a short write of a string for a whole one. */
export async function replaceFile(
  path: string,
  contents: string | Buffer | AsyncIterable<string | Buffer>,
): Promise<void> {
  let temporary: string | undefined;
  try {
    await writeFile(path, Readable.from(contents), {
      // atomically's own purge also runs on Ctrl-C, which would lose the save that is under way.
      tmpPurge: false,
      tmpCreated(created) {
        temporary = created;
      },
    });
  } catch (error) {
    if (temporary) await rm(temporary, { force: true });
    throw error;
  }
}
