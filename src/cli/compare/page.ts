// The report as one page, with no script and nothing to fetch. Each case is a waterfall on a logarithmic scale, where
// factors add up as lengths: a rung's bar is the bar below it, and its own step.
import { formatMs } from "../../compare/format.js";
import { isTimed } from "../../compare/race.js";
import type { ReportHeader, Result, TimedResult } from "../../compare/types.js";
import { STYLE } from "./page-style.js";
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

/** A round this many times off the median is drawn at the edge of its sparkline. */
const SPARKLINE_RANGE = 1.5;

const asText = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** Places speed-ups along a chart, in percent. */
interface Scale {
  at(speedup: number): number;
  ticks: number[];
}

const overallOf = (result: TimedResult): number => result.overall?.speedup ?? 1;

function scaleFor(timed: readonly TimedResult[]): Scale {
  const speedups = timed.map(overallOf);
  const [least, most] = [Math.min(1, ...speedups), Math.max(1, ...speedups)];
  const base = most / least > 16 ? 10 : 2;
  const exponentOf = (speedup: number): number => Math.log(speedup) / Math.log(base);
  const from = Math.min(-0.25, exponentOf(least) - 0.1);
  const to = Math.max(1, exponentOf(most)) + 0.25;
  const ticks: number[] = [];
  for (let exponent = Math.ceil(from); exponent < to; exponent++) ticks.push(base ** exponent);
  return { at: (speedup) => Math.min(100, Math.max(0, (100 * (exponentOf(speedup) - from)) / (to - from))), ticks };
}

function span(kind: string, from: number, to: number): string {
  return `<i class="${kind}" style="left:${Math.min(from, to).toFixed(1)}%;width:${Math.abs(to - from).toFixed(1)}%"></i>`;
}

function barOf(result: TimedResult, { at, ticks }: Scale): string {
  const { step } = result;
  const end = overallOf(result);
  const grid = ticks.map((tick) => span("tick", at(tick), at(tick))).join("");
  if (!step) return grid + span("carried", 0, at(end));
  const start = end / step.speedup;
  const kind = step.verdict !== "faster" ? step.verdict : result.changesAlgorithm ? "algorithm" : "faster";
  const [low, high] = step.interval.map((factor) => at(start * factor));
  return (
    grid + span("carried", 0, at(Math.min(start, end))) + span(kind, at(start), at(end)) + span("interval", low, high)
  );
}

function sparklineOf({ samplesMs, medianMs }: TimedResult): string {
  const points = samplesMs.map((ms, round) => {
    const offset = Math.max(-1, Math.min(1, Math.log(ms / medianMs) / Math.log(SPARKLINE_RANGE)));
    return `${((60 * round) / (samplesMs.length - 1)).toFixed(1)},${(10 - 9 * offset).toFixed(1)}`;
  });
  return `<svg viewBox="0 0 60 20" role="img"><title>${samplesMs.length} rounds</title><polyline points="${points.join(" ")}"/></svg>`;
}

function stepOf(result: TimedResult): string {
  const { step } = result;
  if (!step) return "";
  const note = step.verdict === "tie" ? "a tie with" : `${intervalOf(step)} on`;
  return `<b>${times(step.speedup)}</b><small>${note} ${asText(step.against)}</small>`;
}

function rowOf(result: ReportedResult, scale: Scale): string {
  const notes = [result.method, changeOf(result)].map((note) => (note ? `<small>${asText(note)}</small>` : ""));
  const name = `<th scope="row">${asText(result.engine)}${notes.join("")}</th>`;
  if (!isTimed(result)) {
    const what = result.status === "failed" ? "Failed" : "Left out";
    return `<tr class="${result.status}">${name}<td colspan="6">${what}: ${asText(result.reason)}</td></tr>`;
  }
  return `<tr>${name}<td class="chart">${barOf(result, scale)}</td>
<td>${stepOf(result)}</td><td><b>${result.overall ? times(overallOf(result)) : "1×"}</b></td>
<td><b>${formatMs(result.medianMs)}</b><small>${spreadOf(result)}</small></td>
<td>${result.fresh ? "" : "~"}${formatMs(result.coldMs)}</td><td>${sparklineOf(result)}</td></tr>`;
}

function sectionOf(results: readonly Result[]): string {
  const scale = scaleFor(results.filter(isTimed));
  const axis = scale.ticks.map(
    (tick) => `<span style="left:${scale.at(tick).toFixed(1)}%">${Number(tick.toPrecision(3))}×</span>`,
  );
  const verdict = verdictOn(results);
  const headings = ["Step", "Overall", "Warm", "Cold", "Rounds"].map((name) => `<th>${name}</th>`);
  return `<section><h2>${asText(titleOf(results[0]))}</h2>${verdict ? `<p>${asText(verdict)}</p>` : ""}
<table><thead><tr><th>Engine</th><th class="chart">${axis.join("")}</th>${headings.join("")}</tr></thead>
<tbody>${results.map((result) => rowOf(result, scale)).join("\n")}</tbody></table></section>\n`;
}

export function pageFormat({ version, machine }: ReportHeader): Format {
  return {
    begin: () => `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>JS against WASM: tightloop compare</title><link rel="icon" href="data:,"><style>${STYLE}</style>
<header><h1>JS against WASM</h1>
<p>Where each factor of speed comes from. The scale is logarithmic, so equal factors are equal lengths.</p>
<p class="machine">tightloop ${version} on ${asText(describeMachine(machine)).replace("\n", " · ")}</p>
<ul><li><i class="algorithm"></i>Faster, with a new algorithm<li><i class="faster"></i>Faster, with the same one
<li><i class="slower"></i>Slower<li><i class="tie"></i>A tie<li><i class="interval"></i>95% interval</ul></header><main>\n`,
    add: sectionOf,
    end: (
      ok,
    ) => `</main><footer><p>${ok ? "Each engine's answers were checked." : "<b>Some engines failed: see the rows in red.</b>"}
Each ran in its own process, in alternating rounds, and copying in and out is included.
<b>Warm</b> is the median of the rounds, ± its median absolute deviation.
<b>Cold</b> is the first call in a new process; with ~, in one that earlier cases used.</p></footer></html>\n`,
  };
}
