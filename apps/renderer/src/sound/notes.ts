import { clamp, type Match, type MatchEvent } from '@rallybox/engine';
import type { Tone, Voice } from '../court/look.ts';
import { lookOf } from '../court/looks/looks.ts';
import { orient } from '../court/view.ts';

export interface Note {
  readonly wave: OscillatorType;
  readonly hertz: number;
  readonly durationMs: number;
  readonly delayMs: number;
  readonly gated: boolean;
  /** From -1 (left) to 1. */
  readonly pan: number;
}

const USUAL_VOICE: Voice = { wave: 'square', paddle: [440, 90], wall: [294, 60], miss: [147, 400] };
/** Short of 1, because a sound in one ear only is unpleasant on headphones. */
const WIDEST_PAN = 0.8;
/** A rally climbs this scale, in semitones, so that it plays a tune. */
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 33, 36];

function phrase(
  { wave, gated = false }: Voice,
  [hertz, durationMs]: Tone,
  semitones: number[],
  pan: number,
): Note[] {
  return semitones.map((semitone, index) => ({
    wave,
    hertz: hertz * 2 ** (semitone / 12),
    durationMs,
    delayMs: (index * durationMs) / 3,
    gated,
    pan,
  }));
}

export const fanfare = (): Note[] => phrase(USUAL_VOICE, [523, 330], [0, 4, 7, 12, 7, 12, 16], 0);

export function notesFor(gameId: string, { rules, rally }: Match, event: MatchEvent): Note[] {
  const voice = lookOf(gameId).voice ?? USUAL_VOICE;
  const { min, max } = orient(rules, rules.court.x, rules.court.y).x;
  const share = (orient(rules, event.x, event.y).x - min) / (max - min);
  const pan = WIDEST_PAN * clamp(2 * share - 1, -1, 1);
  if (event.type === 'power-up') return phrase(voice, [659, 150], [0, 5, 12], pan);
  if (event.type === 'shield') return phrase(voice, [392, 200], [7, 0], pan);
  const step = voice.climbs && event.type === 'paddle' ? clamp(rally - 1, 0, PENTATONIC.length - 1) : 0;
  return phrase(voice, voice[event.type], [PENTATONIC[step] ?? 0], pan);
}
