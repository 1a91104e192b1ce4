import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../../src/cluster/encoding.ts";

test("decoding gives back bigints, infinities, NaN, -0 and typed arrays", () => {
  const leaf = fc.oneof(
    fc.double(),
    fc.constantFrom(-0, Infinity, -Infinity, Number.NaN, null, true),
    fc.bigInt(),
    fc.string(),
    fc.float64Array(),
    fc.bigUint64Array(),
    fc.int32Array().map((array) => array.subarray(1)),
  );
  fc.assert(
    fc.property(fc.array(leaf), leaf, (shards, plan) => {
      expect(decode(encode({ plan, shards }))).toEqual({ plan, shards });
    }),
  );
});
