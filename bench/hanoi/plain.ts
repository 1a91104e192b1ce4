// What a user would write in plain JS, for one colour on three pegs.

interface Move {
  from: string;
  to: string;
  size: number;
}

export function* plainMoves(size: number, from = "A", to = "C", via = "B"): Generator<Move> {
  if (size === 0) return;
  yield* plainMoves(size - 1, from, via, to);
  yield { from, to, size };
  yield* plainMoves(size - 1, via, to, from);
}

/** Each disk, largest first, is on its source or its target, by whether half of its moves have been made. */
export function plainState(disks: number, moves: bigint): Record<string, { size: number }[]> {
  const pegs: Record<string, { size: number }[]> = { A: [], B: [], C: [] };
  let [from, to, via] = ["A", "C", "B"];
  for (let size = disks; size > 0; size--) {
    const hasMoved = (moves >> BigInt(size - 1)) & 1n;
    pegs[hasMoved ? to : from].push({ size });
    [from, to, via] = hasMoved ? [via, to, from] : [from, via, to];
  }
  return pegs;
}

/** The Frame–Stewart recurrence, by dynamic programming. */
export function plainMoveCount(disks: number, pegs: number): number {
  let moves = Array.from({ length: disks + 1 }, (_, count) => 2 ** count - 1);
  for (let peg = 4; peg <= pegs; peg++) {
    const withFewer = moves;
    moves = [0];
    for (let count = 1; count <= disks; count++) {
      moves.push(Math.min(...moves.map((aside, kept) => 2 * aside + withFewer[count - kept])));
    }
  }
  return moves[disks];
}
