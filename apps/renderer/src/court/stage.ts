import type { Rules } from '@rallybox/engine';
import { Container, ImageSource, Sprite, Texture } from 'pixi.js';
import type { Brush } from './paint.ts';
import { orient, type Point, toPixels, type View } from './view.ts';

/**
 * Owns a scene's sprites and textures. Each texture is painted once at the screen's own resolution,
 * glow included, so a frame is only a few copies, with or without a GPU.
 */
export interface Stage {
  readonly view: View;
  readonly root: Container;
  /** Paints about the centre of a texture whose size is in the game's pixels. */
  bake(size: Point, paint: (brush: Brush) => void): Texture;
  free(texture: Texture): void;
  /** A layer or sprite goes on top of those before it. */
  addLayer(): Container;
  addSprite(layer: Container, texture?: Texture): Sprite;
  /** Centres a sprite on a point of the engine's court. */
  place(sprite: Sprite, x: number, y: number): void;
  destroy(): void;
}

export function createStage(rules: Rules, view: View): Stage {
  const root = new Container();
  const textures = new Set<Texture>();
  const free = (texture: Texture): void => {
    if (!textures.delete(texture)) return;
    const bitmap: ImageBitmap = texture.source.resource;
    texture.destroy(true);
    bitmap.close();
  };

  return {
    view,
    root,
    free,
    bake(size, paint) {
      // Even sizes put the centre between pixels, so that nothing is resampled.
      const even = (pixels: number): number => 2 * Math.ceil(pixels / 2);
      const canvas = new OffscreenCanvas(even(size.x * view.scale.x), even(size.y * view.scale.y));
      const brush = canvas.getContext('2d');
      if (!brush) throw new Error('The browser has no memory left for the court');
      brush.setTransform(view.scale.x, 0, 0, view.scale.y, canvas.width / 2, canvas.height / 2);
      paint(brush);
      // A bitmap is quicker to draw than a canvas, and closing it frees its memory at once.
      const texture = new Texture({ source: new ImageSource({ resource: canvas.transferToImageBitmap() }) });
      textures.add(texture);
      return texture;
    },
    addLayer: () => root.addChild(new Container()),
    addSprite: (layer, texture) => layer.addChild(new Sprite({ texture, anchor: 0.5 })),
    place(sprite, x, y) {
      sprite.position.copyFrom(toPixels(view, orient(rules, x, y)));
    },
    destroy() {
      root.destroy({ children: true });
      textures.forEach(free);
    },
  };
}
