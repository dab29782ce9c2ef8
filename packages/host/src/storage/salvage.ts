import type { z } from 'zod';

type Tree = Record<PropertyKey, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** The deepest entry on a path that exists: the wrong value itself, or the object that lacks one. */
function entryAt(tree: Tree, [key, ...rest]: PropertyKey[]): [Tree, PropertyKey] | undefined {
  if (key === undefined || !Object.hasOwn(tree, key)) return undefined;
  const child = tree[key];
  return (isTree(child) ? entryAt(child, rest) : undefined) ?? [tree, key];
}

function changedPaths(before: unknown, after: unknown, path: string[]): string[] {
  if (!isTree(before) || !isTree(after)) return before === after ? [] : [path.join('.') || 'everything'];
  return Object.keys(before).flatMap((key) => changedPaths(before[key], after[key], [...path, key]));
}

/** Keeps all of `data` that fits a schema whose own fields have defaults, and names what did not. */
export function salvage<Value>(schema: z.ZodType<Value>, data: unknown): { value: Value; lost: string[] } {
  const tree: Tree = isTree(data) ? { ...structuredClone(data) } : {};
  for (;;) {
    const { data: value, error } = schema.safeParse(tree);
    if (!error) return { value, lost: changedPaths(data, value, []) };
    const entries = error.issues.map((issue) => entryAt(tree, issue.path));
    for (const entry of entries) if (entry) delete entry[0][entry[1]];
  }
}
