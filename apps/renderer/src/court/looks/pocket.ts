import { type Look, scorePair } from '../look.ts';

export const pocket: Look = {
  background: '#000000',
  ink: '#ffffff',
  labels: (match) => scorePair(match, 160, 40, 20, 20),
};
