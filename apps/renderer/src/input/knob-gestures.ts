/** As shares of a knob's whole travel. */
const REAL_TURN = 0.05;
const STILL = 0.025;
/** How far past its edge an item keeps the knob, as a share of the item's width. */
const STICKINESS = 0.3;
/** A change slower than this, such as drift with warmth, never adds up to a turn. */
const FORGET_MS = 2000;

/** Fed one knob's positions, it says when they amount to a turn that a person meant. */
export function createTurnDetector(): (position: number, nowMs: number) => boolean {
  let last: { position: number; atMs: number } | null = null;
  let travelled = 0;
  return (position, nowMs) => {
    if (last) travelled = travelled * Math.exp((last.atMs - nowMs) / FORGET_MS) + position - last.position;
    last = { position, atMs: nowMs };
    if (Math.abs(travelled) < REAL_TURN) return false;
    travelled = 0;
    return true;
  };
}

/** A knob at rest on one of a row of items. */
export interface Hold {
  item: number;
  position: number;
}

/** Returns the very same hold for as long as the knob stays still on the same item. */
export function followKnob(hold: Hold | null, position: number, itemCount: number): Hold {
  const along = position * itemCount;
  const stays = hold !== null && Math.abs(along - (hold.item + 0.5)) <= 0.5 + STICKINESS;
  if (!stays) return { item: Math.min(Math.floor(along), itemCount - 1), position };
  return Math.abs(position - hold.position) <= STILL ? hold : { item: hold.item, position };
}
