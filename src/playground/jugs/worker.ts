import { countJugSolutions, explainJugs, type JugPuzzle, jugSolutions, solveJugs } from "tightloop/jugs";
import { nth } from "../parts/pager.js";
import { serve } from "../parts/remote.js";

const functions = {
  /**
   * Solution 0 is the shortest, and the rest come in the library's order. The states are laid end to end, since a
   * million small arrays would freeze the page as they arrived.
   */
  solve({ puzzle, number }: { puzzle: JugPuzzle; number: number }): { amounts: Int32Array } | { reason: string } {
    const solution = number === 0 ? solveJugs(puzzle) : nth(jugSolutions(puzzle), number);
    if (solution) return { amounts: Int32Array.from(solution.states.flat()) };
    return { reason: explainJugs(puzzle) ?? `there are fewer than ${number}` };
  },

  /** Null if there are too many to count. */
  count(puzzle: JugPuzzle): number | null {
    try {
      return countJugSolutions(puzzle);
    } catch (error) {
      if ((error as Error).name === "LimitError") return null;
      throw error;
    }
  },
};

export type JugsWorker = typeof functions;
serve(functions);
