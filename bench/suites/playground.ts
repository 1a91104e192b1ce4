// The frame rate of the playground's 4096² soup, in headless Chromium with no GPU.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { lacksChromium, launchChromium } from "../browser/chromium.js";
import type { Entrant, Race } from "../race.js";

const WARM_UP_MS = 1000;
const WATCH_MS = 3000;

/** Runs in the page. A frame counts if it shows a later generation than the one before. */
function countFrames(watchMs: number): Promise<number> {
  let frames = 0;
  new MutationObserver(() => frames++).observe(document.querySelector(".figures output") as Node, { childList: true });
  return new Promise((resolve) => setTimeout(() => resolve(frames), watchMs));
}

/** Measures the time from one frame to the next. */
function soup(width: number, height: number, { whole = false } = {}): Entrant {
  return {
    name: "playground",
    missing: lacksChromium,
    async measure() {
      const browser = await launchChromium();
      const server = spawn(process.execPath, ["dist/cli.js", "playground", "--port", "0"]);
      try {
        const [address] = await once(server.stdout, "data");
        const page = await browser.newPage({ viewport: { width, height } });
        await page.goto(`${String(address).trim()}#life?pattern=ocean`);
        await page.getByRole("button", { name: "Pause" }).waitFor();
        if (whole) await page.getByRole("button", { name: "Fit" }).click();
        await page.waitForTimeout(WARM_UP_MS);
        return { seconds: WATCH_MS / 1000 / (await page.evaluate(countFrames, WATCH_MS)) };
      } finally {
        server.kill();
        await browser.close();
      }
    },
  };
}

const SIXTY_A_SECOND = { target: "16.7 ms, which is 60 a second", rounds: 3 };

export const races: Race[] = [
  { work: "A frame of a 4096² soup, 1280 × 800 window", ours: soup(1280, 800), ...SIXTY_A_SECOND },
  { work: "The same, zoomed out to the whole board", ours: soup(1280, 800, { whole: true }), ...SIXTY_A_SECOND },
  { work: "A frame of a 4096² soup, 1920 × 1080 window", ours: soup(1920, 1080), ...SIXTY_A_SECOND },
];
