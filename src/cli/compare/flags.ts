import { describe } from "../../core/checks.js";
import { asciiNumber } from "../../core/parse-integer.js";
import { decimal, type JsonFlag } from "../arguments.js";
import { UsageError } from "../failure.js";

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export interface Flags extends JsonFlag {
  budget?: number;
  engines?: string[];
  contender?: Record<string, string>;
  cases?: string;
  shard?: Shard;
  ndjson?: boolean;
  html?: string;
  baseline?: string;
  threshold?: number;
  args?: string[];
}

export function readShard(text: string): Shard {
  const [, index, count] = (/^(\d+)\s*\/\s*(\d+)$/.exec(asciiNumber(text).trim()) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`--shard must be I/N with I from 1 to N, such as 1/4, got ${describe(text)}`);
}

export function readThreshold(text: string): number {
  const share = decimal(text);
  if (share < 0) throw new UsageError(`--threshold cannot be negative, got ${describe(text)}`);
  if (share < 1 || text.normalize("NFKC").includes("%")) return share;
  throw new UsageError(`--threshold ${text} is ambiguous: write ${text}% or ${share * 100}%`);
}

export function readContender(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, file] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name) throw new UsageError(`--contender must be NAME=FILE, got ${describe(text)}`);
  if (Object.hasOwn(earlier, name)) throw new UsageError(`two contenders are named ${describe(name)}`);
  return { ...earlier, [name]: file };
}

export function checkFlags(flags: Flags, ownFile: boolean): void {
  if (flags.json && flags.ndjson) throw new UsageError("--json cannot go with --ndjson");
  if (flags.threshold !== undefined && flags.baseline === undefined)
    throw new UsageError("--threshold needs --baseline");
  if (flags.budget !== undefined && flags.budget < 0)
    throw new UsageError(`--budget cannot be negative, got ${flags.budget}`);
  if (flags.args && !ownFile)
    throw new UsageError("--args is for a file of your own: tightloop compare FILE.ts --args …");
  const misplaced = (["engines", "contender", "cases", "shard"] as const).find((name) => ownFile && flags[name]);
  if (misplaced) throw new UsageError(`--${misplaced} cannot go with a file of your own`);
}
