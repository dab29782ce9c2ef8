/** A ref for the control that should have the focus when its screen appears. */
export const focusOnShow = (element: HTMLElement | null): void => element?.focus();
