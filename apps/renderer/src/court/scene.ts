import { type Match, type MatchEvent, yAtPosition } from '@rallybox/engine';
import type { Container, Texture } from 'pixi.js';
import { createEffects } from './effects.ts';
import type { EffectsLevel } from './governor.ts';
import { addLabels } from './labels.ts';
import type { Look } from './look.ts';
import { BODY_GLOW, paintBody, paintFloor } from './paint.ts';
import { addPowerUps } from './power-ups.ts';
import { createStage, type Stage } from './stage.ts';
import { orient, type View } from './view.ts';

export interface ShowOptions {
  readonly effects: EffectsLevel;
  readonly appletBackground: string;
  /** One for each side. */
  readonly names: readonly string[];
}

export interface Frame {
  /** How far to draw from the last tick but one to the last, from 0 to 1. */
  readonly blend: number;
  readonly livePositions: readonly (number | null)[];
  readonly elapsedMs: number;
  readonly effects: EffectsLevel;
}

export interface Scene {
  readonly view: View;
  readonly root: Container;
  react(events: readonly MatchEvent[], effects: EffectsLevel): void;
  update(frame: Frame): void;
  destroy(): void;
}

const lerp = (from: number, to: number, blend: number): number => from + (to - from) * blend;

export function createScene(match: Match, look: Look, view: View, options: ShowOptions): Scene {
  const { rules } = match;
  const stage = createStage(rules, view);
  addFloor(stage, look, look.background === 'chosen' ? options.appletBackground : look.background);
  const updateLabels = addLabels(stage, look);
  const field = stage.addLayer();
  const updatePowerUps = addPowerUps(stage, field, match, look);
  const effects = look.accents && createEffects(stage, field, match, look.accents);

  const bakeBody = (depth: number, length: number, round: boolean, colour = look.ink): Texture => {
    const size = orient(rules, depth, length);
    const margin = look.accents ? 3 * BODY_GLOW : 4;
    return stage.bake({ x: size.x + margin, y: size.y + margin }, (brush) =>
      paintBody(brush, look, size, round, colour),
    );
  };
  const paddles = match.paddles.map((paddle) => {
    const length = rules.paddle.length * paddle.scale;
    const texture = bakeBody(rules.paddle.thickness, length, !!look.accents, look.accents?.[paddle.side]);
    return { paddle, length, sprite: stage.addSprite(field, texture) };
  });
  const bakeBall = (colour?: string): Texture =>
    bakeBody(rules.ball.size, rules.ball.size, rules.ball.shape === 'circle', colour);
  const plainBall = bakeBall();
  const ownedBalls = look.accents?.map(bakeBall) ?? [];
  const balls = Array.from({ length: rules.powerUps?.maxBalls ?? 1 }, () => stage.addSprite(field));

  return {
    view,
    root: stage.root,
    destroy: stage.destroy,
    react(events, level) {
      for (const event of events) effects?.react(event, level);
    },
    update({ blend, livePositions, elapsedMs, effects: level }) {
      updateLabels(look.labels(match, options.names));
      updatePowerUps(level);
      effects?.update(elapsedMs);
      paddles.forEach(({ paddle, length, sprite }, seat) => {
        const live = livePositions[seat] ?? null;
        const y = live === null ? lerp(paddle.previousY, paddle.y, blend) : yAtPosition(rules, paddle, live);
        stage.place(sprite, paddle.post.x, y);
        sprite.scale[rules.axis] = paddle.length / length;
      });
      const isHidden = rules.serve.hidden && match.pauseTicks > 0;
      balls.forEach((sprite, index) => {
        const ball = isHidden ? undefined : match.balls[index];
        sprite.visible = ball !== undefined;
        if (!ball) return;
        sprite.texture = ownedBalls[ball.owner ?? -1] ?? plainBall;
        stage.place(sprite, lerp(ball.previousX, ball.x, blend), lerp(ball.previousY, ball.y, blend));
        effects?.trail(ball, sprite, level);
      });
    },
  };
}

function addFloor(stage: Stage, look: Look, background: string): void {
  const { view } = stage;
  const size = { x: view.width / view.scale.x, y: view.height / view.scale.y };
  const texture = stage.bake(size, (brush) => paintFloor(brush, view, look, background));
  stage.addSprite(stage.addLayer(), texture).anchor.set(0);
}
