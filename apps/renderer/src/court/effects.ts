import { type Ball, type Match, type MatchEvent, POWERS } from '@rallybox/engine';
import type { Container } from 'pixi.js';
import type { EffectsLevel } from './governor.ts';
import { circlePath } from './look.ts';
import { paintLabel, paintMark } from './paint.ts';
import { createParticles } from './particles.ts';
import { BADGES } from './power-ups.ts';
import type { Stage } from './stage.ts';
import { orient, type Point, toPixels } from './view.ts';

export interface Effects {
  react(event: MatchEvent, level: EffectsLevel): void;
  /** Extends a ball's trail to where it is now drawn. */
  trail(ball: Ball, at: Point, level: EffectsLevel): void;
  update(elapsedMs: number): void;
}

/** Lengths are the game's pixels. */
const BURSTS: Record<MatchEvent['type'], { sparks: number; distance: number; ring: number; shake: number }> =
  {
    wall: { sparks: 4, distance: 70, ring: 0, shake: 0 },
    paddle: { sparks: 10, distance: 150, ring: 0.7, shake: 3 },
    'power-up': { sparks: 10, distance: 150, ring: 1.2, shake: 0 },
    shield: { sparks: 16, distance: 260, ring: 1.6, shake: 6 },
    miss: { sparks: 36, distance: 480, ring: 2.2, shake: 11 },
  };
const TRAIL_MS = { subtle: 130, full: 280 };
/** Keeps a fast display from filling the trails with tiny streaks. */
const SHORTEST_STREAK = 10;
const SHAKE_HALF_LIFE_MS = 60;

const square = (side: number): Point => ({ x: side, y: side });

function bakeKit(stage: Stage, colour: string) {
  return {
    streak: stage.bake(square(30), (brush) => {
      const fill = (x: number, y: number, alphas: string[]): void => {
        const gradient = brush.createLinearGradient(-x, -y, x, y);
        alphas.forEach((alpha, stop) => {
          gradient.addColorStop(stop / (alphas.length - 1), colour + alpha);
        });
        brush.fillStyle = gradient;
        brush.fillRect(-15, -15, 30, 30);
      };
      fill(0, 15, ['00', '70', 'ff', '70', '00']);
      // Each streak fades into the next, so that a trail has no seams.
      brush.globalCompositeOperation = 'destination-in';
      fill(15, 0, ['00', 'ff', '00']);
    }),
    spark: stage.bake({ x: 30, y: 14 }, (brush) => {
      paintMark(brush, { path: 'M-10 0H10', colour, width: 3, glow: 5 });
      paintMark(brush, { path: 'M0 0H10', colour: '#ffffff', width: 1.5 });
    }),
    ring: stage.bake(square(150), (brush) =>
      paintMark(brush, { path: circlePath(0, 0, 62), colour, width: 3, glow: 10 }),
    ),
    words: new Map(
      POWERS.map((power) => [
        power,
        stage.bake({ x: 200, y: 70 }, (brush) =>
          paintLabel(brush, { text: BADGES[power].word, size: 40, colour, glow: 10 }),
        ),
      ]),
    ),
  };
}

/** Trails, sparks and a shake of `field`, in the colour of whoever caused them. */
export function createEffects(
  stage: Stage,
  field: Container,
  { rules }: Match,
  accents: readonly string[],
): Effects {
  const { view } = stage;
  const particles = createParticles(stage, field);
  const neutralKit = bakeKit(stage, '#a99cff');
  const kits = accents.map((colour) => bakeKit(stage, colour));
  const trailEnds = new WeakMap<Ball, Point>();
  let shake = 0;

  return {
    react(event, level) {
      if (level === 'off') return;
      // A miss is the other side's point, and bursts in their colour.
      const side = event.type === 'wall' ? -1 : event.type === 'miss' ? 1 - event.side : event.side;
      const kit = kits[side] ?? neutralKit;
      const burst = BURSTS[event.type];
      const at = toPixels(view, orient(rules, event.x, event.y));
      const word = event.type === 'power-up' && kit.words.get(event.power);
      if (word) particles.emit({ texture: word, at, lifeMs: 1100, from: square(0.8), to: square(1.4) });
      if (level === 'full' && burst.ring > 0) {
        shake = Math.max(shake, burst.shake * view.scale.x);
        particles.emit({ texture: kit.ring, at, lifeMs: 380, from: square(0.15), to: square(burst.ring) });
      }
      const inward = Math.atan2(view.height / 2 - at.y, view.width / 2 - at.x);
      const fan = event.type === 'power-up' ? 2 * Math.PI : 0.9 * Math.PI;
      for (let left = level === 'full' ? burst.sparks : burst.sparks / 3; left > 0; left--) {
        particles.emit({
          texture: kit.spark,
          at,
          lifeMs: 250 + burst.distance * (0.6 + Math.random()),
          from: square(1.3),
          to: square(0.4),
          radians: inward + fan * (Math.random() - 0.5),
          distance: burst.distance * view.scale.x * (0.25 + 0.75 * Math.random()),
        });
      }
    },
    trail(ball, { x, y }, level) {
      const end = trailEnds.get(ball);
      const length = end ? Math.hypot(x - end.x, y - end.y) : Infinity;
      if (level === 'off' || length < SHORTEST_STREAK * view.scale.x) return;
      trailEnds.set(ball, { x, y });
      if (!end) return;
      const { streak } = kits[ball.owner ?? -1] ?? neutralKit;
      particles.emit({
        texture: streak,
        at: end,
        lifeMs: TRAIL_MS[level],
        from: { x: (2 * length) / streak.width, y: 1 },
        to: { x: (2 * length) / streak.width, y: 0.15 },
        radians: Math.atan2(y - end.y, x - end.x),
      });
    },
    update(elapsedMs) {
      particles.update(elapsedMs);
      shake *= 0.5 ** (elapsedMs / SHAKE_HALF_LIFE_MS);
      const jolt = (): number => Math.round(shake * (2 * Math.random() - 1));
      field.position.set(jolt(), jolt());
    },
  };
}
