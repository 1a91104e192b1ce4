// One file, so that one browser and one server do for every view.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium, openPage } from "../support/browser.js";
import { startPlayground } from "../support/playground.js";
import { lacks } from "../support/programs.js";

const VIEWS = ["Life", "Queens", "Primes", "Monte Carlo", "Jugs", "Hanoi", "Compare"];
const MARKUP = "<img src=x onerror=alert(1)>";

let browser;
let server;

const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

/** Opens a view, still unless told otherwise. The test fails if the page logs an error. */
async function visit(hash, options) {
  const { page, errors } = await openPage(browser, server.printed + hash, { reducedMotion: "reduce", ...options });
  onTestFinished(() => expect(errors).toEqual([]));
  const labelled = (label) => page.getByLabel(label, { exact: true });
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    labelled,
    button,
    click: (name) => button(name).click(),
    figure: (name) => eventually(() => page.locator(`.figure:has(span:text-is("${name}")) output`).textContent()),
    text: (selector) => eventually(() => page.locator(selector).first().textContent()),
    message: (label) => eventually(() => labelled(label).locator("+ .message").textContent()),
    hash: () => eventually(() => new URL(page.url()).hash),
    async type(label, text) {
      await labelled(label).fill(text);
      await labelled(label).blur();
    },
    async saved(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return readFileSync(await download.path(), "utf8");
    },
  };
}

describe.skipIf(lacks("chromium", "the playground's tests"))("the playground", () => {
  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), startPlayground()]);
  });
  afterAll(async () => {
    server.stop();
    await browser.close();
  });

  describe("the page", () => {
    test("opens on Life, which runs, and is drawn on a canvas", async () => {
      const { page, figure } = await visit("", { reducedMotion: "no-preference" });
      await figure("Generation").toMatch(/^\d\d+$/);
      const colours = await page.locator("canvas").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Set(new Uint32Array(data.buffer)).size;
      });
      expect(colours, "live, dead and the grid").toBe(3);
    });

    test("fits every view in a phone's width, in the dark too", async () => {
      const { page } = await visit("#nowhere", { viewport: { width: 340, height: 700 }, colorScheme: "dark" });
      for (const name of VIEWS) {
        await page.getByRole("link", { name, exact: true }).click();
        await page.locator(`main.${name.replace(" ", "").toLowerCase()}`).waitFor();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(340);
      }
      expect(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor)).toBe(
        "rgb(14, 18, 19)",
      );
    });

    test("keeps text from the address as text, and each tab's inputs", async () => {
      const { page, message, labelled } = await visit(`#hanoi?disks=${encodeURIComponent(MARKUP)}&colors=__proto__`);
      await message("Disks").toContain(MARKUP);
      await page.getByRole("link", { name: "Jugs" }).click();
      await page.getByRole("link", { name: "Hanoi" }).click();
      expect(await labelled("Disks").inputValue()).toBe(MARKUP);
      expect(await page.locator("main img").count()).toBe(0);
    });
  });

  describe("Life", () => {
    test("has the classic patterns", async () => {
      const { labelled, click, figure } = await visit("#life?speed=13");
      const populations = {
        pentomino: [5, 116],
        acorn: [7, 633],
        diehard: [7, 0],
        pulsar: [48, 72],
        spaceship: [9, 9],
      };
      for (const [name, [before, after]] of Object.entries(populations)) {
        await labelled("Pattern").selectOption(name);
        await figure("Generation").toBe("0");
        await figure("Population").toBe(String(before));
        await click("Step");
        await figure("Generation").toBe("8,192");
        await figure("Population").toBe(String(after));
      }
    });

    test("takes 2^30 generations in a step, and pauses within a step that would take hours", async () => {
      const { labelled, click, figure, button } = await visit("#life?speed=30");
      await figure("Population").toBe("36");
      await click("Step");
      await figure("Generation").toBe("1,073,741,824");
      await labelled("Pattern").selectOption("ocean");
      await figure("Generation").toBe("0");
      await click("Step");
      await figure("Generation").not.toBe("0");
      await click("Pause");
      await button("Play").waitFor();
      await click("Clear");
      await figure("Population").toBe("0");
    });

    test("draws by mouse and by keyboard, and the address holds the drawing", async () => {
      const { page, click, figure, hash, saved } = await visit("#life?pattern=own");
      await figure("Population").toBe("0");
      const { x, y, width, height } = await page.locator("canvas").boundingBox();
      const [middle, level] = [x + width / 2, y + height / 2];
      await page.mouse.move(middle, level);
      await page.mouse.down();
      await page.mouse.move(middle + 22, level);
      await page.mouse.up();
      await figure("Population").toBe("3");
      for (const key of ["ArrowUp", "ArrowRight", "ArrowRight", "Enter", "ArrowUp", "ArrowLeft", "Enter"]) {
        await page.keyboard.press(key);
      }
      await hash().toContain("bo$2bo$3o!");
      await page.reload();
      await figure("Population").toBe("5");
      await click("Step");
      await figure("Generation").toBe("1");
      expect(await saved("Save")).toContain("obo$b2o$bo!");
    });

    test("pans and zooms without drawing", async () => {
      const { page, figure } = await visit("#life");
      await figure("Population").toBe("36");
      const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
      await page.getByText("Pan", { exact: true }).click();
      const first = await picture();
      await page.locator("canvas").dragTo(page.locator("canvas"), { targetPosition: { x: 200, y: 100 } });
      await eventually(picture).not.toBe(first);
      await page.mouse.wheel(0, 480);
      await page.keyboard.press("f");
      await page.locator("canvas").blur();
      await eventually(picture).toBe(first);
      await figure("Population").toBe("36");
    });

    test("draws with a tap, but not with a pinch", async () => {
      const { page, figure } = await visit("#life", { hasTouch: true });
      await figure("Population").toBe("36");
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...xs) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
      await touch("touchStart", 400);
      await touch("touchStart", 400, 500);
      await touch("touchMove", 380, 520);
      await touch("touchEnd");
      await page.touchscreen.tap(100, 220);
      await page.waitForURL(/rle=/);
      await figure("Population").toBe("37");
    });

    test("reads pasted text and dropped files, gzipped or not, and names what is wrong with one", async () => {
      const { page, figure, message, labelled } = await visit("#life");
      await figure("Population").toBe("36");
      const send = (type, bytes) =>
        page.evaluate(
          ([type, bytes]) => {
            const data = new DataTransfer();
            if (type === "drop") data.items.add(new File([new Uint8Array(bytes)], "pattern"));
            else data.setData("text/plain", String.fromCharCode(...bytes));
            const options = { bubbles: true, dataTransfer: data, clipboardData: data };
            document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
          },
          [type, [...Buffer.from(bytes)]],
        );
      await send("paste", "OO\nOO");
      await figure("Population").toBe("4");
      await send("drop", gzipSync("x = 3, y = 1, rule = B36/S23:T20,10\n3o!"));
      await figure("Population").toBe("3");
      expect([await labelled("Rule").inputValue(), await labelled("Size").inputValue()]).toEqual(["B36/S23", "20x10"]);
      await send("drop", Buffer.from("\ufeffx = 7, y = 1\r\n7o!", "utf16le"));
      await message("Paste a pattern, or drop a file anywhere").toMatch(/not UTF-8/);
      await send("drop", MARKUP);
      await message("Paste a pattern, or drop a file anywhere").toMatch(/line 1: this is not a pattern/);
      await figure("Population").toBe("3");
    });

    test("sets the rule and the edges", async () => {
      const { labelled, type, click, figure, message, hash } = await visit(
        "#life?pattern=glider&speed=8&size=8&edges=dead",
      );
      await figure("Population").toBe("5");
      await click("Step");
      await figure("Population").toBe("4");
      await labelled("Edges").selectOption("wrap");
      await figure("Generation").toBe("0");
      await click("Step");
      await figure("Generation").toBe("256");
      await figure("Population").toBe("5");
      await type("Size", "2x0");
      await message("Size").toMatch(/^height must be/);
      await type("Size", "3²Ｘ２³");
      await hash().toContain("size=9x8");
      await type("Size", "8");
      await type("Rule", "B9");
      await message("Rule").toMatch(/B9/);
      await type("Rule", "b/s");
      await hash().toBe("#life?pattern=glider&speed=8&size=8x8&edges=wrap&rule=B/S");
      await click("Step");
      await figure("Population").toBe("0");
    });
  });

  describe("Queens", () => {
    const WAYS = "Ways to complete the board";

    test("counts the completions as queens are placed and squares blocked", async () => {
      const { page, click, button, figure, hash } = await visit("#queens");
      await figure(WAYS).toBe("92");
      await click("a1");
      await figure(WAYS).toBe("4");
      expect(await page.getByRole("button", { name: "attacked" }).count()).toBe(21);
      for (const key of ["Enter", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowUp", "Enter"])
        await page.keyboard.press(key);
      await click("d5");
      await figure(WAYS).toBe("2");
      await button("a7").click({ button: "right" });
      await hash().toBe("#queens?placed=d5,b4&blocked=a7");
      await figure(WAYS).toBe("1");
    });

    test("pages through the solutions in order", async () => {
      const { page, click, text } = await visit("#queens");
      await click("Next solution");
      await text(".pager").toBe("Solution 1 of 92");
      const squares = await page.locator(".solution").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel[0]));
      expect(squares.join("")).toBe("aehfcgbd");
    });

    test("shows a long count's progress, and cancels it", async () => {
      const { page, click, type, text, figure, message } = await visit("#queens?n=19&blocked=a2");
      await eventually(() => page.locator("progress:visible").evaluate(({ value }) => value)).toBeGreaterThan(0);
      await click("Cancel");
      await text(".activity span").toBe("Cancelled");
      await type("Size", "eight");
      await message("Size").toMatch(/^cannot read "eight"/);
      await type("Size", "12");
      await figure(WAYS).toBe("14,200");
    });
  });

  describe("Primes", () => {
    test("sieves to the 168 primes up to 1000", async () => {
      const { page, click, text, figure } = await visit("#primes?limit=1000&step=2");
      await text(".caption").toBe("Cross out 4 = 2 × 2");
      await click("To the end");
      await figure("Primes in the range").toBe("168");
      await figure("The nth prime").toBe("541");
      await text(".pager").toBe("Primes 1 to 168");
      expect(await page.locator(".sieve .prime").allTextContents()).toEqual(await page.locator("li").allTextContents());
    });

    test("counts, lists and finds the nth in any range", async () => {
      const { click, type, text, figure, message } = await visit("#primes?stop=1e9&n=1e6");
      await figure("Primes in the range").toBe("50,847,534");
      await figure("The nth prime").toBe("15,485,863");
      await click("Next page");
      await text("li").toBe("1229");
      await type("To", "2^64");
      await message("To").toMatch(/^stop must be/);
      await type("n, counted from the range’s start", "3");
      await type("From", "2^64-100");
      await type("To", "2^64-1");
      await figure("Primes in the range").toBe("3");
      await figure("The nth prime").toBe("18,446,744,073,709,551,557");
    });
  });

  describe("Monte Carlo", () => {
    async function estimates(page) {
      const texts = await page.locator(".pair output").allTextContents();
      return texts.map((text) => text.split(" ± ").map(Number));
    }

    test("closes in on π, sooner with Sobol points, and colours the points inside", async () => {
      const { page, figure } = await visit("#montecarlo?samples=2^20");
      await figure("Points so far").toBe("1,048,576");
      const [random, sobol] = await estimates(page);
      for (const [value, reach] of [random, sobol]) expect(Math.abs(value - Math.PI)).toBeLessThan(2 * reach);
      expect(sobol[1]).toBeLessThan(random[1] / 4);
      const inside = await page.locator('.sobol circle:not([style*=" 0%"])').count();
      expect(inside / (await page.locator(".sobol circle").count())).toBeCloseTo(Math.PI / 4, 1);
    });

    test("integrates what is typed, and puts each message beside its field", async () => {
      const hash = "#montecarlo?kind=integrate&expression=sin(x)&bounds=x=0:pi&samples=1e5";
      const { page, type, click, figure, message, text } = await visit(hash);
      await figure("Points so far").toBe("100,000");
      expect((await estimates(page))[1][0]).toBeCloseTo(2, 3);
      await type("Expression", "exp(-x^2");
      await message("Expression").toContain(")");
      await type("Expression", "exp(-x^2)");
      await type("Bounds", "x=0");
      await message("Bounds").toMatch(/write bounds such as/);
      await type("Bounds", "x=0:y");
      await message("Bounds").toMatch(/^unknown variable "y" at column 5/);
      await type("Bounds", "x=1:1");
      await text(".sobol output").toBe("0 ± 0");
      await type("Bounds", "x = -inf : inf");
      await eventually(async () => (await estimates(page))[1][0]).toBeCloseTo(Math.sqrt(Math.PI), 3);
      await type("Points", "1e15");
      await click("Cancel");
      await text(".activity span").toBe("Cancelled");
    });
  });

  describe("Jugs", () => {
    test("pours the oil to 5 and 5", async () => {
      const { labelled, click, figure, text } = await visit("#jugs", { reducedMotion: "no-preference" });
      await figure("Pours").toBe("9");
      await figure("Solutions in all").toBe("20");
      await labelled("Speed").selectOption("16");
      await labelled("The jugs hold 5, 5, 0").waitFor();
      await click("3 · 7 · 0");
      await text(".caption").toBe("Pour 7 from jug 1 into jug 2");
    });

    test("solves a puzzle that is set up, or says why it cannot", async () => {
      const { labelled, type, figure, text, message } = await visit("#jugs?capacities=5,3&goal=4&tap=yes&pour=1");
      await figure("Pours").toBe("6");
      await text(".caption").toBe("Pour 5 from the tap into jug 1");
      await type("Capacities", "9 6");
      await text(".caption").toMatch(/^No solution: .*common divisor 3/);
      await type("Goal", "3, 7");
      await message("Goal").toMatch(/^goal\[1\] must be/);
      expect(await labelled("Goal").getAttribute("aria-invalid")).toBe("true");
    });
  });

  describe("Hanoi", () => {
    test("stays still under reduced motion, and scrubs to the parted colours", async () => {
      const { page, labelled, button, figure, hash } = await visit("#hanoi");
      await figure("Moves in all").toBe("24");
      await button("Play").waitFor();
      await labelled("Scrub").press("End");
      await labelled("A: empty; B: 3 2 1; C: 3 2 1").waitFor();
      await hash().toBe("#hanoi?move=24");
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    });

    test("goes to any move of 64 disks", async () => {
      const { labelled, type, figure, text, message } = await visit("#hanoi?disks=64&colors=1");
      await figure("Moves in all").toBe("18,446,744,073,709,551,615");
      await type("Move", "2^63");
      await text(".caption").toBe("Disk 64 from A to C");
      await labelled("Colours").selectOption("3");
      await message("Disks").toBe("disks must be a multiple of 3 with 3 colours, got 64");
    });
  });

  describe("Compare", () => {
    test("charts a ladder, saves its report, and cancels a long run", async () => {
      const { page, labelled, click, saved, text } = await visit("#compare?workload=queens&size=0&budget=2");
      await click("Run");
      const { ok, results } = JSON.parse(await saved("Save JSON"));
      expect(ok).toBe(true);
      expect(results.map(({ checksum }) => checksum)).toEqual(Array(6).fill(92));
      expect(await page.locator(".speed-bar").count()).toBe(6);
      await labelled("Time to spend").selectOption("120");
      await click("Run");
      await click("Cancel");
      await text(".activity span").toBe("Cancelled");
    });
  });
});
