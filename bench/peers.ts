// Running native programs as entrants.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import type { Entrant, Measurement } from "./race.js";

export function output(program: string, args: readonly (string | number)[]): string {
  return execFileSync(program, args.map(String), { encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
}

/** For `Entrant.missing`. */
export function needs(program: string, howToGet: string): () => string | null {
  return () => (spawnSync("sh", ["-c", `command -v ${program}`]).status === 0 ? null : howToGet);
}

/** One of `baselines/*.c`, which print their answer and their seconds. */
export function baseline(file: string, flags: string, args: readonly (string | number)[]): Entrant {
  const binary = `build/baselines/${file}${flags.replace(/\W+/g, "-")}`;
  return {
    name: `${file} ${flags}`,
    missing: needs("cc", "a C compiler: apt install gcc"),
    measure(): Measurement {
      mkdirSync("build/baselines", { recursive: true });
      if (!existsSync(binary)) output("cc", [`bench/baselines/${file}`, "-o", binary, ...flags.split(" ")]);
      const [answer, seconds] = output(binary, args).trim().split(" ");
      return { answer, seconds: Number(seconds) };
    },
  };
}

/** The same entrant with its answer left out, for sides that draw different random numbers. */
export function withoutAnswer(entrant: Entrant): Entrant {
  return { ...entrant, measure: async () => ({ ...(await entrant.measure()), answer: undefined }) };
}
