import { buildSync } from "esbuild";
import { CASES } from "../browser/cases.js";
import { lacksChromium, launchChromium } from "../browser/chromium.js";
import type { Entrant, Race } from "../race.js";

const inChromium = (index: number, side: "ours" | "plain"): Entrant => ({
  name: side,
  missing: lacksChromium,
  async measure() {
    const entryPoints = ["bench/browser/cases.ts"];
    const [script] = buildSync({
      entryPoints,
      bundle: true,
      write: false,
      globalName: "cases",
      tsconfigRaw: {},
      logLevel: "error",
    }).outputFiles;
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: script.text });
      return { seconds: await page.evaluate<number>(`cases.secondsPerCall(${index}, "${side}")`) };
    } finally {
      await browser.close();
    }
  },
});

export const races: Race[] = CASES.map(({ work }, index) => ({
  work: `In Chromium, warm: ${work}`,
  ours: inChromium(index, "ours"),
  peer: inChromium(index, "plain"),
  target: 1,
  rounds: 1,
}));
