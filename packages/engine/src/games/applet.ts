import type { Game, Rules } from '../rules.ts';
import { excluding, including } from '../span.ts';

const rules: Rules = {
  ticksPerSecond: 20,
  winningScore: 21,
  axis: 'y',
  court: { x: including(0, 400), y: including(0, 400) },
  ball: { shape: 'square', size: 2 },
  walls: including(55, 345),
  ends: including(0, 400),
  paddle: {
    length: 20,
    thickness: 2,
    startY: 200,
    room: including(50, 350),
    keySpeed: 5,
    reach: excluding(-10, 10),
  },
  posts: [
    { x: 10, facing: 1, zone: excluding(-Infinity, 12) },
    { x: 390, facing: -1, zone: excluding(388, Infinity) },
  ],
  deflection: { kind: 'slope', offsetPerVy: 1 },
  serve: { x: 200, y: 200, vx: 5, vy: 0, pauseTicks: 15 },
  afterMiss: { toward: 'loser', keeps: ['y'] },
};

export const applet: Game = {
  id: 'applet',
  name: 'Applet',
  blurb: 'Your mouse against the Android, to 21',
  variants: [
    {
      id: 'classic',
      name: 'Classic',
      rules,
      seats: [
        { player: 'android', keys: ['KeyW', 'KeyS'] },
        { player: 'mouse', keys: ['ArrowUp', 'ArrowDown'] },
      ],
    },
  ],
};
