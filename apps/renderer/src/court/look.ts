import type { Match } from '@rallybox/engine';

export const FONT = "'Oxanium Variable', sans-serif";

/** From the middle of a capital down to its baseline, as a share of the font's size. */
export const BASELINE_DROP = 0.35;

/** Keeps the court's edge visible against the dark room. */
export const EDGE_COLOUR = '#3a4060';

/** How a game looks and sounds. Lengths are the game's own pixels, with x and y as on the screen. */
export interface Look {
  /** `chosen` is the colour in the settings. */
  readonly background: 'chosen' | `#${string}`;
  readonly ink: string;
  /** Width over height, where the game's pixels are not square. */
  readonly aspect?: number;
  /** Paddles and ball are drawn hollow. */
  readonly outlined?: boolean;
  /** One colour for each side. With them come glow, trails, sparks and shake. */
  readonly accents?: readonly [string, string];
  readonly washes?: readonly Wash[];
  readonly marks?: readonly Mark[];
  labels(match: Match, names: readonly string[]): readonly Label[];
  readonly voice?: Voice;
}

/** A pool of light on the floor. */
export interface Wash {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly colour: string;
}

/** A line, as SVG path data. */
export interface Mark {
  readonly path: string;
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
  readonly glow?: number;
}

/** Text centred on x and y, unless it is aligned otherwise. */
export interface Label {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour?: string;
  readonly glow?: number;
  readonly align?: 'start' | 'end';
  /** Path data about x and y, filled in place of the font's letters. */
  readonly shape?: string;
}

export type Tone = readonly [hertz: number, durationMs: number];

export interface Voice {
  readonly wave: OscillatorType;
  readonly paddle: Tone;
  readonly wall: Tone;
  readonly miss: Tone;
  /** Tones keep their level and stop dead, where others die away. */
  readonly gated?: boolean;
  /** The paddle's pitch rises with the rally. */
  readonly climbs?: boolean;
}

export const circlePath = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** Each side's points, `gap` either side of x. */
export const scorePair = ({ score }: Match, x: number, gap: number, y: number, size: number): Label[] =>
  score.map((points, side) => ({
    text: `${points}`,
    x: side === 0 ? x - gap : x + gap,
    y,
    size,
    align: side === 0 ? 'end' : 'start',
  }));
