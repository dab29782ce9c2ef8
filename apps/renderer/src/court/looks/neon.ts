import { circlePath, type Label, type Look, type Mark, scorePair } from '../look.ts';

const ACCENTS = ['#22d3ee', '#fb5fa0'] as const;
const VIOLET = '#8b7bff';

const grid = [
  ...Array.from({ length: 21 }, (_, column) => `M${40 + 60 * column} 12V708`),
  ...Array.from({ length: 11 }, (_, row) => `M10 ${60 + 60 * row}H1270`),
].join('');

/** The top and bottom rails of one half, each curling round its corner. */
const rails = (colour: string, inward: number): Mark => ({
  path: `M${640 - 630 * inward} 64V40q0 -30 ${30 * inward} -30H${640 - 14 * inward}
    M${640 - 630 * inward} 656V680q0 30 ${30 * inward} 30H${640 - 14 * inward}`,
  colour,
  width: 4,
  glow: 20,
});

/** A label for each digit, so that a hit has nothing new to paint. */
const rallyCounter = (rally: number): Label[] =>
  [624, 680, 696, 712].map((x, index) => ({
    text: rally < 3 ? '' : (['RALLY', ...String(Math.min(rally, 999))][index] ?? ''),
    x,
    y: 680,
    size: 26,
    colour: '#c9c1ff',
  }));

export const neon: Look = {
  background: '#080720',
  ink: '#ffffff',
  accents: ACCENTS,
  washes: [
    { x: 640, y: 360, radius: 520, colour: '#4c2fd040' },
    { x: -80, y: 360, radius: 640, colour: '#0ea5e94d' },
    { x: 1360, y: 360, radius: 640, colour: '#f0308c47' },
  ],
  marks: [
    { path: grid, colour: '#9c8fff16', width: 1.5 },
    { path: 'M640 30V264M640 456V652', colour: `${VIOLET}90`, width: 3, dash: [14, 14], glow: 10 },
    { path: circlePath(640, 360, 84), colour: `${VIOLET}90`, width: 3, glow: 16 },
    rails(ACCENTS[0], 1),
    rails(ACCENTS[1], -1),
  ],
  labels: (match, names) => [
    ...scorePair(match, 640, 48, 88, 92).flatMap((score, side) => [
      { ...score, colour: ACCENTS[side], glow: 22 },
      { ...score, text: names[side]?.toUpperCase() ?? '', y: 140, size: 19, colour: ACCENTS[side] },
    ]),
    ...rallyCounter(match.rally),
  ],
  voice: { wave: 'triangle', climbs: true, paddle: [262, 160], wall: [196, 70], miss: [98, 600] },
};
