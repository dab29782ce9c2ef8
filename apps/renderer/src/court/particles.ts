import { Container, type Sprite, type Texture } from 'pixi.js';
import type { Stage } from './stage.ts';
import type { Point } from './view.ts';

/** It fades over its life, while its scale goes from `from` to `to`. Lengths are screen pixels. */
export interface Particle {
  readonly texture: Texture;
  readonly at: Point;
  readonly lifeMs: number;
  readonly from: Point;
  readonly to: Point;
  readonly radians?: number;
  /** How far it goes along `radians`, slowing to a stop. */
  readonly distance?: number;
}

export interface Particles {
  emit(particle: Particle): void;
  update(elapsedMs: number): void;
}

/** Bounds the cost of a frame, whatever happens on the court. */
const MAX_PARTICLES = 160;

export function createParticles(stage: Stage, parent: Container): Particles {
  const layer = parent.addChild(new Container({ blendMode: 'add' }));
  const slots: { sprite: Sprite; particle: Particle; ageMs: number }[] = [];

  const pose = ({ sprite, particle, ageMs }: (typeof slots)[number]): void => {
    const { at, lifeMs, from, to, distance = 0 } = particle;
    const left = 1 - ageMs / lifeMs;
    sprite.visible = left > 0;
    if (!sprite.visible) return;
    const gone = distance * (1 - left ** 3);
    sprite.position.set(at.x + gone * Math.cos(sprite.rotation), at.y + gone * Math.sin(sprite.rotation));
    sprite.scale.set(to.x + (from.x - to.x) * left, to.y + (from.y - to.y) * left);
    sprite.alpha = left;
  };

  return {
    emit(particle) {
      let slot = slots.find(({ sprite }) => !sprite.visible);
      if (!slot) {
        if (slots.length === MAX_PARTICLES) return;
        slot = { sprite: stage.addSprite(layer), particle, ageMs: 0 };
        slots.push(slot);
      }
      slot.particle = particle;
      slot.ageMs = 0;
      slot.sprite.texture = particle.texture;
      slot.sprite.rotation = particle.radians ?? 0;
      pose(slot);
    },
    update(elapsedMs) {
      for (const slot of slots) {
        slot.ageMs += elapsedMs;
        pose(slot);
      }
    },
  };
}
