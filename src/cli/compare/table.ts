// The report for a terminal of 80 columns.
import { styleText } from "node:util";
import { formatMs } from "../../compare/format.js";
import { isTimed } from "../../compare/race.js";
import type { ReportHeader, Result, TimedResult } from "../../compare/types.js";
import {
  changeOf,
  describeMachine,
  type Format,
  intervalOf,
  type ReportedResult,
  spreadOf,
  times,
  titleOf,
  verdictOn,
} from "./wording.js";

type Style = Parameters<typeof styleText>[0];

const NAME_WIDTH = 14;
const BAR_WIDTH = 11;
const EIGHTHS = " ▏▎▍▌▋▊▉";

const KEY = `
warm  the median of the rounds, and its median absolute deviation
cold  the first call in a new process; with ~, in one that earlier cases used
step  the speed-up on the row above and its 95% interval; a tie is within noise`;

const coloured = process.stdout.isTTY && process.stdout.hasColors();
const paint = (style: Style, text: string): string => (coloured ? styleText(style, text) : text);

function bar(share: number): string {
  const eighths = Math.max(1, Math.round(share * BAR_WIDTH * 8));
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).slice(0, BAR_WIDTH).padEnd(BAR_WIDTH);
}

function stepOf(result: TimedResult, above: Result | undefined): string {
  const { step } = result;
  if (!step) return "";
  const factor = times(step.speedup).padStart(7);
  const rival = step.against === above?.engine ? "" : ` on ${step.against}`;
  if (step.verdict === "tie") return paint("dim", `${factor} tie${rival}`);
  return paint(step.verdict === "faster" ? "green" : "red", factor) + paint("dim", ` ${intervalOf(step)}${rival}`);
}

const nameOf = ({ engine, changesAlgorithm }: Result): string =>
  `${changesAlgorithm ? "*" : " "} ${engine.padEnd(NAME_WIDTH)}`;

function rowOf(result: ReportedResult, timed: readonly TimedResult[]): string {
  if (!isTimed(result)) {
    const text = `${nameOf(result)} ${result.status === "failed" ? "FAILED" : "left out"}: ${result.reason}`;
    return paint(result.status === "failed" ? "red" : "dim", text);
  }
  const quickestMs = Math.min(...timed.map(({ medianMs }) => medianMs));
  const row = [
    nameOf(result),
    formatMs(result.medianMs).padStart(8),
    paint("dim", ` ${spreadOf(result).padEnd(5)}`),
    paint("dim", `${result.fresh ? "" : "~"}${formatMs(result.coldMs)}`.padStart(9)),
    "  ",
    paint(result.changesAlgorithm ? "yellow" : "cyan", bar(quickestMs / result.medianMs)),
    (result.overall ? times(result.overall.speedup) : "1×").padStart(8),
    " ",
    stepOf(result, timed[timed.indexOf(result) - 1]),
  ];
  const change = changeOf(result);
  return row.join("").trimEnd() + (change ? `\n${" ".repeat(NAME_WIDTH + 3)}${change}` : "");
}

const COLUMNS = [
  "warm".padStart(NAME_WIDTH + 10),
  "cold".padStart(15),
  "  speed".padEnd(BAR_WIDTH + 2),
  "overall".padStart(8),
  "step".padStart(8),
].join("");

export function tableFormat({ version, machine }: ReportHeader): Format {
  /** What each engine runs, for each workload. It is printed once, at the end. */
  const legends = new Map<string, readonly Result[]>();
  return {
    begin: () => `${paint("bold", `tightloop ${version}`)} on ${describeMachine(machine)}\n`,
    add(results) {
      const [first] = results;
      const timed = results.filter(isTimed);
      if (first.method && !first.args) legends.set(first.workload, results);
      const verdict = verdictOn(results);
      const lines = [
        paint("bold", titleOf(first)),
        ...(timed.length > 0 ? [paint("dim", COLUMNS)] : []),
        ...results.map((result) => rowOf(result, timed)),
        ...(verdict ? [`  ${verdict}`] : []),
      ];
      return `\n${lines.join("\n")}\n`;
    },
    end() {
      const ladders = [...legends].map(([workload, results]) => {
        const rungs = results.map((result) => `${nameOf(result)} ${result.method}\n`);
        return `\n${paint("bold", `What runs for ${workload}`)}\n${rungs.join("")}`;
      });
      const star = ladders.length > 0 ? "\n*     this rung also changes the algorithm" : "";
      return `${ladders.join("")}${paint("dim", KEY + star)}\n`;
    },
  };
}
