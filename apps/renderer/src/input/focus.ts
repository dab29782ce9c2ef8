export interface Direction {
  x: number;
  y: number;
}

/** Looks only inside a modal dialog while one is open. */
export const findAll = (selector: string): HTMLElement[] => [
  ...(document.querySelector('dialog[open]') ?? document).querySelectorAll<HTMLElement>(selector),
];

/** Each screen marks the one button that Escape, or a gamepad's B, presses. */
export const goBack = (): void => findAll('[data-back]').at(-1)?.click();

/** Where the focus last was, for when its control has been deleted or disabled. */
let lastPlace: DOMRect | undefined;

export function trackFocus(): void {
  addEventListener('focusin', ({ target }) => {
    lastPlace = (target as Element).getBoundingClientRect();
  });
}

/** Moves the focus to the nearest control that lies that way. */
export function moveFocus({ x, y }: Direction): void {
  const controls = findAll(':is(button, input, select):enabled:not([tabindex="-1"])');
  const from =
    controls.find((control) => control === document.activeElement)?.getBoundingClientRect() ?? lastPlace;
  if (!from) return;
  const costOf = (control: HTMLElement): number => {
    const to = control.getBoundingClientRect();
    const [left, right] = [from.left - to.right, to.left - from.right];
    const [up, down] = [from.top - to.bottom, to.top - from.bottom];
    const ahead = x === 0 ? (y > 0 ? down : up) : x > 0 ? right : left;
    const aside = x === 0 ? Math.max(0, left, right) : Math.max(0, up, down);
    return ahead < -1 ? Infinity : ahead + aside * 4;
  };
  const [nearest] = controls
    .filter((control) => costOf(control) < Infinity)
    .sort((a, b) => costOf(a) - costOf(b));
  (nearest ?? (document.activeElement === document.body ? controls[0] : undefined))?.focus();
}

/** Steps the focused list or slider, as its arrow keys would. */
export function adjustFocused(by: number): void {
  const control = document.activeElement as HTMLSelectElement | HTMLInputElement;
  if (control instanceof HTMLInputElement) control.stepUp(by);
  else control.selectedIndex = (control.selectedIndex + by) % control.length;
  control.dispatchEvent(new Event('change', { bubbles: true }));
}
