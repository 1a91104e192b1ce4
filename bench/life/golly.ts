// bgolly as an entrant, and the patterns that Debian's golly package brings.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { needs } from "../peers.js";
import type { Entrant, Measurement } from "../race.js";

export const PATTERNS = "/usr/share/golly/Patterns";
const HOW_TO_GET = "Golly and its patterns: apt install golly";
/** As much as our default. */
const MEGABYTES = 1024;

export const lacksPatterns = (): string | null => (existsSync(PATTERNS) ? null : HOW_TO_GET);

export function readPattern(path: string): string {
  const bytes = readFileSync(path);
  return String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes);
}

/** Writes a pattern where bgolly can read it. */
export function saved(text: string): string {
  mkdirSync("build/life", { recursive: true });
  writeFileSync("build/life/pattern.rle", text);
  return "build/life/pattern.rle";
}

/** bgolly's own time stamps: after reading, and after one step of so many generations. Null if it ran out of time. */
function run(algorithm: string, path: string, generations: bigint, maxSeconds?: number) {
  const args = ["-a", algorithm, "-M", MEGABYTES, "-b", "-m", generations, "-i", generations || 1, path].map(String);
  const timeout = maxSeconds && Math.ceil(maxSeconds * 1000);
  const { stdout, status } = spawnSync("bgolly", args, { encoding: "utf8", timeout });
  const stamps = Array.from(stdout.matchAll(/^(\S+) (?:pop )?([\d,]+)$/gm), ([, seconds, count]) => ({
    seconds: Number(seconds),
    count: count.replaceAll(",", ""),
  }));
  if (status !== 0 || stamps.length < (generations ? 4 : 2)) return null;
  const [loaded, counted, stepped = counted, recounted = counted] = stamps;
  return { readSeconds: loaded.seconds, seconds: stepped.seconds - counted.seconds, answer: recounted.count };
}

function golly(name: string, measure: () => Measurement | null): Entrant {
  return {
    name,
    missing: needs("bgolly", HOW_TO_GET),
    measure(): Measurement {
      const measurement = measure();
      if (!measurement) throw new Error(`${name} failed`);
      return measurement;
    },
  };
}

export function quickLife(path: () => string, generations: bigint): Entrant {
  return golly("bgolly QuickLife", () => run("QuickLife", path(), generations));
}

/** QuickLife is stopped once it has lost. It takes no step of 2^31 or more. */
export function betterAlgorithm(path: string, generations: bigint): Entrant {
  return golly("bgolly, the better algorithm", () => {
    const hashed = run("HashLife", path, generations);
    if (!hashed || generations >= 2n ** 31n) return hashed;
    const quick = run("QuickLife", path, generations, hashed.readSeconds + hashed.seconds);
    return quick && quick.seconds < hashed.seconds ? quick : hashed;
  });
}

export function reading(path: () => string): Entrant {
  return golly("bgolly", () => {
    const result = run("QuickLife", path(), 0n);
    return result && { seconds: result.readSeconds, answer: result.answer };
  });
}
