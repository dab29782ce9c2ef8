import { type Look, scorePair } from '../look.ts';

export const duel: Look = {
  background: '#000000',
  ink: '#ffffff',
  labels: (match) => scorePair(match, 400, 36, 56, 60),
};
