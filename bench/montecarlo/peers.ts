// GSL, numpy and SciPy as entrants. Each driver prints its estimate and its seconds.
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { needs, output } from "../peers.js";
import type { Entrant, Measurement } from "../race.js";

/** The sides draw different points, so an answer is whether the estimate lies near the true value. */
export type Judge = (estimate: number) => string;

function run(program: string, args: readonly (string | number)[], judge: Judge): Measurement {
  const [estimate, seconds] = output(program, args).trim().split(" ").map(Number);
  return { seconds, answer: judge(estimate) };
}

export function gsl(integrand: string, samples: number, judge: Judge): Entrant {
  const binary = "build/baselines/gsl";
  return {
    name: "GSL plain",
    missing: needs("gsl-config", "GSL: apt install gcc libgsl-dev"),
    measure() {
      mkdirSync("build/baselines", { recursive: true });
      output("cc", ["-O3", "-march=native", "bench/montecarlo/gsl.c", "-o", binary, "-lgsl", "-lgslcblas", "-lm"]);
      return run(binary, [integrand, samples], judge);
    },
  };
}

/** Debian installs SciPy for its own Python, which need not be the first on PATH. */
const pythonsWithSciPy = (): string[] =>
  ["python3", "/usr/bin/python3"].filter((python) => spawnSync(python, ["-c", "import scipy"]).status === 0);

/** Takes the faster Python's time, because numpy's releases differ severalfold, and the newer is not always ahead. */
export function python(name: string, script: string, args: readonly (string | number)[], judge: Judge): Entrant {
  return {
    name,
    missing: () => (pythonsWithSciPy().length > 0 ? null : "numpy and SciPy: apt install python3-scipy"),
    measure: () =>
      pythonsWithSciPy()
        .map((program) => run(program, [`bench/montecarlo/${script}`, ...args], judge))
        .reduce((best, other) => (other.seconds < best.seconds ? other : best)),
  };
}
