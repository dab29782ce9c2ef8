import type { Look } from '../look.ts';

/** A digit is 16 by 32 about its centre, with strokes of 4. */
const SEGMENTS = [
  { litIn: '02356789', x: -8, y: -16, width: 16, height: 4 },
  { litIn: '045689', x: -8, y: -16, width: 4, height: 16 },
  { litIn: '01234789', x: 4, y: -16, width: 4, height: 16 },
  { litIn: '2345689', x: -8, y: -4, width: 16, height: 4 },
  { litIn: '0268', x: -8, y: 0, width: 4, height: 16 },
  { litIn: '013456789', x: 4, y: 0, width: 4, height: 16 },
  { litIn: '0235689', x: -8, y: 12, width: 16, height: 4 },
];

/** The units digit stays in its place, and the others grow to the left. */
const sevenSegments = (digits: string): string =>
  [...digits]
    .reverse()
    .flatMap((digit, place) =>
      SEGMENTS.filter(({ litIn }) => litIn.includes(digit)).map(
        ({ x, y, width, height }) => `M${x - 32 * place} ${y}h${width}v${height}h${-width}z`,
      ),
    )
    .join('');

export const arcade1972: Look = {
  background: '#000000',
  ink: '#ffffff',
  aspect: 4 / 3,
  marks: [{ path: 'M256.5 16V262', colour: '#ffffff', width: 1, dash: [4, 4] }],
  labels: ({ score }) =>
    score.map(String).map((text, side) => ({
      text,
      shape: sevenSegments(text),
      x: 184 + 176 * side,
      y: 48,
      size: 32,
      colour: '#c4c4c4',
    })),
  voice: { wave: 'square', gated: true, paddle: [492, 15], wall: [246, 16], miss: [246, 242] },
};
