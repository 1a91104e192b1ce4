/** Four times the share of random points in the unit square that fall inside the quarter circle. */
export function estimatePi(samples: number): number {
  let hits = 0;
  for (let i = 0; i < samples; i++) {
    const x = Math.random();
    const y = Math.random();
    if (x * x + y * y < 1) hits++;
  }
  return (4 * hits) / samples;
}
