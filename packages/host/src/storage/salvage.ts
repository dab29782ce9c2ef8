import type { z } from 'zod';

type Tree = Record<PropertyKey, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** The deepest entry on a path that exists: the wrong value itself, or the object that lacks one. */
function entryAt(tree: Tree, [key, ...rest]: PropertyKey[]): [Tree, PropertyKey] | undefined {
  if (key === undefined || !Object.hasOwn(tree, key)) return undefined;
  const child = tree[key];
  return (isTree(child) ? entryAt(child, rest) : undefined) ?? [tree, key];
}

/** The paths that a schema passed over without complaint, because it has no such key. */
function unknownPaths(before: unknown, after: unknown, path: string[]): string[] {
  if (!isTree(before) || !isTree(after)) return [];
  return Object.keys(before).flatMap((key) =>
    Object.hasOwn(after, key)
      ? unknownPaths(before[key], after[key], [...path, key])
      : [[...path, key].join('.')],
  );
}

export interface Loss {
  path: string;
  reason: string;
}

/** Keeps all of `data` that fits a schema whose own fields have defaults, and says what did not. */
export function salvage<Value>(schema: z.ZodType<Value>, data: unknown): { value: Value; losses: Loss[] } {
  const isObject = isTree(data) && !Array.isArray(data);
  const tree: Tree = isObject ? structuredClone(data) : {};
  let losses: Loss[] | undefined = isObject ? undefined : [{ path: 'the file', reason: 'holds no settings' }];
  for (;;) {
    const { data: value, error } = schema.safeParse(tree);
    if (!error) {
      const unknown = unknownPaths(tree, value, []).map((path) => ({ path, reason: 'no such setting' }));
      return { value, losses: [...(losses ?? []), ...unknown] };
    }
    // Later passes only remove what held the values that the first one removed.
    losses ??= error.issues.map(({ path, message }) => ({ path: path.join('.'), reason: message }));
    const entries = error.issues.map((issue) => entryAt(tree, issue.path));
    for (const entry of entries) if (entry) delete entry[0][entry[1]];
  }
}
