import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of a program on PATH, or undefined. */
export function findProgram(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** For `describe.skipIf`: says which tests go without which program. Under CI, nothing may be skipped. */
export function lacks(program, tests) {
  if (findProgram(program)) return false;
  if (process.env.CI) throw new Error(`${program} is not installed, and CI may not skip ${tests}`);
  process.stderr.write(`Skipping ${tests}: ${program} is not installed.\n`);
  return true;
}
