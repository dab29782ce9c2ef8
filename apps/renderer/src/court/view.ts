import type { Rules } from '@rallybox/engine';
import type { Look } from './look.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Swaps x and y for a court that is played up and down. It is its own inverse. */
export const orient = <Value>({ axis }: Rules, x: Value, y: Value): { x: Value; y: Value } =>
  axis === 'y' ? { x, y } : { x: y, y: x };

/** The court fitted into a box, in whole pixels of that box. */
export interface View extends Size {
  /** The top left corner, in the game's pixels. */
  readonly origin: Point;
  readonly scale: Point;
}

export function fitView(rules: Rules, look: Look, box: Size): View {
  const { x, y } = orient(rules, rules.court.x, rules.court.y);
  const aspect = look.aspect ?? (x.max - x.min) / (y.max - y.min);
  const width = Math.max(1, Math.floor(Math.min(box.width, box.height * aspect)));
  const height = Math.max(1, Math.round(width / aspect));
  return {
    width,
    height,
    origin: { x: x.min, y: y.min },
    scale: { x: width / (x.max - x.min), y: height / (y.max - y.min) },
  };
}

export const toPixels = ({ origin, scale }: View, { x, y }: Point): Point => ({
  x: Math.round((x - origin.x) * scale.x),
  y: Math.round((y - origin.y) * scale.y),
});

export const fromPixels = ({ origin, scale }: View, { x, y }: Point): Point => ({
  x: origin.x + x / scale.x,
  y: origin.y + y / scale.y,
});
