import { readFile, writeFile } from 'node:fs/promises';
import { buildSketch, IMAGE_FILE, missingCompiler, SKETCH_FILE } from './toolchain.ts';

const missing = missingCompiler();
if (missing) {
  console.error(`Rebuilding the firmware ${missing}.`);
  process.exit(1);
}
await writeFile(IMAGE_FILE, await buildSketch(await readFile(SKETCH_FILE, 'utf8')));
