export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;

export const round = (value: number, places = 1): number => Number(value.toFixed(places));

export const verdict = (isMet: boolean): string => (isMet ? 'met' : 'MISSED');

/** Prints a figure against its target, and returns whether it is met. */
export function judge(what: string, figure: number, bound: 'at most' | 'at least', target: number): boolean {
  const isMet = bound === 'at most' ? figure <= target : figure >= target;
  console.log(`${what}, ${bound} ${round(target, 2)}: ${verdict(isMet)} (${round(figure, 2)})`);
  return isMet;
}
