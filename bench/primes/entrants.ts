// How the two primes suites time the library.
import { type Entrant, type Measurement, peakMemoryBytes, type Race, time, warm } from "../race.js";

type Work = () => Measurement["answer"];

/** A first call, with what it adds to the process's peak memory. */
export function ours(work: Work): Entrant {
  return {
    name: "tightloop",
    measure() {
      const before = peakMemoryBytes();
      return { ...time(work), memoryBytes: peakMemoryBytes() - before };
    },
  };
}

function thousandCalls(name: string, call: (index: number) => number | boolean): Entrant {
  return warm(name, () => () => {
    let sum = 0;
    for (let i = 0; i < 1000; i++) sum += Number(call(i));
    return sum;
  });
}

/** Many small calls in a loop, beside plain JS. */
export function small(work: string, call: (index: number) => number | boolean, peer: string, plain: typeof call): Race {
  return {
    work: `1000 warm calls: ${work}`,
    ours: thousandCalls("tightloop", call),
    peer: thousandCalls(peer, plain),
    target: 1,
    rounds: 1,
  };
}
