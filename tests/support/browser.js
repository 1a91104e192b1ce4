import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { findProgram } from "./programs.js";

/** Launches the `chromium` on PATH, headless. Skip with `lacks("chromium", …)` where there is none. */
export function launchChromium() {
  return chromium.launch({ executablePath: findProgram("chromium"), args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Opens a page that lasts as long as the current test. `errors` collects what it throws or logs as an error.
 * `options` are Playwright's for a context, such as `viewport` and `colorScheme`.
 */
export async function openPage(browser, url, options = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  return { page, errors };
}
