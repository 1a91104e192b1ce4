// Uses every topic and the pool, on any host.
import { countHanoiMoves } from "tightloop/hanoi";
import { solveJugs } from "tightloop/jugs";
import { parseLife } from "tightloop/life";
import { integrate } from "tightloop/montecarlo";
import { createPool } from "tightloop/parallel";
import { countPrimes } from "tightloop/primes";
import { countQueens } from "tightloop/queens";

async function smoke() {
  const life = parseLife("b2o$2o$bo!");
  life.step(1103);
  const integral = ["exp(-x^2)", { x: [0, 1] }, { samples: 2 ** 22, seed: 1 }];
  const pool = createPool({ threads: 2 });
  const cancelled = pool.countQueens(24, { signal: AbortSignal.timeout(100) }).catch((error) => error.name);
  const answers = [
    life.population,
    countPrimes(1e9),
    countQueens(12),
    integrate(...integral).value.toFixed(6),
    solveJugs({ capacities: [10, 7, 3], goal: [5, 5, 0] }).moves.length,
    countHanoiMoves({ disks: 6, colors: 2 }),
    await pool.countQueens(15),
    await cancelled,
    await pool.countPrimes(1e12),
    (await pool.integrate(...integral)).value === integrate(...integral).value,
  ];
  await pool.close();
  return answers.join(" ");
}

smoke().then((line) => {
  if (globalThis.document) document.body.textContent = line;
  else console.log(line);
});
