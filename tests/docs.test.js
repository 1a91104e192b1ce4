// Runs the manual's examples. A comment after console.log, or the text under a `$` command, is what must be printed.
// "…" there stands for anything.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { CLI, scratchFolder } from "./support/cli.js";
import { codeBlocks } from "./support/docs.js";

const PAGES = ["README.md", ...readdirSync("docs").map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith(".md"),
);
const BLOCKS = PAGES.flatMap(codeBlocks);

const run = promisify(execFile);
const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined };

const squeeze = (text) => text.trim().replace(/\s+/g, " ");

function expectPrinted(output, promised) {
  const pieces = promised.split("…").map((piece) => squeeze(piece).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  expect(squeeze(output)).toMatch(new RegExp(`^${pieces.join(".*")}$`));
}

test.each(BLOCKS.filter(({ language, title }) => language === "js" && !title))("$page:$line", async ({ code }) => {
  const { stdout } = await run(process.execPath, ["--input-type=module", "-e", code], { env });
  const promised = Array.from(code.matchAll(/(?:console\.log\(.*|^\));\s+\/\/ (.*)/gm), (match) => match[1]);
  expectPrinted(stdout, promised.join("\n"));
});

test.each(BLOCKS.filter(({ language }) => language === "console"))("$page:$line", async ({ code }) => {
  const cwd = scratchFolder();
  for (const exchange of code.split(/^\$ /m).slice(1)) {
    const [command, ...promised] = exchange.split("\n");
    const script = `tightloop() { "${process.execPath}" "${CLI}" "$@"; }; ${command}`;
    expectPrinted((await run("sh", ["-c", script], { cwd, env })).stdout, promised.join("\n"));
  }
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const links = readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g);
  const broken = [...links].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    const heading = new RegExp(`^#+ ${anchor?.replaceAll("-", "\\W+")}$`, "im");
    return !existsSync(target) || (anchor && !heading.test(readFileSync(target, "utf8")));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
