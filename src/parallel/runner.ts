// The plain functions' asynchronous forms, for pools and clusters alike.
import { checkFunction, checkOptions, checkSignal } from "../core/checks.js";
import type { Job } from "../core/job.js";
import type { estimateArea, estimatePi, integrate } from "../montecarlo/index.js";
import { estimateAreaJob, estimatePiJob, integrateJob } from "../montecarlo/jobs.js";
import type { CountPrimesOptions } from "../primes/index.js";
import { countPrimesJob, nthPrimeAfterJob, nthPrimeJob, primeArrayJob } from "../primes/jobs.js";
import type { countQueens } from "../queens/index.js";
import { countQueensJob } from "../queens/jobs.js";
import type { Controls, Driver } from "./drive.js";

type Integer = number | bigint;

/** A plain function's argument at `Index`, with the controls added. */
type Options<Plain extends (...args: never[]) => unknown, Index extends number> = Parameters<Plain>[Index] & Controls;

/** The long-running functions, with the arguments and results of the plain ones, and `signal` and `onProgress`. */
export interface Runner {
  countPrimes(stop: number, options?: CountPrimesOptions & Controls): Promise<number>;
  countPrimes(start: number, stop: number, options?: CountPrimesOptions & Controls): Promise<number>;
  countPrimes(stop: bigint, options?: CountPrimesOptions & Controls): Promise<bigint>;
  countPrimes(start: bigint, stop: Integer, options?: CountPrimesOptions & Controls): Promise<bigint>;
  countPrimes(start: Integer, stop: bigint, options?: CountPrimesOptions & Controls): Promise<bigint>;
  primeArray(stop: number, controls?: Controls): Promise<Float64Array>;
  primeArray(start: number, stop: number, controls?: Controls): Promise<Float64Array>;
  primeArray(stop: bigint, controls?: Controls): Promise<BigUint64Array>;
  primeArray(start: bigint, stop: Integer, controls?: Controls): Promise<BigUint64Array>;
  primeArray(start: Integer, stop: bigint, controls?: Controls): Promise<BigUint64Array>;
  nthPrime(n: number, controls?: Controls): Promise<number>;
  nthPrime(n: bigint, controls?: Controls): Promise<bigint>;
  nthPrimeAfter(n: number, start: number, controls?: Controls): Promise<number>;
  nthPrimeAfter(n: bigint, start: Integer, controls?: Controls): Promise<bigint>;
  nthPrimeAfter(n: Integer, start: bigint, controls?: Controls): Promise<bigint>;
  countQueens(n: number, options?: Options<typeof countQueens, 1>): Promise<number>;
  estimatePi(options?: Options<typeof estimatePi, 0>): Promise<ReturnType<typeof estimatePi>>;
  integrate(
    expression: string,
    bounds: Parameters<typeof integrate>[1],
    options?: Options<typeof integrate, 2>,
  ): Promise<ReturnType<typeof integrate>>;
  estimateArea(
    expression: string,
    bounds: Parameters<typeof estimateArea>[1],
    options?: Options<typeof estimateArea, 2>,
  ): Promise<ReturnType<typeof estimateArea>>;
  /** Rejects the pending calls and releases everything. It may be called twice. */
  close(): Promise<void>;
}

const isOptions = (value: unknown): boolean => typeof value === "object" && value !== null && !Array.isArray(value);

interface Signature {
  /** How many arguments at least come before the options. */
  leading: number;
  /** Whether the plain function has options of its own. */
  hasOptions: boolean;
}

/** @internal Takes the controls out of a call's options, and gives the other arguments to the Job. */
export function asynchronous<Method>(
  driver: Driver,
  makeJob: (...args: never[]) => Job<unknown>,
  { leading, hasOptions }: Signature,
): Method {
  return (async (...args: unknown[]) => {
    const at = args.findIndex((arg, index) => index >= leading && isOptions(arg));
    if (at < 0) return driver.run(makeJob(...(args as never[])));
    if (!hasOptions) checkOptions("options", args[at], ["signal", "onProgress"]);
    const { signal, onProgress, ...options } = args[at] as Controls;
    const controls = { signal: checkSignal(signal), onProgress: checkFunction("onProgress", onProgress) };
    return driver.run(makeJob(...([...args.slice(0, at), ...(hasOptions ? [options] : [])] as never[])), controls);
  }) as Method;
}

function textOnly(makeJob: (...args: never[]) => Job<unknown>): typeof makeJob {
  return (...args) => {
    if (typeof args[0] !== "function") return makeJob(...args);
    throw new TypeError("a JS function cannot be sent to another thread or machine; write it as an expression string");
  };
}

/** @internal */
export function createRunner(driver: Driver): Runner {
  return {
    countPrimes: asynchronous(driver, countPrimesJob, { leading: 1, hasOptions: true }),
    primeArray: asynchronous(driver, primeArrayJob, { leading: 1, hasOptions: false }),
    nthPrime: asynchronous(driver, nthPrimeJob, { leading: 1, hasOptions: false }),
    nthPrimeAfter: asynchronous(driver, nthPrimeAfterJob, { leading: 2, hasOptions: false }),
    countQueens: asynchronous(driver, countQueensJob, { leading: 1, hasOptions: true }),
    estimatePi: asynchronous(driver, estimatePiJob, { leading: 0, hasOptions: true }),
    integrate: asynchronous(driver, textOnly(integrateJob), { leading: 2, hasOptions: true }),
    estimateArea: asynchronous(driver, textOnly(estimateAreaJob), { leading: 2, hasOptions: true }),
    close: () => driver.close(),
  };
}
