// The fresh process in which one entrant is measured once.
import { loadSuite } from "./suites.js";

const [suite, index, side] = process.argv.slice(2);
const race = (await loadSuite(suite))[Number(index)];
const measurement = await (side === "peer" ? race.peer : race.ours)?.measure();
console.log(JSON.stringify({ ...measurement, answer: measurement?.answer?.toString() }));
