import type { Look } from '../look.ts';

export const wide: Look = {
  background: '#000000',
  ink: '#ffffff',
  labels: ({ score }) => [{ text: score.join(':'), x: 250, y: 19, size: 22 }],
};
