import type { Match, MatchEvent } from '@rallybox/engine';
import { fanfare, type Note, notesFor } from './notes.ts';

export interface Sound {
  /** From 0, which is mute, to 1. */
  setVolume(volume: number): void;
  play(gameId: string, match: Match, events: readonly MatchEvent[]): void;
  celebrate(): void;
}

function schedule(context: AudioContext, volume: number, note: Note): void {
  const { wave, hertz, endHertz, durationMs, delayMs, gated, pan } = note;
  const start = context.currentTime + delayMs / 1000;
  const end = start + durationMs / 1000;
  const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz });
  if (endHertz !== hertz) {
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(endHertz, end);
  }
  // The ear hears volume on a curve, and a triangle wave as far softer than the others.
  const amplifier = new GainNode(context, { gain: volume ** 2 * (wave === 'triangle' ? 0.5 : 0.2) });
  if (!gated) amplifier.gain.setTargetAtTime(0, start, (end - start) / 4);
  oscillator.connect(amplifier).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Opening the sound device takes a while, and so does each wave's first note. Neither must fall in a rally. */
function openContext(): AudioContext {
  const context = new AudioContext();
  for (const type of ['square', 'sawtooth', 'triangle'] as const) new OscillatorNode(context, { type });
  return context;
}

export function createSound(): Sound {
  let context: AudioContext | undefined;
  let volume = 1;

  function playNotes(notes: readonly Note[]): void {
    if (!context || volume === 0 || notes.length === 0) return;
    // A browser holds sound back until the first press. Notes queued meanwhile would all come at once.
    if (context.state === 'suspended') {
      void context.resume();
      return;
    }
    for (const note of notes) schedule(context, volume, note);
  }

  return {
    setVolume(next) {
      volume = next;
      if (volume > 0) context ??= openContext();
    },
    play: (gameId, match, events) => playNotes(notesFor(gameId, match, events)),
    celebrate: () => playNotes(fanfare()),
  };
}
