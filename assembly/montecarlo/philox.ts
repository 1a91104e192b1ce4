// Philox4x32-10, a keyed hash of a 128-bit counter: Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy
// as 1, 2, 3" (2011). It is too slow to draw every point, but any output can be had without those before it, so it
// seeds the fast generator wherever a worker happens to start.

const ROUNDS = 10;
const MULTIPLIER_0: u64 = 0xd251_1f53;
const MULTIPLIER_1: u64 = 0xcd9e_8d57;
const KEY_STEP_0: u32 = 0x9e37_79b9;
const KEY_STEP_1: u32 = 0xbb67_ae85;

/** Writes 16 bytes to `target`. */
export function philox(target: usize, key: u64, counterLow: u64, counterHigh: u64): void {
  let key0 = <u32>key;
  let key1 = <u32>(key >> 32);
  let word0 = <u32>counterLow;
  let word1 = <u32>(counterLow >> 32);
  let word2 = <u32>counterHigh;
  let word3 = <u32>(counterHigh >> 32);
  for (let round = 0; round < ROUNDS; round++) {
    const product0 = MULTIPLIER_0 * word0;
    const product1 = MULTIPLIER_1 * word2;
    word0 = <u32>(product1 >> 32) ^ word1 ^ key0;
    word1 = <u32>product1;
    word2 = <u32>(product0 >> 32) ^ word3 ^ key1;
    word3 = <u32>product0;
    key0 += KEY_STEP_0;
    key1 += KEY_STEP_1;
  }
  v128.store(target, i32x4(word0, word1, word2, word3));
}

/** Keeps apart the uses of one seed. */
export enum Purpose {
  Points,
  Scramble,
  PiCells,
  PiPlaceInCell,
}

/** The `part`th 16 bytes that belong to a seed, a purpose and an index. */
export function hash(target: usize, seed: u64, purpose: Purpose, index: u64, part: u32): void {
  philox(target, seed, index, ((<u64>purpose) << 32) | part);
}
