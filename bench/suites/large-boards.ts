// What the queens boards that take hours would cost on one thread, from a sample of their shards.
//
// The shards are cut into runs of equal length, and two are drawn at random from each run. That is unbiased, and
// the difference within each pair gives the standard error. A drawn shard must list quadrants that its neighbours
// would have left for it, so the estimate leans a little high: the first row shows how far.
import { finish, type Round } from "../../src/core/job.js";
import { countQueens } from "../../src/queens/index.js";
import { countQueensJob } from "../../src/queens/jobs.js";
import { seededRandom } from "../../src/queens/random.js";
import { cold, type Entrant, type Measurement, peakMemoryBytes, type Race, time } from "../race.js";

const SEED = 1;

function estimate(n: number, pairs: number): Measurement {
  // Lets V8 optimise the kernel first, as it would within the first second of a real count.
  countQueens(17);
  const round = countQueensJob(n).next().value as Round;
  const runner = finish(round.task.prepare(round.task.kernel.borrow(), round.plan));
  const random = seededRandom(SEED);
  let seconds = 0;
  let variance = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [start, end] = [pair, pair + 1].map((each) => Math.floor((each * round.shardCount) / pairs));
    const [one, other] = [random(end - start), random(end - start)].map(
      (offset) => (end - start) * time(() => void finish(runner.run(round.shardAt(start + offset)))).seconds,
    );
    seconds += (one + other) / 2;
    variance += ((one - other) / 2) ** 2;
  }
  return { seconds, error: Math.sqrt(variance), memoryBytes: peakMemoryBytes() };
}

function sampled(n: number, pairs: number, peer?: Entrant): Race {
  const ours = { name: "a sample", measure: () => estimate(n, pairs) };
  return { work: `Count ${n}, estimated from ${2 * pairs} shards`, ours, peer, rounds: 1, slow: true };
}

export const races: Race[] = [
  sampled(
    20,
    100,
    cold("the whole count", () => countQueens(20)),
  ),
  sampled(22, 120),
  sampled(24, 80),
];
