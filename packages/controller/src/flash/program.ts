import intelHex from 'nrf-intel-hex';

// The package's types promise a `default` property that its CommonJS build does not have.
const MemoryMap = intelHex as unknown as typeof intelHex.default;

export const PAGE_BYTES = 128;
export const BLANK_PAGE: Buffer = Buffer.alloc(PAGE_BYTES, 0xff);

/** An ATmega328P's flash, page by page from address 0. */
export type Program = Buffer[];

/** `name` says in an error whose text it was. */
export function parseProgram(hex: string, name: string): Program {
  try {
    const pages = MemoryMap.fromHex(hex).paginate(PAGE_BYTES);
    const length = Math.max(-PAGE_BYTES, ...pages.keys()) / PAGE_BYTES + 1;
    return Array.from({ length }, (_, index) => Buffer.from(pages.get(index * PAGE_BYTES) ?? BLANK_PAGE));
  } catch (cause) {
    throw new Error(`${name} is not a program in Intel HEX.`, { cause });
  }
}

export function formatProgram(program: Program): string {
  const used = [...program.entries()].filter(([, page]) => !page.equals(BLANK_PAGE));
  return `${new MemoryMap(used.map(([index, page]) => [index * PAGE_BYTES, page])).asHexString()}\n`;
}
