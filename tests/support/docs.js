import { readFileSync } from "node:fs";

/** A Markdown page's fenced blocks. A block with `title="…"` is a file of a recipe. */
export function codeBlocks(page) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
  return Array.from(text.matchAll(/^```(\w*)(?: title="(.+)")?\n([\s\S]*?)^```$/gm), (match) => ({
    page,
    line: text.slice(0, match.index).split("\n").length,
    language: match[1],
    title: match[2],
    code: match[3],
  }));
}
