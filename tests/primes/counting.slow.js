import { expect, test } from "vitest";
import { countPrimes } from "../../dist/primes.js";

const MINUTES = 60_000;

// OEIS A006880 and A007053.
test.each([
  [10n ** 16n, 279_238_341_033_925n],
  [10n ** 17n, 2_623_557_157_654_233n],
  [10n ** 18n, 24_739_954_287_740_860n],
  [2n ** 64n - 1n, 425_656_284_035_217_743n],
])("π(%i) is %i", (x, count) => expect(countPrimes(x)).toBe(count), 20 * MINUTES);
