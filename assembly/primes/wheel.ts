import { inverseModulo } from "./math";
import { newRecord, newTable, Table } from "./table";

/** The residues, modulo a product of the first primes, that any larger prime can have. */
@unmanaged
export class Wheel {
  modulus: u32;
  residueCount: u32;
  /** Ascending, from 1. */
  residues: Table<u16>;
  /** For each of the residues, its place among them. */
  indexOf: Table<u16>;
  /** For each number below the modulus, the distance to the nearest residue above it, in this turn or the next. */
  gapAfter: Table<u8>;
  /** For each of the residues, its inverse. */
  inverseOf: Table<u16>;
}

/** A bit for each plane of a wheel, by its residue's index. On the wheel of 2310, only the empty set is possible. */
export type PlaneSet = u64;

export function hasPlane(planes: PlaneSet, index: u32): bool {
  return ((planes >> index) & 1) !== 0;
}

function newWheel(modulus: u32): Wheel {
  const wheel = newRecord<Wheel>();
  wheel.modulus = modulus;
  wheel.residueCount = 0;
  wheel.residues = newTable<u16>(modulus);
  wheel.indexOf = newTable<u16>(modulus);
  wheel.gapAfter = newTable<u8>(modulus);
  wheel.inverseOf = newTable<u16>(modulus);
  for (let n: u32 = 1; n < modulus; n += 2) {
    if (n % 3 === 0 || n % 5 === 0 || (n % 7 === 0 && modulus > 30) || (n % 11 === 0 && modulus > 210)) continue;
    wheel.residues[wheel.residueCount++] = <u16>n;
  }
  for (let i: u32 = 0, n: u32 = 0; i < wheel.residueCount; i++) {
    const residue = <u32>wheel.residues[i];
    wheel.indexOf[residue] = <u16>i;
    wheel.inverseOf[residue] = <u16>inverseModulo(residue, modulus);
    for (; n < residue; n++) wheel.gapAfter[n] = <u8>(residue - n);
  }
  wheel.gapAfter[modulus - 1] = 2;
  return wheel;
}

export let wheel30 = changetype<Wheel>(0);
export let wheel210 = changetype<Wheel>(0);
export let wheel2310 = changetype<Wheel>(0);

export function buildWheels(): void {
  wheel30 = newWheel(30);
  wheel210 = newWheel(210);
  wheel2310 = newWheel(2310);
}
