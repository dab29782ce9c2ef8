import type { Game, Rules } from '../rules.ts';
import { excluding, including } from '../span.ts';

const rules: Rules = {
  ticksPerSecond: 60,
  winningScore: 11,
  axis: 'y',
  court: { x: including(0, 320), y: including(0, 240) },
  ball: { shape: 'circle', size: 10 },
  walls: excluding(5, 235),
  ends: excluding(5, 315),
  paddle: {
    length: 50,
    thickness: 5,
    startY: 120,
    room: including(0, 240),
    keySpeed: 7,
    reach: including(-25, 25),
  },
  posts: [
    { x: 12.5, facing: 1, zone: excluding(15, 20) },
    { x: 302.5, facing: -1, zone: excluding(295, 300) },
  ],
  deflection: { kind: 'mirror' },
  serve: { x: 160, y: 120, vx: 2, vy: 2, pauseTicks: 45 },
  afterMiss: 'play-on',
};

export const pocket: Game = {
  id: 'pocket',
  name: 'Pocket',
  blurb: 'A tiny court where the ball never stops',
  variants: [
    {
      id: 'classic',
      name: 'Classic',
      rules,
      seats: [
        { player: 'person', keys: ['ArrowUp', 'ArrowDown'] },
        { player: 'computer', keys: ['KeyW', 'KeyS'] },
      ],
    },
  ],
};
