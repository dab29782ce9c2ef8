import { noteActivity } from './activity.ts';

/** Where the pointer last was inside the window, and where it was last held down on the court. */
export const pointer: { seen: PointerEvent | null; pressed: PointerEvent | null } = {
  seen: null,
  pressed: null,
};

export function watchPointer(): void {
  function track(event: PointerEvent): void {
    // Dragging an on-screen knob is a turn of that knob, not use of the mouse.
    if (event.target instanceof Element && event.target.closest('.simulated-knob')) return;
    pointer.seen = event;
    if (event.buttons === 1 && event.target instanceof HTMLCanvasElement) pointer.pressed = event;
    noteActivity('mouse');
  }
  addEventListener('pointermove', track);
  addEventListener('pointerdown', track);
}
