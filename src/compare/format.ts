const UNITS = [
  ["years", 365.25 * 86_400e3],
  ["days", 86_400e3],
  ["h", 3600e3],
  ["min", 60e3],
  ["s", 1e3],
  ["ms", 1],
  ["µs", 1e-3],
  ["ns", 1e-6],
] as const;

/** So many significant digits, with no exponent. */
export function significant(value: number, digits: number): string {
  const rounded = Number(value.toPrecision(digits));
  return rounded >= 10 ** digits ? rounded.toLocaleString("en-US") : rounded.toPrecision(digits);
}

/** A time in the unit that suits it. */
export function formatMs(ms: number, digits = 3): string {
  const [unit, length] =
    UNITS.find(([, length]) => Number(ms.toPrecision(digits)) >= length) ?? UNITS[UNITS.length - 1];
  return `${significant(ms / length, digits)} ${unit}`;
}
