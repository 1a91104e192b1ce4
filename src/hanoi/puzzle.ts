import { checkChoice, checkInteger, checkOptions, checkString, outOfRange } from "../core/checks.js";

const MAX_DISKS = 10_000;

export const PEG_NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export type HanoiStrategy = "classic" | "shortest";

export interface HanoiPuzzle {
  /** The disks of all colours together: a multiple of `colors`. */
  disks: number;
  /** 1, 2 or 3. @default 1 */
  colors?: number;
  /** 3 to 26; more than three only with one colour. @default 3 */
  pegs?: number;
  /** The peg of each colour. @default the last peg, "CB" or "CBA" */
  goal?: string;
  /** @default "classic" for the goals that have one, else "shortest" */
  strategy?: HanoiStrategy;
}

/** A checked puzzle, with its defaults filled in. */
export interface Tower {
  sizes: number;
  colors: number;
  pegs: number;
  goal: string;
  strategy: HanoiStrategy;
}

const CLASSIC_GOALS = ["CB", "BC", "CBA", "BCA"];

function checkGoal(value: unknown, colors: number, pegs: number): string {
  if (value === undefined) return colors === 1 ? PEG_NAMES[pegs - 1] : "CBA".slice(0, colors);
  const names = PEG_NAMES.slice(0, pegs);
  const goal = checkString("goal", value).toUpperCase();
  if (goal.length === colors && new Set(goal).size === colors && [...goal].every((peg) => names.includes(peg))) {
    return goal;
  }
  const allowed = colors === 1 ? "one peg" : `${colors} different pegs, one for each colour,`;
  throw outOfRange("goal", `${allowed} from A to ${names.at(-1)}`, value);
}

export function checkPuzzle(puzzle: HanoiPuzzle): Tower {
  const given = checkOptions("puzzle", puzzle, ["disks", "colors", "pegs", "goal", "strategy"]);
  const { colors: givenColors = 1, pegs: givenPegs = 3 } = given;
  const disks = checkInteger("disks", given.disks, 0, MAX_DISKS);
  const colors = checkInteger("colors", givenColors, 1, 3);
  const pegs = checkInteger("pegs", givenPegs, 3, PEG_NAMES.length);
  if (disks % colors !== 0) throw outOfRange("disks", `a multiple of ${colors} with ${colors} colours`, disks);
  if (colors > 1 && pegs > 3) throw outOfRange("pegs", "3 with several colours", pegs);

  const goal = checkGoal(given.goal, colors, pegs);
  const hasClassic = colors === 1 || CLASSIC_GOALS.includes(goal);
  const { strategy: givenStrategy = hasClassic ? "classic" : "shortest" } = given;
  const strategy = checkChoice("strategy", givenStrategy, ["classic", "shortest"]);
  if (strategy === "classic" && !hasClassic) throw outOfRange("strategy", `"shortest" for the goal ${goal}`, strategy);
  return { sizes: disks / colors, colors, pegs, goal, strategy };
}
