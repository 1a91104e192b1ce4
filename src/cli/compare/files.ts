// Reads files of cases and earlier reports.
import type { OldResult } from "../../compare/baseline.js";
import { SCHEMA_VERSION } from "../../compare/types.js";
import { describe } from "../../core/checks.js";
import { integer } from "../arguments.js";
import { UsageError } from "../failure.js";
import { inputName, readInput } from "../input.js";

const MAX_FILE_BYTES = 256 * 2 ** 20;

export async function readText(path: string): Promise<string> {
  const bytes = await readInput(path, MAX_FILE_BYTES);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${inputName(path)} is not UTF-8 text; save it as UTF-8`);
  }
}

/** The items of a JSON array, the one JSON object, or one item from each line. */
function readItems(path: string, text: string, readLine: (line: string, last: boolean) => unknown[]): unknown[] {
  try {
    return [JSON.parse(text)].flat();
  } catch (error) {
    if (/^\s*(\[|\{\s*\n)/.test(text)) throw new UsageError(`${path}: ${(error as Error).message}`);
  }
  const lines = text.split(/\r\n?|\n/);
  return lines.flatMap((line, index) => {
    try {
      return /^\s*(#|$)/.test(line) ? [] : readLine(line.trim(), index === lines.length - 1);
    } catch (error) {
      throw new UsageError(`${path}, line ${index + 1}: ${(error as Error).message}`);
    }
  });
}

/** JSON, or a workload, a size and maybe a seed, parted as in a CSV file or by spaces. */
function readCaseLine(line: string): unknown[] {
  if (line.startsWith("{")) return [JSON.parse(line)];
  const separator = /[\s,;]/.exec(line)?.[0].trim() || /\s+/;
  const [workload, size, seed, ...rest] = line.split(separator).map((field) => field.trim().replace(/^"(.*)"$/, "$1"));
  if (/^workload$/i.test(workload) && /^size$/i.test(size)) return [];
  if (!size || rest.length > 0) throw new Error(`expected a workload, a size and maybe a seed, got ${describe(line)}`);
  return [{ workload: workload.toLowerCase(), size: integer(size), seed: seed ? integer(seed) : undefined }];
}

/** JSON has no way to write 2^32, so a size or a seed may be text. What is not a number is left for the case to refuse. */
function withNumbers(given: unknown): unknown {
  for (const key of ["size", "seed"]) {
    const fields = Object(given);
    try {
      if (typeof fields[key] === "string") fields[key] = integer(fields[key]);
    } catch {}
  }
  return given;
}

export async function readCases(path: string): Promise<unknown[]> {
  const items = readItems(path, await readText(path), readCaseLine);
  const cases = items.flatMap((item) => Object(item).cases ?? [item]).map(withNumbers);
  if (cases.length === 0) throw new UsageError(`${path} holds no cases`);
  return cases;
}

/** A run that was killed may have left half a last line. */
function readResultLine(line: string, last: boolean): unknown[] {
  try {
    return [JSON.parse(line)];
  } catch (error) {
    if (last) return [];
    throw error;
  }
}

/** Takes what --json or --ndjson printed. */
export async function readReport(path: string): Promise<OldResult[]> {
  const notAReport = new UsageError(`${path} is not a report from tightloop compare --json or --ndjson`);
  const old = readItems(path, await readText(path), readResultLine).flatMap((item) => {
    const { schemaVersion, machine, results = [item] } = Object(item);
    if (schemaVersion === undefined || !machine || !Array.isArray(results)) throw notAReport;
    if (schemaVersion !== SCHEMA_VERSION) {
      throw new UsageError(
        `${path} has schemaVersion ${describe(schemaVersion)}, and this tightloop reads ${SCHEMA_VERSION}`,
      );
    }
    return results.map((result) => ({ id: result?.id, samplesMs: result?.samplesMs, machine }));
  });
  const isSound = ({ id, samplesMs }: OldResult): boolean =>
    typeof id === "string" && Array.isArray(samplesMs) && samplesMs.every((ms) => Number.isFinite(ms) && ms > 0);
  if (old.length === 0 || !old.every(isSound)) throw notAReport;
  return old;
}
