import { MAX_KNOBS } from '@rallybox/contract';

/**
 * Splits a line's values into knobs and a button. A trailing value is a button for as long as it has
 * only read 0 or 1, or in third place also 255, as SerialCallResponseASCII's does.
 */
export function createButtonFinder(
  hasButton: () => boolean,
): (values: number[]) => { values: number[]; pressed: boolean } | undefined {
  let knobCount = 1;
  let lastShown = Infinity;
  let secondHasBeenOne = false;
  const resting: number[] = [];

  return (values) => {
    const isKnob = (value: number, index: number): boolean =>
      value !== 0 && value !== 1 && (value !== 255 || index !== 2);
    // It takes two lines to turn a button into a knob, since one may be damaged.
    const shown = values.findLastIndex(isKnob) + 1;
    knobCount = Math.max(knobCount, Math.min(shown, lastShown));
    lastShown = shown;
    if (knobCount > MAX_KNOBS) return undefined;
    secondHasBeenOne ||= values[1] === 1;
    // In `1023,0`, a second knob at its end stop is likelier than a button nobody has mentioned.
    const secondIsKnob = values.length > 2 || !(hasButton() || secondHasBeenOne);
    const count = Math.max(knobCount, secondIsKnob ? 2 : 1);
    // A button on a pull-up rests at 1.
    const pressed = values.some((value, index) => {
      resting[index] ??= value === 1 ? 1 : 0;
      return index >= count && !isKnob(value, index) && value !== resting[index];
    });
    return { values: values.slice(0, count), pressed };
  };
}
