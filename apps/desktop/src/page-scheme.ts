import { readPageFile } from '@rallybox/host';
import { protocol } from 'electron';

const SCHEME = 'rallybox';
export const PAGE_URL = `${SCHEME}://app/`;

/** Must run before `ready`. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePage(assetsDir: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    if (!url.startsWith(PAGE_URL)) return new Response('Not found', { status: 404 });
    const { body, ...init } = await readPageFile(assetsDir, new URL(url).pathname);
    return new Response(body, init);
  });
}
