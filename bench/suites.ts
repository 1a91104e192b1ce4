import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Race } from "./race.js";

export const suiteNames: string[] = readdirSync("bench/suites").map((file) => basename(file, ".ts"));

export async function loadSuite(name: string): Promise<Race[]> {
  return (await import(`./suites/${name}.ts`)).races;
}
