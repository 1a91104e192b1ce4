import inlined from "../../build/release/primes.wasm";
import { Kernel, type KernelExports } from "../core/kernel.js";

/** A number that the kernel declares as a constant, such as an address. */
type Constant = { readonly value: number };

/** See assembly/primes/. Flags arrive as 0 or 1, and 64-bit results arrive signed. */
export interface PrimesExports extends KernelExports {
  isPrime(n: bigint): number;
  primeAbove(n: bigint): bigint;
  primeBelow(n: bigint): bigint;
  isPrimeDouble(n: number): number;
  primeAboveDouble(n: number): number;
  primeBelowDouble(n: number): number;

  startWindow(start: bigint, stop: bigint, tuplet: number, wantsBitmap: boolean): void;
  stepWindow(): number;
  windowCount(): number;
  windowBitmap(): number;
  windowBitmapBytes(): number;

  startGourdon(x: bigint): void;
  stepGourdon(): number;
  startTerm(term: number, part: number, parts: number): void;
  stepTerm(): number;
  tallyAddress(): number;
  tallyCount(): number;

  readonly BLOCK: Constant;
  readonly BLOCK_BYTES: Constant;
  readonly NUMBERS: Constant;
  readonly TEXT: Constant;
  smallPrimes(start: number, stop: number): number;
  decodeDoubles(bytes: number, base: number): number;
  decodeIntegers(bytes: number, base: bigint): number;
  formatTuplets(count: number, size: number, before: number, between: number, after: number): number;
}

export const kernel = /* @__PURE__ */ new Kernel<PrimesExports>("primes", inlined);

let scratchInstance: PrimesExports | undefined;

/** An instance for the calls that keep nothing in it. It is free even while a Job has the shared one. */
export function scratch(): PrimesExports {
  scratchInstance ??= kernel.instantiate();
  return scratchInstance;
}

export const unsigned = (value: bigint): bigint => BigInt.asUintN(64, value);
