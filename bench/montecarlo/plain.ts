// The plain JS that a user would otherwise write: Math.random, a loop, and sums for the mean and its error.

export interface PlainEstimate {
  value: number;
  standardError: number;
}

/** `draw` gives the integrand at a new random point. */
export function estimate(draw: () => number, samples: number): PlainEstimate {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < samples; i++) {
    const value = draw();
    sum += value;
    squares += value * value;
  }
  const value = sum / samples;
  return { value, standardError: Math.sqrt((squares / samples - value * value) / (samples - 1)) };
}

export function points(dimensions: number, samples: number): Float64Array {
  const coordinates = new Float64Array(dimensions * samples);
  for (let i = 0; i < coordinates.length; i++) coordinates[i] = Math.random();
  return coordinates;
}

export function values(f: (x: number, y: number) => number, coordinates: Float64Array): Float64Array {
  const results = new Float64Array(coordinates.length / 2);
  for (let i = 0; i < results.length; i++) results[i] = f(coordinates[2 * i], coordinates[2 * i + 1]);
  return results;
}
