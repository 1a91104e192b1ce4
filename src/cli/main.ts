#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../core/version.js";
import { EXIT, printError, report } from "./failure.js";

const COMMANDS = [
  "primes",
  "queens",
  "life",
  "pi",
  "integrate",
  "area",
  "jugs",
  "hanoi",
  "compare",
  "playground",
  "worker",
];

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : report(error)));

const program = new Command("tightloop")
  .description("Life, primes, N queens, Monte Carlo, jugs and Hanoi at native speed")
  .version(version)
  .configureOutput({ outputError: printError })
  .showHelpAfterError("(add --help for usage)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.badInput));

try {
  // Only help needs every command; loading just the named one keeps start-up short.
  for (const name of COMMANDS.includes(process.argv[2]) ? [process.argv[2]] : COMMANDS) {
    const { define } = await import(`./commands/${name}.ts`);
    define(program.command(name).option("--json", "print the result as JSON"));
  }
  await program.parseAsync();
} catch (error) {
  process.exitCode = report(error);
}
