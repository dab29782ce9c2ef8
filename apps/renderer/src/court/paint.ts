import { BASELINE_DROP, EDGE_COLOUR, FONT, type Label, type Look, type Mark, type Wash } from './look.ts';
import type { Point, View } from './view.ts';

/** A 2D context scaled to the game's pixels. It paints textures, never frames. */
export type Brush = OffscreenCanvasRenderingContext2D;

/** Paints a shape over its own halo. */
function withGlow(brush: Brush, colour: string, glow: number, paint: () => void): void {
  brush.save();
  brush.fillStyle = colour;
  brush.strokeStyle = colour;
  if (glow > 0) {
    brush.shadowColor = colour;
    brush.shadowBlur = glow * brush.getTransform().a;
    paint();
    brush.shadowBlur /= 3;
  }
  paint();
  brush.restore();
}

export function paintMark(brush: Brush, { path, colour, width, dash = [], glow = 0 }: Mark): void {
  withGlow(brush, colour, glow, () => {
    brush.lineWidth = width;
    brush.setLineDash([...dash]);
    brush.stroke(new Path2D(path));
  });
}

export function paintWash(brush: Brush, { x, y, radius, colour }: Wash): void {
  const gradient = brush.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  brush.fillStyle = gradient;
  brush.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Paints a label about the brush's origin. */
export function paintLabel(brush: Brush, label: Omit<Label, 'x' | 'y'>): void {
  brush.font = `600 ${label.size}px ${FONT}`;
  brush.textAlign = label.align ?? 'center';
  withGlow(brush, label.colour ?? '#ffffff', label.glow ?? 0, () => {
    if (label.shape) brush.fill(new Path2D(label.shape));
    else brush.fillText(label.text, 0, label.size * BASELINE_DROP);
  });
}

export function paintFloor(brush: Brush, view: View, look: Look, background: string): void {
  const { width, height, origin, scale } = view;
  brush.resetTransform();
  brush.fillStyle = background;
  brush.fillRect(0, 0, width, height);
  brush.strokeStyle = EDGE_COLOUR;
  brush.lineWidth = 4 * Math.ceil(devicePixelRatio);
  brush.strokeRect(0, 0, width, height);
  brush.scale(scale.x, scale.y);
  brush.translate(-origin.x, -origin.y);
  for (const wash of look.washes ?? []) paintWash(brush, wash);
  for (const mark of look.marks ?? []) paintMark(brush, mark);
}

export const BODY_GLOW = 26;

/** Paints a paddle or a ball about the brush's origin. */
export function paintBody(brush: Brush, look: Look, size: Point, round: boolean, colour: string): void {
  // Edges on whole pixels stay sharp.
  const { a, d } = brush.getTransform();
  const x = Math.max(1, Math.round((size.x * a) / 2)) / a;
  const y = Math.max(1, Math.round((size.y * d) / 2)) / d;
  const trace = (inset: number): void => {
    brush.beginPath();
    brush.roundRect(inset - x, inset - y, 2 * (x - inset), 2 * (y - inset), round ? Math.min(x, y) : 0);
  };
  trace(0);
  withGlow(brush, colour, look.accents ? BODY_GLOW : 0, () =>
    look.outlined ? brush.stroke() : brush.fill(),
  );
  if (!look.accents) return;
  // A lit tube is white at its core.
  trace(Math.min(x, y) * (x === y ? 0.25 : 0.55));
  withGlow(brush, '#ffffff', 4, () => brush.fill());
}
