export { startGourdon, startTerm, stepGourdon, stepTerm, tallyAddress, tallyCount } from "./gourdon/index";
export { BLOCK, BLOCK_BYTES, decodeDoubles, decodeIntegers, formatTuplets, NUMBERS, smallPrimes, TEXT } from "./output";
export * from "./own-functions";
export { isPrime, isPrimeDouble, primeAbove, primeAboveDouble, primeBelow, primeBelowDouble } from "./primality";
export { startWindow, stepWindow, windowBitmap, windowBitmapBytes, windowCount } from "./window";
