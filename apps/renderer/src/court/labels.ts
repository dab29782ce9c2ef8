import type { Sprite, Texture } from 'pixi.js';
import type { Label, Look } from './look.ts';
import { paintLabel } from './paint.ts';
import type { Stage } from './stage.ts';
import { toPixels } from './view.ts';

/** Painting costs more than the rest of a frame, so each label keeps enough texts for every digit. */
const TEXTS_KEPT = 12;

/** Returns what brings the court's text up to date. A label keeps its place in the list, and its style. */
export function addLabels(stage: Stage, look: Look): (labels: readonly Label[]) => void {
  const layer = stage.addLayer();
  const slots: { sprite: Sprite; painted: Map<string, Texture> }[] = [];

  function paint(label: Label, painted: Map<string, Texture>): Texture {
    if (painted.size === TEXTS_KEPT) {
      painted.forEach(stage.free);
      painted.clear();
    }
    const size = { x: 2 * label.size * (label.text.length + 0.5), y: 1.6 * label.size };
    const texture = stage.bake(size, (brush) => paintLabel(brush, { colour: look.ink, ...label }));
    painted.set(label.text, texture);
    return texture;
  }

  return (labels) =>
    labels.forEach((label, index) => {
      slots[index] ??= { sprite: stage.addSprite(layer), painted: new Map() };
      const { sprite, painted } = slots[index];
      sprite.texture = painted.get(label.text) ?? paint(label, painted);
      sprite.position.copyFrom(toPixels(stage.view, label));
    });
}
