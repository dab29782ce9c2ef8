import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import { type Phrase, phrase } from '@rallybox/contract';
import { replaceFile } from '@rallybox/controller';
import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import type { z } from 'zod';
import type { Notify } from '../notices.ts';
import { causeOf } from '../text.ts';
import { openText } from './open-text.ts';
import { salvage, type Tree } from './salvage.ts';
import { keepSaved } from './saver.ts';

const LIMIT_BYTES = 2 ** 20;
const FAULTS_NAMED = 3;

/** A file in the data folder that people may edit. Every field of its schema has a default. */
export interface JsonFormat<Value> {
  name: string;
  schema: z.ZodType<Value>;
  version?: number;
  /** A field that is used whole or not at all. */
  indivisible?: keyof Value;
  /** Brings an older format up to date. */
  migrate?(tree: Tree): Tree;
}

export interface JsonStore<Value> {
  get(): Value;
  update(change: Partial<Value>): void;
  /** Resolves once the value is on the disk, or at once if this file is not written. */
  save(): Promise<void>;
  close(): Promise<void>;
}

interface Reading<Value> {
  value: Value;
  /** Why writing the file would lose something. */
  trouble?: Phrase;
}

/** Where the value at `path` is, or else the nearest thing that holds it. */
const offsetOf = (root: Node, path: PropertyKey[]): number =>
  findNodeAtLocation(root, path as string[])?.offset ?? offsetOf(root, path.slice(0, -1));

/** Comments and trailing commas are fine. */
function parse<Value>(bytes: Buffer, format: JsonFormat<Value>): Reading<Value> {
  const { name, schema, version = Infinity, indivisible, migrate } = format;
  const defaults = schema.parse({});
  const text = new TextDecoder().decode(bytes);
  // A power cut can leave a file empty or full of NULs, and there is nothing in that to keep.
  if (/^[\s\0]*$/.test(text)) return { value: defaults };
  const errors: ParseError[] = [];
  let root = parseTree(text, errors, { allowTrailingComma: true });
  const at = (offset: number): string => `line ${text.slice(0, offset).split('\n').length}`;
  const faults = errors.slice(0, 1).map(({ offset }) => `${at(offset)}: not JSON`);
  if (!isUtf8(bytes)) faults.push(`${at(text.indexOf('\ufffd'))}: not UTF-8`);
  // A file that was cut short may end in half a value.
  if (errors.length > 0 && !text.includes('}', text.lastIndexOf(','))) {
    root = parseTree(text.slice(0, text.lastIndexOf(',') + 1));
  }
  if (root?.type !== 'object') {
    return { value: defaults, trouble: phrase('file-faulty', name, 'line 1: not a JSON object') };
  }

  const tree: Tree = getNodeValue(root);
  const isNewer = Number(tree.version) > version;
  const { value, faults: wrong } = salvage(schema, migrate?.(tree) ?? tree);
  if (indivisible && (errors.length > 0 || wrong.some(({ path }) => path[0] === indivisible))) {
    value[indivisible] = defaults[indivisible];
  }
  for (const { path, reason } of wrong.slice(0, FAULTS_NAMED)) {
    faults.push(`${at(offsetOf(root, path))}, ${path.join('.')}: ${reason}`);
  }
  if (isNewer) return { value, trouble: phrase('file-newer', name) };
  return faults.length > 0 ? { value, trouble: phrase('file-faulty', name, faults.join('; ')) } : { value };
}

export async function readJson<Value>(dataDir: string, format: JsonFormat<Value>): Promise<Reading<Value>> {
  try {
    const file = await openText(join(dataDir, format.name), LIMIT_BYTES);
    return parse(file ? await file.readFile().finally(() => file.close()) : Buffer.of(), format);
  } catch (error) {
    const cause = error instanceof RangeError ? 'it is nested too deeply' : causeOf(error);
    return { value: format.schema.parse({}), trouble: phrase('file-unreadable', format.name, cause) };
  }
}

/** A file that is not understood in full is never written. Then, as without `mayWrite`, changes last until the end. */
export async function openJson<Value>(
  dataDir: string,
  format: JsonFormat<Value>,
  notify: Notify,
  mayWrite = true,
): Promise<JsonStore<Value>> {
  const path = join(dataDir, format.name);
  let { value, trouble } = await readJson(dataDir, format);
  if (trouble) notify(format.name, trouble);
  const write = (): Promise<void> => replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
  const saver = mayWrite && !trouble ? keepSaved(path, notify, write) : undefined;
  return {
    get: () => value,
    update(change) {
      value = { ...value, ...change };
      void saver?.save();
    },
    save: async () => saver?.save(),
    close: async () => saver?.close(),
  };
}
