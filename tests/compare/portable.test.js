import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { portableJs, portableWasm } from "../../src/compare/portable.ts";
import { stepLife } from "../../src/compare/textbook/life.ts";
import { countPrimes } from "../../src/compare/textbook/primes.ts";
import { countQueens } from "../../src/compare/textbook/queens.ts";

const SEGMENT_NUMBERS = 30 * 2 * 7 * 11 * 13 * 17;

describe.each([
  ["JS", portableJs()],
  ["WASM", portableWasm()],
])("the portable kernels as %s", (_, kernels) => {
  test("step Life as the textbook does, and leave the input alone", () => {
    const sizes = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(31, 32, 33, 63, 64, 65, 96, 97));
    const boards = sizes.chain((size) =>
      fc.tuple(fc.constant(size), fc.uint8Array({ minLength: size * size, maxLength: size * size, max: 1 })),
    );
    fc.assert(
      fc.property(boards, fc.nat(6), ([size, cells], generations) => {
        const before = cells.join("");
        let board = { width: size, height: size, cells };
        for (let i = 0; i < generations; i++) board = stepLife(board);
        expect(kernels.stepLife(cells, size, generations).join("")).toBe(board.cells.join(""));
        expect(cells.join("")).toBe(before);
      }),
    );
  });

  test("count primes to every small limit, and around segment ends", () => {
    const ends = [1, 2].flatMap((n) => [-31, -1, 0, 1, 29, 30].map((offset) => n * SEGMENT_NUMBERS + offset));
    for (const limit of [...ends, ...Array(1500).keys()])
      expect(kernels.countPrimes(limit), limit).toBe(countPrimes(limit));
  });

  test("count primes where a turn of the wheel spills over several patterns", () => {
    expect(kernels.countPrimes(1e9)).toBe(50_847_534);
  });

  test("count queens as the textbook does", () => {
    for (let n = 0; n <= 11; n++) expect(kernels.countQueens(n), n).toBe(countQueens(n));
  });

  test("hit the circle with a quarter of pi's share of the points", () => {
    expect(Math.abs((4 * kernels.countPiHits(1e7, 1, 0)) / 1e7 - Math.PI)).toBeLessThan(0.002);
  });
});

test("JS and WASM draw the very same points", () => {
  fc.assert(
    fc.property(fc.nat(10_000), fc.integer(), fc.integer(), (...args) => {
      expect(portableJs().countPiHits(...args)).toBe(portableWasm().countPiHits(...args));
    }),
  );
});
