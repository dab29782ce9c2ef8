import type { Page } from '@playwright/test';

/** Compiled code grows for as long as V8 finds more to optimise, and the inspector keeps native records of its own. */
const NOT_DATA = ['code', 'native', 'hidden'];

/** The bytes that a page's objects, arrays and strings hold, after a collection. */
export async function heldBytes(page: Page): Promise<number> {
  const inspector = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  inspector.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await inspector.send('HeapProfiler.takeHeapSnapshot');
  await inspector.detach();
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (!NOT_DATA.includes(types[0][nodes[node]])) bytes += nodes[node + fields.indexOf('self_size')];
  }
  return bytes;
}
