// Random points in a square, from Chris Doty-Humphrey's sfc32. The generator's state stays in registers, and a hit
// is added without a branch, which would be mispredicted for every fifth point.

/** Points in one call of the inner loop: V8 swaps in optimised WASM only between calls. */
const CHUNK = 4096;
/** Points thrown away while the seed spreads through the state. */
const SETTLING_POINTS = 8;

const state = new Int32Array(4);

function countChunk(points: i32): i32 {
  // Coordinates are signed 32-bit integers, so the radius is 2^31.
  const radiusSquared: f64 = 2147483648.0 * 2147483648.0;
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let counter = state[3];
  let hits = 0;
  // The generator's counter also counts the points, which saves a register.
  for (const end = (counter + 2 * points) | 0; counter !== end; counter = (counter + 2) | 0) {
    const x = (a + b + counter) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + x) | 0;

    const y = (a + b + counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + y) | 0;

    hits = (hits + (((x as f64) * (x as f64) + (y as f64) * (y as f64) < radiusSquared) as i32)) | 0;
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = counter;
  return hits;
}

/** How many of the points fall inside the circle. */
export function countPiHits(points: f64, seedLow: i32, seedHigh: i32): f64 {
  state[0] = 0;
  state[1] = seedLow;
  state[2] = seedHigh;
  state[3] = 1;
  countChunk(SETTLING_POINTS);
  let hits: f64 = 0;
  for (let left = points; left > 0; left -= CHUNK) hits += countChunk(left < CHUNK ? (left as i32) | 0 : CHUNK);
  return hits;
}
