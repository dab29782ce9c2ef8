import { clamp, type Match, middle, POWERS, type Power } from '@rallybox/engine';
import type { Container } from 'pixi.js';
import type { EffectsLevel } from './governor.ts';
import { circlePath, type Look } from './look.ts';
import { paintLabel, paintMark, paintWash } from './paint.ts';
import type { Stage } from './stage.ts';

/** Each has a symbol and a word, so that colour is never the only cue. */
export const BADGES: Record<Power, { word: string; colour: string; symbol: string }> = {
  split: {
    word: 'MULTI',
    colour: '#fde047',
    symbol: circlePath(0, -11, 5) + circlePath(-11, 8, 5) + circlePath(11, 8, 5),
  },
  grow: { word: 'GROW', colour: '#4ade80', symbol: 'M0 -19V19M-10 -9L0 -19L10 -9M-10 9L0 19L10 9' },
  shrink: { word: 'SHRINK', colour: '#fb923c', symbol: 'M0 -21V-5M-9 -14L0 -5L9 -14M0 21V5M-9 14L0 5L9 14' },
  shield: { word: 'SHIELD', colour: '#b9a8ff', symbol: 'M0 -18L15 -12V0Q15 13 0 20Q-15 13 -15 0V-12Z' },
};

const FADE_IN_TICKS = 30;
const FADE_OUT_TICKS = 120;

/** Adds the power-ups on offer and each side's shield, and returns what brings them up to date. */
export function addPowerUps(
  stage: Stage,
  layer: Container,
  match: Match,
  look: Look,
): (effects: EffectsLevel) => void {
  const { powerUps: rules, ends, walls, ball } = match.rules;
  if (!rules) return () => {};
  const { radius, lifeTicks } = rules;

  const badges = POWERS.map((power) => {
    const { word, colour, symbol } = BADGES[power];
    const texture = stage.bake({ x: 3.4 * radius, y: 4.2 * radius }, (brush) => {
      brush.lineCap = 'round';
      brush.lineJoin = 'round';
      paintWash(brush, { x: 0, y: 0, radius: 1.5 * radius, colour: `${colour}38` });
      paintMark(brush, { path: circlePath(0, 0, radius), colour, width: 3, glow: 14 });
      paintMark(brush, { path: symbol, colour: '#ffffff', width: 4 });
      brush.translate(0, radius + 20);
      paintLabel(brush, { text: word, size: 20, colour });
    });
    return { power, sprite: stage.addSprite(layer, texture) };
  });

  const shields = [ends.min - ball.size / 4, ends.max + ball.size / 4].map((x, side) => {
    const length = walls.max - walls.min;
    const path = `M0 ${-length / 2}v${length}`;
    const texture = stage.bake({ x: 60, y: length + 40 }, (brush) => {
      paintMark(brush, { path, colour: look.accents?.[side] ?? look.ink, width: 9, glow: 20 });
      paintMark(brush, { path, colour: '#ffffff', width: 3, dash: [22, 8] });
    });
    const sprite = stage.addSprite(layer, texture);
    stage.place(sprite, x, middle(walls));
    return sprite;
  });

  return (effects) => {
    shields.forEach((sprite, side) => {
      sprite.visible = match.shields[side] === true;
    });
    for (const { power, sprite } of badges) {
      const offered = match.powerUps.find((powerUp) => powerUp.power === power);
      sprite.visible = offered !== undefined;
      if (!offered) continue;
      const { x, y, ageTicks } = offered;
      stage.place(sprite, x, y + (effects === 'full' ? 3 * Math.sin(ageTicks / 40) : 0));
      sprite.alpha = clamp(Math.min(ageTicks / FADE_IN_TICKS, (lifeTicks - ageTicks) / FADE_OUT_TICKS), 0, 1);
    }
  };
}
