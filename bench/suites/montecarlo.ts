import { estimateArea, estimatePi, integrate, type VariableBounds } from "tightloop/montecarlo";
import { gsl, type Judge, python } from "../montecarlo/peers.js";
import { baseline, withoutAnswer } from "../peers.js";
import { cold, peakMemoryBytes, type Race, time, warm } from "../race.js";

const SAMPLES = 1e7;
const TOLERANCE = 1e-6;

const GAUSSIAN = "exp(-(a^2 + b^2 + c^2 + d^2 + e^2))";
/** The integral of exp(−x²) from 0 to 1. */
const GAUSSIAN_FACTOR = 0.746824132812427;
const COSINES = "cos(a) * cos(b) * cos(c) * cos(d) * cos(e)";

const cube = (low: number, high: number): VariableBounds =>
  Object.fromEntries([..."abcde"].map((name) => [name, [low, high]]));

const near =
  (truth: number, reach: number): Judge =>
  (estimate) =>
    Math.abs(estimate - truth) <= reach ? "right" : `wrong: ${estimate}`;

const random = { samples: SAMPLES, seed: 1, method: "random" } as const;

const INTEGRALS = [
  {
    name: "gaussian",
    work: "5-dimensional Gaussian on [0, 1]",
    estimate: () => integrate(GAUSSIAN, cube(0, 1), random),
    judge: near(GAUSSIAN_FACTOR ** 5, 3e-4),
  },
  {
    name: "ellipsoid",
    work: "Ellipsoid's volume",
    estimate: () => estimateArea("x^2/9 + y^2/4 + z^2 <= 1", { x: [-3, 3], y: [-2, 2], z: [-1, 1] }, random),
    judge: near(8 * Math.PI, 0.04),
  },
  {
    name: "cosines",
    work: "Product of 5 cosines on [0, 1]",
    estimate: () => integrate(COSINES, cube(0, 1), random),
    judge: near(Math.sin(1) ** 5, 3e-4),
  },
  {
    // Angles past 1 need reducing, which doubles the cost of a cosine.
    name: "wide-cosines",
    work: "Product of 5 cosines on [0, 5]",
    estimate: () => integrate(COSINES, cube(0, 5), random),
    judge: near(Math.sin(5) ** 5, 0.8),
  },
];

const randomRaces = INTEGRALS.flatMap(({ name, work, estimate, judge }): Race[] => {
  const race = {
    work: `${work}, 1e7 random points`,
    ours: cold("tightloop", () => judge(estimate().value)),
    rounds: 3,
  };
  return [
    { ...race, peer: python("numpy", "numpy_blocks.py", [name, SAMPLES], judge), target: 2 },
    { ...race, peer: gsl(name, SAMPLES, judge), target: 3 },
  ];
});

/** A seed's scramble decides how many points a tolerance takes. This one takes the median of seeds 1 to 101. */
const MIDDLING_SEED = 2;

function toleranceRace(low: number, isWarm: boolean): Race {
  const judge = near(((1 - low) * GAUSSIAN_FACTOR) ** 5, 3 * TOLERANCE);
  const work = (): string =>
    judge(integrate(GAUSSIAN, cube(low, 1), { tolerance: TOLERANCE, seed: MIDDLING_SEED }).value);
  return {
    work: `5-dimensional Gaussian on [${low}, 1] to an error of 1e-6${isWarm ? ", warm" : ""}`,
    ours: isWarm ? warm("tightloop", () => work) : cold("tightloop", work),
    peer: python("SciPy qmc_quad", "scipy_qmc.py", [low, 1, TOLERANCE], judge),
    target: isWarm ? undefined : 5,
    rounds: 3,
  };
}

function memoryRace(power: number): Race {
  const work = (): undefined => void integrate(GAUSSIAN, cube(0, 1), { samples: 2 ** power });
  return {
    work: `5-dimensional Gaussian, 2^${power} Sobol points`,
    ours: { name: "tightloop", measure: () => ({ ...time(work), memoryBytes: peakMemoryBytes() }) },
    target: "constant memory",
    rounds: 1,
  };
}

export const races: Race[] = [
  {
    work: "estimatePi, 1e9 random points",
    ours: withoutAnswer(cold("tightloop", () => estimatePi({ samples: 1e9, seed: 1 }).value)),
    peer: withoutAnswer(baseline("pi.c", "-O3 -march=native", [1e9])),
    target: 2,
    rounds: 3,
  },
  ...randomRaces,
  toleranceRace(-1, false),
  toleranceRace(0, false),
  toleranceRace(0, true),
  memoryRace(24),
  memoryRace(28),
];
