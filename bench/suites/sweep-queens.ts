// Queens on tiny, usual and large boards, beside the plain JS that a user would write.
import { createPool } from "tightloop/parallel";
import { countQueens, placeQueens, queenSolutions } from "tightloop/queens";
import { parseSquares } from "../../src/cli/queens/squares.js";
import { output } from "../peers.js";
import { checksum, plainCount, plainMaskedCount, plainSolutions, rowMasks } from "../queens/plain.js";
import { besidePlainJs, cold, type Measurement, type Race } from "../race.js";

const counting = (n: number): Race =>
  besidePlainJs(
    `countQueens(${n})`,
    () => countQueens(n),
    () => plainCount(2 ** n - 1),
  );

function constrained(n: number, placedNames: string, blockedNames: string): Race {
  const [placed, blocked] = [placedNames, blockedNames].map((names) => parseSquares([names], n));
  return besidePlainJs(
    `countQueens(${n}), ${placed.length} placed and ${blocked.length} blocked`,
    () => countQueens(n, { placed, blocked }),
    () => plainMaskedCount(rowMasks(n, placed, blocked)),
  );
}

const listing = (n: number): Race =>
  besidePlainJs(
    `queenSolutions(${n}), all`,
    () => checksum(queenSolutions(n)),
    () => checksum(plainSolutions(n)),
  );

const first = (n: number): Race =>
  besidePlainJs(
    `queenSolutions(${n}), the first`,
    () => checksum([queenSolutions(n).next().value as number[]]),
    () => checksum([plainSolutions(n).next().value]),
  );

const placing = (n: number, seed?: number): Race =>
  besidePlainJs(
    `placeQueens(${n})${seed ? " from a seed" : ""}, beside the first solution`,
    () => placeQueens(n, { seed })?.length,
    () => plainSolutions(n).next().value.length,
  );

function onPool(n: number, calls: number): Race {
  async function measure(): Promise<Measurement> {
    const pool = createPool();
    const start = performance.now();
    const counts = await Promise.all(Array.from({ length: calls }, () => pool.countQueens(n)));
    return { seconds: (performance.now() - start) / 1000, answer: counts[0] };
  }
  return {
    work: `A new pool's countQueens(${n}), ${calls} at once`,
    ours: { name: "tightloop", measure },
    peer: cold("plain JS", () => Array.from({ length: calls }, () => plainCount(2 ** n - 1))[0]),
    target: 1,
    rounds: 1,
  };
}

const command = (line: string, script: string): Race => ({
  work: `tightloop ${line}`,
  ours: cold("tightloop", () => String(JSON.parse(output(process.execPath, ["dist/cli.js", ...line.split(" ")])))),
  peer: cold("a plain script", () => String(JSON.parse(output(process.execPath, ["-e", script])))),
  target: 1,
  rounds: 1,
});

export const races: Race[] = [
  ...[4, 6, 8, 11, 13].map(counting),
  besidePlainJs(
    "countQueens(9), unique, beside the total",
    () => void countQueens(9, { unique: true }),
    () => void plainCount(2 ** 9 - 1),
  ),
  constrained(8, "b4,d5", ""),
  constrained(13, "g7", "a1,m13,c9"),
  constrained(21, "a1,b3,c5,d2,e4,k20,m17,p9", ""),
  ...[6, 7, 8, 12].map(listing),
  ...[8, 12, 15, 20].map(first),
  placing(8),
  placing(8, 5),
  placing(20, 5),
  onPool(10, 1000),
  onPool(14, 3),
  command("queens 14", `${plainCount}; console.log(JSON.stringify(${plainCount.name}(2 ** 14 - 1)))`),
  command(
    "queens 13 --print --json",
    `${plainSolutions}; console.log(JSON.stringify([...${plainSolutions.name}(13)]))`,
  ),
];
