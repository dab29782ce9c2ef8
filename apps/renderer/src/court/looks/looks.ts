import type { Look } from '../look.ts';
import { arcade1972 } from './1972.ts';
import { applet } from './applet.ts';
import { duel } from './duel.ts';
import { neon } from './neon.ts';
import { pocket } from './pocket.ts';
import { solo } from './solo.ts';
import { wide } from './wide.ts';

const looks: Record<string, Look> = { duel, pocket, applet, solo, wide, 1972: arcade1972, neon };

export function lookOf(gameId: string): Look {
  const look = looks[gameId];
  if (!look) throw new Error(`The game "${gameId}" has no look`);
  return look;
}
