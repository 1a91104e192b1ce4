// primesieve and primecount as entrants, and commands that print into a pipe.
import { spawnSync } from "node:child_process";
import { needs, output } from "../peers.js";
import { type Entrant, time } from "../race.js";

const missing = (program: string): (() => string | null) =>
  needs(program, `${program}: micromamba install -c conda-forge ${program}`);

/** By default on one thread, by the program's own clock. GNU time, where it is installed, adds the peak memory. */
export function native(program: "primesieve" | "primecount", args: string, threads = 1): Entrant {
  return {
    name: program,
    missing: missing(program),
    measure() {
      const command = [
        program,
        ...args.split(" "),
        `-t${threads}`,
        "--time",
        ...(program === "primesieve" ? ["-q"] : []),
      ];
      const watched = spawnSync("time", ["-f", "%M", ...command], { encoding: "utf8" });
      const text = watched.status === 0 ? watched.stdout : output(program, command.slice(1));
      return {
        seconds: Number(/Seconds: ([\d.]+)/.exec(text)?.[1]),
        answer: /^(?:.*(?:rime|let)s?: )?(\d+)$/m.exec(text)?.[1],
        memoryBytes: watched.status === 0 ? 1024 * Number(watched.stderr) : undefined,
      };
    },
  };
}

/** A whole command, start-up included, with its output counted at the other end of a pipe. */
function piped(name: string, command: string): Entrant {
  return { name, measure: () => time(() => output("sh", ["-c", `${command} | wc -c`]).trim()) };
}

export const printedByUs = (args: string): Entrant =>
  piped("tightloop", `"${process.execPath}" dist/cli.js primes ${args}`);

export const printedByPrimesieve = (args: string): Entrant => ({
  ...piped("primesieve", `primesieve ${args}`),
  missing: missing("primesieve"),
});
