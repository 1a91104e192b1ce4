import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish } from "../../src/core/job.ts";
import { expressionTask } from "../../src/montecarlo/expression.ts";
import { estimatePi, integrate, samplePoints } from "../../src/montecarlo/index.ts";
import { BLOCK_POINTS, FIRST_AXIS_ROW, kernel, REPLICATES } from "../../src/montecarlo/kernel.ts";
import { METHODS, unitBox } from "./support.js";

/** An instance, and the address of some rows that a test may write to. */
function instanceWithScratch() {
  const instance = kernel.instantiate();
  return { instance, scratch: instance.setUp(1, 200, false, false) };
}

describe("Philox4x32-10", () => {
  const ones = 2n ** 64n - 1n;
  test.each([
    [0n, 0n, 0n, "6627e8d5 e169c58d bc57ac4c 9b00dbd8"],
    [ones, ones, ones, "408f276d 41c83b0e a20bc7c6 6d5451fd"],
    [0x299f31d0a4093822n, 0x85a308d3243f6a88n, 0x0370734413198a2en, "d16cfe09 94fdcceb 5001e420 24126ea1"],
  ])("gives Random123's known answer %#", (key, low, high, answer) => {
    const { instance, scratch } = instanceWithScratch();
    instance.philox(scratch, key, low, high);
    const words = new Uint32Array(instance.memory.buffer, scratch, 4);
    expect([...words].map((word) => word.toString(16)).join(" ")).toBe(answer);
  });
});

test.each([0, 1, 2, 3])("lane %i of SFC64 gives the answers of numpy's first test set", (lane) => {
  const [a, b, c, counter] = [0x69b8eff0ae118893n, 0x3abd056f0d5a3d98n, 0x29ca23c459191c77n, 0xdn];
  const { instance, scratch } = instanceWithScratch();
  const state = new BigUint64Array(instance.memory.buffer, instance.GENERATOR.value, 14);
  for (const [i, word] of [a, b, c].entries()) state[6 * (lane >> 1) + 2 * i + (lane & 1)] = word;
  state.fill(counter, 12);
  instance.fillWithBits(scratch, 32 * 500);
  instance.fillWithBits(scratch + 32 * 500, 32 * 500);
  const output = new BigUint64Array(instance.memory.buffer, scratch, 4000);
  expect([0, 1, 2, 999].map((i) => output[4 * i + lane])).toEqual([
    0xa475f55fbb6bc638n,
    0xb2d594b6c29d971cn,
    0x275bc4ece4484fb1n,
    0xf5433336eadef6en,
  ]);
});

describe("Sobol points", () => {
  /** The first 30 bits of each coordinate, point after point. */
  function unscrambled(dimensions, first, count) {
    const instance = kernel.instantiate();
    const rows = instance.setUp(dimensions, FIRST_AXIS_ROW + dimensions, true, false);
    for (let axis = 0; axis < dimensions; axis++) instance.setAxis(axis, 0, 2 ** 30);
    instance.seekSobol(BigInt(first * REPLICATES), BigInt((first + count) * REPLICATES));
    const block = new Float64Array(instance.memory.buffer, rows).subarray(FIRST_AXIS_ROW * BLOCK_POINTS);
    const points = [];
    for (let i = 0; i < count * REPLICATES; i += REPLICATES) {
      if (i % BLOCK_POINTS === 0) instance.drawBlock(BLOCK_POINTS);
      for (let axis = 0; axis < dimensions; axis++) points.push(block[axis * BLOCK_POINTS + (i % BLOCK_POINTS)]);
    }
    return Uint32Array.from(points);
  }

  test("start as SciPy's do", () => {
    const eighths = [0, 0, 0, 4, 4, 4, 6, 2, 2, 2, 6, 6, 3, 3, 5, 7, 7, 1, 5, 1, 7, 1, 5, 3];
    expect([...unscrambled(3, 0, 8)].map((coordinate) => coordinate / 2 ** 27)).toEqual(eighths);
  });

  // SHA-256 of (qmc.Sobol(128, scramble=False).fast_forward(first).random(4096) * 2**30).astype("<u4").
  test.each([
    [0, "73e8cd40368512b03b6a730a4f501a980b4ed77ef9214bf22bd27dd6b6218175"],
    [2 ** 22, "aba19af8ea7988239cc86511b8f64c9f72b76030189c97bab36fa803ee7df9cc"],
  ])("match SciPy's in 128 dimensions from point %i on", (first, digest) => {
    expect(
      createHash("sha256")
        .update(unscrambled(128, first, 4096))
        .digest("hex"),
    ).toBe(digest);
  });

  test("stay evenly spread after scrambling, across shards too", () => {
    const points = samplePoints(unitBox(2), { samples: 2 ** 20, seed: 3 });
    const cells = new Uint32Array(2 ** 15);
    for (let i = 0; i < points.length; i += 2)
      cells[Math.floor(points[i] * 256) * 128 + Math.floor(points[i + 1] * 128)]++;
    expect(new Set(cells)).toEqual(new Set([32]));
  });
});

test("the pi kernel counts what a plain test of all 48 bits counts", () => {
  const [CELLS, PLACE_IN_CELL] = [2n << 32n, 3n << 32n];
  const { instance, scratch } = instanceWithScratch();
  const { buffer } = instance.memory;
  const counts = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 2000, max: 65_536 }));
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.nat(2 ** 30), counts, (seed, chunk, count) => {
      const first = chunk * 65_536;
      const generator = instance.GENERATOR.value;
      for (let part = 0; part < 6; part++)
        instance.philox(generator + 16 * part, BigInt(seed), BigInt(first), CELLS + BigInt(part));
      new BigUint64Array(buffer, generator + 96, 2).fill(1n);
      instance.fillWithBits(scratch + 16, 4 * count);
      const cells = new Int16Array(buffer, scratch + 16);
      const place = new Uint32Array(buffer, scratch, 2);
      let hits = 0;
      for (let i = 0; i < count; i++) {
        instance.philox(scratch, BigInt(seed), BigInt(first + i), PLACE_IN_CELL);
        const x = cells[2 * i] + (place[0] + 0.5) / 2 ** 32;
        const y = cells[2 * i + 1] + (place[1] + 0.5) / 2 ** 32;
        if (x * x + y * y < 2 ** 30) hits++;
      }
      expect(instance.countPiHits(seed, first, count)).toBe(hits);
    }),
    { numRuns: 60 },
  );
});

describe.each(METHODS)("%s points", (method) => {
  test("of neighbouring seeds are unrelated", () => {
    const samples = 20_000;
    const streams = [0, 1, 2, 42, 2 ** 32 + 42].map((seed) => samplePoints({ x: [-1, 1] }, { samples, seed, method }));
    expect(new Set(streams.flatMap((stream) => [...stream])).size).toBe(streams.length * samples);
    // A Sobol replicate's points follow from its first few, so only the 32 replicates are independent.
    const independent = method === "random" ? samples : 32;
    for (const [i, a] of streams.entries()) {
      for (const b of streams.slice(0, i)) {
        const correlation = (3 * a.reduce((sum, x, k) => sum + x * b[k], 0)) / samples;
        expect(Math.abs(correlation)).toBeLessThan(4 / Math.sqrt(independent));
      }
    }
  });

  test("do not repeat past 2^32 samples", () => {
    const plan = { expression: "x", axes: [{ name: "x", low: 0, high: 1 }], method, seed: 1, region: false };
    const runner = finish(expressionTask.prepare(kernel.instantiate(), plan));
    const firsts = [0, 2 ** 31, 2 ** 32, 2 ** 37, 2 ** 52, 2 ** 53 - 2 ** 14];
    const tallies = firsts.map((first) => finish(runner.run({ first, count: 8192 })));
    expect(new Set(tallies.map(({ min }) => min)).size).toBe(firsts.length);
    for (const { pivot, offset } of tallies) expect(pivot + offset).toBeCloseTo(0.5, 1);
  });

  test("of a short run are the first of a longer one", () => {
    const list = (samples) => samplePoints(unitBox(3), { samples, seed: 1, method });
    for (const samples of [1, 33, 8200]) expect(list(samples)).toEqual(list(20_000).subarray(0, 3 * samples));
  });

  test("lie strictly inside their bounds", () => {
    const points = samplePoints(
      { x: [2, -3], y: [1, Infinity], z: [-Infinity, -1] },
      { samples: 50_001, seed: 1, method },
    );
    expect(points).toHaveLength(150_003);
    const inside = [(x) => x > -3 && x < 2, (y) => y > 1 && y < Infinity, (z) => z < -1 && z > -Infinity];
    expect(points.every((coordinate, i) => inside[i % 3](coordinate))).toBe(true);
  });

  test("are listed for a box whose volume no number holds", () => {
    const points = samplePoints({ x: [0, 1e200], y: [0, 1e200] }, { samples: 2, seed: 1, method });
    expect(points.map((x) => x > 0 && x < 1e200)).toEqual(Float64Array.of(1, 1, 1, 1));
  });

  test("of different axes are independent", () => {
    const { value, standardError } = integrate("x0 * x1 * x2 * x3", unitBox(4), { seed: 1, method });
    expect(Math.abs(value - 1 / 16)).toBeLessThan(4 * standardError);
  });
});

test("pi counts more than 2^32 points", () => {
  const samples = 6e9 + 1;
  const pi = estimatePi({ samples, seed: 1 });
  expect(pi.samples).toBe(samples);
  expect(pi.hits).toBeGreaterThan(2 ** 32);
  expect(Math.abs(pi.value - Math.PI)).toBeLessThan(4 * pi.standardError);
});
