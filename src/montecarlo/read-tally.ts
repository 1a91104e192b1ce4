// Reads the sums that assembly/montecarlo/tally.ts leaves in its row, which starts at `doubles[at]`.
import { REPLICATES } from "./kernel.js";
import { NO_REPLICATES, replicateSize, type Tally, tallyOfHits } from "./tally.js";

/** Lists with an entry for each replicate. */
const HITS = 0;
const SUMS = HITS + REPLICATES;
const LOWS = SUMS + REPLICATES;
const HIGHS = LOWS + REPLICATES;
/** The fields of `Totals`. */
const ALL_HITS = HIGHS + REPLICATES;
const PIVOT = ALL_HITS + 1;
const SCALE = ALL_HITS + 2;
const SUM_OF_SQUARES = ALL_HITS + 3;
const MIN = ALL_HITS + 4;
const MAX = ALL_HITS + 5;

function readList(doubles: Float64Array, at: number, count: number): number[] {
  const list = new Array<number>(Math.min(count, REPLICATES));
  for (let i = 0; i < list.length; i++) list[i] = doubles[at + i];
  return list;
}

/** From a list of sums. `mean` is in their `unit`. */
function readSurpluses(doubles: Float64Array, at: number, count: number, mean: number, unit: number): number[] {
  const list = new Array<number>(Math.min(count, REPLICATES));
  const share = 1 / count;
  const longer = count % REPLICATES;
  const usualSum = mean * replicateSize(count, longer);
  for (let i = 0; i < list.length; i++) {
    list[i] = (doubles[at + i] - (i < longer ? usualSum + mean : usualSum)) * share * unit;
  }
  return list;
}

/** Where `count` ones and zeros were only counted. */
export function readHits(doubles: Float64Array, at: number, count: number, sobol: boolean): Tally {
  const hits = doubles[at + ALL_HITS];
  if (!sobol) return tallyOfHits(hits, count, NO_REPLICATES);
  const surpluses = readSurpluses(doubles, at + HITS, count, hits / count, 1);
  return tallyOfHits(hits, count, { surpluses, lows: [], highs: [] });
}

export function readValues(doubles: Float64Array, at: number, count: number, sobol: boolean): Tally {
  let sum = 0;
  for (let i = 0; i < REPLICATES; i++) sum += doubles[at + SUMS + i];
  const mean = sum / count;
  const unit = 1 / doubles[at + SCALE];
  return {
    count,
    hits: doubles[at + ALL_HITS],
    pivot: doubles[at + PIVOT],
    offset: mean * unit,
    scatter: Math.sqrt(Math.max(0, doubles[at + SUM_OF_SQUARES] - sum * mean)) * unit,
    min: doubles[at + MIN],
    max: doubles[at + MAX],
    replicates: sobol
      ? {
          surpluses: readSurpluses(doubles, at + SUMS, count, mean, unit),
          lows: readList(doubles, at + LOWS, count),
          highs: readList(doubles, at + HIGHS, count),
        }
      : NO_REPLICATES,
  };
}
