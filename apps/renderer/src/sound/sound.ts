import type { Match, MatchEvent } from '@rallybox/engine';
import { fanfare, type Note, notesFor } from './notes.ts';

export interface Sound {
  /** From 0, which is mute, to 1. */
  setVolume(volume: number): void;
  play(gameId: string, match: Match, events: readonly MatchEvent[]): void;
  celebrate(): void;
}

export function createSound(): Sound {
  let context: AudioContext | undefined;
  let volume = 1;

  function sound({ wave, hertz, durationMs, delayMs, gated, pan }: Note): void {
    if (volume === 0) return;
    context ??= new AudioContext();
    // A browser holds sound back until the first press. Notes queued meanwhile would all come at once.
    if (context.state !== 'running') {
      void context.resume();
      return;
    }
    const start = context.currentTime + delayMs / 1000;
    const end = start + durationMs / 1000;
    const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz });
    // A square wave is far louder than the others, and the ear hears volume on a curve.
    const level = volume ** 2 * (wave === 'square' ? 0.2 : 0.5);
    const amplifier = new GainNode(context, { gain: level });
    if (!gated) amplifier.gain.setTargetAtTime(0, start, (end - start) / 4);
    oscillator
      .connect(amplifier)
      .connect(new StereoPannerNode(context, { pan }))
      .connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }

  return {
    setVolume(next) {
      volume = next;
    },
    play: (gameId, match, events) => events.flatMap((event) => notesFor(gameId, match, event)).forEach(sound),
    celebrate: () => fanfare().forEach(sound),
  };
}
