export type Extent = [low: number, high: number];

/** Maps `from` onto `to`, linearly. */
export function scale([low, high]: Extent, [start, end]: Extent): (value: number) => number {
  return (value) => start + (end - start) * (high === low ? 0.5 : (value - low) / (high - low));
}

/** The range of the values, without the `share` of them at either end. */
export function extentOf(values: readonly number[], share = 0): Extent {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  const dropped = Math.floor(sorted.length * share);
  return [sorted[dropped] ?? 0, sorted.at(-1 - dropped) ?? 0];
}

/** About four round numbers within the extent. */
export function ticksOf([low, high]: Extent): number[] {
  const rough = (high - low) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough * 0.8) ?? 10);
  if (!(step > Math.abs(low) * 1e-12)) return [low];
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) =>
    Number(((first + i) * step).toPrecision(12)),
  );
}
