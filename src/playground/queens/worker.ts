import { type QueenSolutionsOptions, queenSolutions } from "tightloop/queens";
import { nth } from "../parts/pager.js";
import { serve } from "../parts/remote.js";

const functions = {
  solution: ({ n, options, number }: { n: number; options: QueenSolutionsOptions; number: number }) =>
    nth(queenSolutions(n, options), number),
};

export type QueensWorker = typeof functions;
serve(functions);
