import { writeFileSync } from "node:fs";
import { output } from "../peers.js";
import { type Entrant, type Measurement, type Race, time } from "../race.js";

const FIRST_CALLS = {
  life: "const life = new topic.Life({ width: 25, height: 10 }); life.set(1, 1); life.step()",
  primes: "topic.countPrimes(1000)",
  queens: "topic.countQueens(8)",
  montecarlo: "topic.estimatePi({ samples: 1000 })",
  jugs: "topic.solveJugs({ capacities: [10, 7, 3], goal: [5, 5, 0] })",
  hanoi: "[...topic.hanoiMoves({ disks: 6, colors: 2 })]",
};

/** From a script of its own, since the harness has imported much already. */
function firstCall([topic, call]: [string, string]): Race {
  function measure(): Measurement {
    const script = "build/bench/first-call.js";
    const timed = `const topic = await import("tightloop/${topic}"); ${call};`;
    writeFileSync(
      script,
      `const start = performance.now(); ${timed} const ms = performance.now() - start; console.log(String(ms));`,
    );
    return { seconds: Number(output(process.execPath, [script])) / 1000 };
  }
  return { work: `Import tightloop/${topic} and call it`, ours: { name: topic, measure }, target: "10 ms", rounds: 9 };
}

const node = (name: string, args: string[]): Entrant => ({
  name,
  measure: () => time(() => void output(process.execPath, args)),
});

const COMMANDS = [
  "primes 1000 --print",
  "queens 8 --print",
  "life --size 25x10 --random 0.5 --steps 10",
  "pi --samples 50000",
  "integrate x^2 x=0:1 --samples 1e4",
  "jugs --all",
  "hanoi 9 --colors 3",
];

const shortCommand = (line: string): Race => ({
  work: `tightloop ${line}`,
  ours: node(line, ["dist/cli.js", ...line.split(" ")]),
  peer: node("bare node", ["-e", ""]),
  target: "within 40 ms",
  rounds: 9,
});

export const races: Race[] = [...Object.entries(FIRST_CALLS).map(firstCall), ...COMMANDS.map(shortCommand)];
