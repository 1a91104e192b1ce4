export { BLOCK, BLOCK_BYTES, decodeDoubles, decodeIntegers, formatTuplets, NUMBERS, smallPrimes, TEXT } from "./output";
export { tunePatterns } from "./patterns";
export { isPrime, primeAbove, primeBelow } from "./primality";
export { tuneSieve } from "./sieve";
export { startWindow, stepWindow, windowBitmap, windowBitmapBytes, windowCount } from "./window";
