import type { Look } from '../look.ts';

export const solo: Look = {
  background: '#000000',
  ink: '#ff2020',
  labels: ({ score }) => [{ text: `Score: ${score[0]}`, x: 28, y: 40, size: 34, align: 'start' }],
};
