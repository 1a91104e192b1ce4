// Counts the primes up to x without finding them, in about x^(2/3) steps.
//
// Let φ(n, b) count the numbers up to n that none of the first b primes divides, and a = π(y) for a y ≥ x^(1/3). Then
//
//     π(x) = φ(x, a) + a − 1 − P2,
//
// where P2 counts the products of two primes above y (semiprimes.ts). The rule φ(n, b) = φ(n, b − 1) − φ(n / p, b − 1),
// for the b-th prime p, unfolds φ(x, a) into a tree. A branch ends where b is down to 7 (ordinary.ts), or where its
// divisor p · m passes z. Such a leaf is read from a table of π if it can be (easy.ts), else from a sieve (hard.ts).
//
// Lagarias, Miller and Odlyzko, "Computing π(x): the Meissel–Lehmer method" (1985); Deléglise and Rivat, "Computing
// π(x): the Meissel, Lehmer, Lagarias, Miller, Odlyzko method" (1996); Gourdon, "Computation of π(x): improvements to
// the Meissel, Lehmer, Lagarias, Miller, Odlyzko, Deléglise and Rivat method" (2001).
import { cubeRoot, squareRoot } from "../math";
import { clearWorkspace } from "../workspace";
import { startEasyLeaves, stepEasyLeaves } from "./easy";
import { lastHardLevel, startHardLeaves, stepHardLeaves } from "./hard";
import { startOrdinaryLeaves, stepOrdinaryLeaves } from "./ordinary";
import { buildRankMasks } from "./rank";
import { allocateRuns } from "./runs";
import { allocateSegment } from "./segment";
import { startSemiprimes, stepSemiprimes } from "./semiprimes";
import { startTables, stepTables } from "./tables";
import { allocateTally, tally, tallyLength } from "./tally";

/** In the order of TERMS in src/primes/gourdon.ts. */
enum Term {
  Ordinary = 0,
  Hard = 1,
  Semiprimes = 2,
  Easy = 3,
}

/** y is the cube root of x, times the cube of x's bits over this. A larger y means less sieving and more leaves. */
const BITS_FOR_LEAST_Y: f64 = 18;
/** A larger z means less sieving for the hard leaves, and more leaves with a composite m. */
const Z_PER_Y: u32 = 3;

let term = Term.Hard;

export function startGourdon(limit: u64): void {
  clearWorkspace();
  buildRankMasks();
  const size = (64 - <f64>clz(limit)) / BITS_FOR_LEAST_Y;
  const y = <u32>(cubeRoot(limit) * size * size * size);
  startTables(limit, y, min(y * Z_PER_Y, squareRoot(limit)));
}

/** Gives false once the terms can be worked out. */
export function stepGourdon(): bool {
  if (stepTables()) return true;
  allocateRuns();
  allocateSegment();
  allocateTally(lastHardLevel(0));
  return false;
}

/** Starts one of the equal parts of a term. The ordinary leaves are one part. */
export function startTerm(which: Term, part: u32, parts: u32): void {
  term = which;
  if (term === Term.Hard) startHardLeaves(part, parts);
  else if (term === Term.Easy) startEasyLeaves(part, parts);
  else if (term === Term.Semiprimes) startSemiprimes(part, parts);
  else startOrdinaryLeaves();
}

/** Gives false once the tally is complete. */
export function stepTerm(): bool {
  if (term === Term.Hard) return stepHardLeaves();
  if (term === Term.Easy) return stepEasyLeaves();
  return term === Term.Semiprimes ? stepSemiprimes() : stepOrdinaryLeaves();
}

export function tallyAddress(): usize {
  return tally.addressOf(0);
}

export function tallyCount(): u32 {
  return tallyLength;
}
