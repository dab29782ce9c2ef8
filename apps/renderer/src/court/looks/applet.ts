import type { Look } from '../look.ts';

const GREEN = '#00ff00';

export const applet: Look = {
  background: 'chosen',
  ink: GREEN,
  outlined: true,
  marks: [{ path: 'M0.5 50H399.5V350H0.5ZM200 50V350', colour: GREEN, width: 1 }],
  labels: ({ score, phase }, names) => [
    ...score.map((points, side) => ({
      text: `${names[side] ?? 'Player'}: ${points}`,
      x: 100 + 200 * side,
      y: 372,
      size: 18,
    })),
    { text: phase === 'over' ? 'GAME OVER' : '', x: 200, y: 27, size: 30, colour: '#ff2020' },
  ],
};
