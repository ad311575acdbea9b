/** The games that took from `from` to `to` shots, both included. */
export interface HistogramBar {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

const BAR_WIDTH = 5;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The standard error of the mean. A single value gives 0. */
export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  const meanSquare = mean(values.map((value) => (value - centre) ** 2));
  return Math.sqrt(meanSquare / Math.max(values.length - 1, 1));
}

/** The value a fraction of the way through the sorted values, interpolated between neighbours. */
export function quantile(values: readonly number[], fraction: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = fraction * (sorted.length - 1);
  const below = sorted[Math.floor(position)]!;
  return below + (sorted[Math.ceil(position)]! - below) * (position % 1);
}

/** Every bar from the lowest value's to the highest's, empty ones included. */
export function histogram(values: readonly number[]): HistogramBar[] {
  const bars: HistogramBar[] = [];
  const highest = quantile(values, 1);
  const start = Math.floor(quantile(values, 0) / BAR_WIDTH) * BAR_WIDTH;
  for (let from = start; from <= highest; from += BAR_WIDTH) {
    const to = from + BAR_WIDTH - 1;
    bars.push({ from, to, games: values.filter((value) => value >= from && value <= to).length });
  }
  return bars;
}
