import type { Game, Rules } from '../rules.ts';
import { excluding, including } from '../span.ts';

const rules: Rules = {
  ticksPerSecond: 60,
  winningScore: 11,
  axis: 'y',
  court: { x: including(0, 500), y: including(0, 200) },
  ball: { shape: 'square', size: 8 },
  walls: including(0, 200),
  ends: including(0, 500),
  paddle: {
    length: 80,
    thickness: 10,
    startY: 110,
    room: including(0, 200),
    keySpeed: 3,
    reach: excluding(-40, 40),
  },
  posts: [
    { x: 15, facing: 1, zone: excluding(10, 20) },
    { x: 485, facing: -1, zone: excluding(480, 490) },
  ],
  deflection: { kind: 'steer', speed: 2, offsetPerSlope: 80 },
  serve: { x: 250, y: 100, vx: -2, vy: 0, pauseTicks: 45 },
  afterMiss: { toward: 'winner', keeps: [] },
};

export const wide: Game = {
  id: 'wide',
  name: 'Wide',
  blurb: 'A long, slow court for patient rivals',
  variants: [
    {
      id: 'classic',
      name: 'Classic',
      rules,
      seats: [
        { player: 'person', keys: ['KeyW', 'KeyS'] },
        { player: 'person', keys: ['ArrowUp', 'ArrowDown'] },
      ],
    },
  ],
};
