import { createPool, type Pool } from "tightloop/parallel";
import { type Entrant, type Measurement, timeAsync } from "./race.js";

/** Starting the threads is part of the time. */
export const onTwoThreads = (work: (pool: Pool) => Promise<Measurement["answer"]>): Entrant => ({
  name: "two threads",
  measure: () => timeAsync(() => work(createPool({ threads: 2 }))),
});
