/** An Uno is deaf for 2 s after its port opens, and its sketch takes a moment more to answer. */
const BOOT_MS = 2600;
const DWELL_MS = 1050;
/** Time for a slow sketch to print enough lines, once its text is known to be legible. */
const TEXT_DWELL_MS = 2500;
const HANDSHAKE_MS = 700;
const EXCERPT_BYTES = 60;

const isText = (byte: number): boolean =>
  (byte >= 32 && byte < 127) || byte === 9 || byte === 10 || byte === 13;

interface BaudSearch {
  hear(bytes: Uint8Array, nowMs: number): void;
  /** The rate to move to, once the present one has had its chance. */
  next(nowMs: number): number | undefined;
  /** Whether every rate has been tried, or one has given text for long enough. */
  isExhausted(): boolean;
  /** The most legible thing that the device has sent, with other bytes escaped. */
  excerpt(): string;
}

function legible(bytes: number[]): string {
  const show = (byte: number): string =>
    isText(byte) ? String.fromCharCode(byte) : `\\x${byte.toString(16).padStart(2, '0')}`;
  return bytes.map(show).join('').replace(/\s+/g, ' ').trim() || 'blank lines';
}

/** Tries each rate in turn, round and round, staying at one that gives text. */
export function createBaudSearch(baudRates: readonly number[], startMs: number): BaudSearch {
  let index = 0;
  let turns = 0;
  let leaveAtMs = startMs + BOOT_MS;
  let heard: number[] = [];
  let best = { text: '', textShare: -1 };
  let likeliest = 0;

  const isExhausted = (): boolean => turns >= Math.max(baudRates.length, 3);

  return {
    hear(bytes, nowMs) {
      if (heard.length === 0) leaveAtMs = Math.max(leaveAtMs, nowMs + HANDSHAKE_MS);
      heard = [...heard, ...bytes.subarray(-EXCERPT_BYTES)].slice(-EXCERPT_BYTES);
    },
    next(nowMs) {
      if (nowMs < leaveAtMs) return undefined;
      const textShare = heard.filter(isText).length / heard.length;
      if (textShare > best.textShare) best = { text: legible(heard), textShare };
      const givesText = heard.length >= 3 && textShare > 0.85;
      if (givesText) likeliest = index;
      // A sketch that prints only on change is silent until a knob turns, and must be heard when one does.
      const waits = isExhausted() && heard.length === 0 && index === likeliest;
      heard = [];
      leaveAtMs = nowMs + (givesText ? TEXT_DWELL_MS : DWELL_MS);
      turns += givesText ? 2 : 1;
      if (givesText || waits || baudRates.length === 1) return undefined;
      index = (index + 1) % baudRates.length;
      return baudRates[index];
    },
    isExhausted,
    excerpt: () => best.text,
  };
}
