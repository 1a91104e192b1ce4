import type { Browser } from "playwright-core";
import { needs, output } from "../peers.js";

export const lacksChromium = needs("chromium", "Chromium: apt install chromium");

/** Headless, with no GPU. */
export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: output("sh", ["-c", "command -v chromium"]).trim(),
    args: ["--disable-gpu"],
  });
}
