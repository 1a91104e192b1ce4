// Life: the universe is in a worker, which sends back pictures of it.
import { Activity } from "../parts/activity.js";
import { button, div, iconButton, prefersStillness, tools } from "../parts/dom.js";
import { attempt, onChange, showError } from "../parts/inputs.js";
import { Remote } from "../parts/remote.js";
import { group, layout, note, type View } from "../parts/view.js";
import { Clock } from "./clock.js";
import { fileControls } from "./files.js";
import { followGestures, type Stroke } from "./gestures.js";
import { PATTERNS, type Source } from "./patterns.js";
import { SettingsForm } from "./settings.js";
import { Viewport } from "./viewport.js";
import type { Cell, LifeWorker } from "./worker.js";

/** The choice that stands for a drawn or opened pattern. Its cells are in the address, as `rle`, if they are few. */
const OWN = "own";
const EMPTY = { text: "x = 0, y = 0\n!" };
/** In pixels. A small pattern is left room to grow. */
const LARGEST_FITTED_CELL = 11;

const PRESETS = {
  "Glider gun": {},
  "Classic board": { pattern: "classroom", speed: "-3" },
  "4096² soup": { pattern: "ocean" },
  "A billion a frame": { speed: "30" },
};

export const view: View = (inputs, signal) => {
  const titles = Object.fromEntries(Object.entries(PATTERNS).map(([name, { title }]) => [name, title]));
  const pattern = inputs.choice("pattern", "Pattern", { ...titles, [OWN]: "Your own" });
  const settings = new SettingsForm(inputs);
  const fields = [...settings.fields, pattern];

  const universe = new Remote<LifeWorker>("life", signal);
  // Cancelling ends a worker, so files are read and written in one that holds nothing.
  const scribe = new Remote<LifeWorker>("life", signal);
  const viewport = new Viewport(signal);
  const clock = new Clock(universe, viewport, inputs, (error) => showError([pattern], error));
  const activity = new Activity(signal, { timed: false });
  const tool = tools("Draw", "Pan");

  async function fitPattern(limits?: { smallest: number }): Promise<void> {
    if (viewport.shape) return viewport.fit({ x: 0, y: 0, ...viewport.shape }, limits);
    const { x = 0, y = 0, width = 1, height = 1 } = (await universe.call("bounds")) ?? {};
    const region = { x: Number(x), y: Number(y), width: Number(width), height: Number(height) };
    viewport.fit(region, { largest: LARGEST_FITTED_CELL });
  }

  async function restart(): Promise<void> {
    const given = await universe.call("restart", settings.read());
    settings.show(given);
    viewport.shape = given.shape;
    // A large soup, seen whole, is one flat colour.
    await fitPattern({ smallest: 1 });
  }

  async function load(source: Source | { file: Blob }, options?: { kept: boolean }): Promise<void> {
    activity.stop();
    const start =
      "file" in source ? await activity.run(({ signal }) => scribe.call("parse", source.file, signal)) : source;
    settings.adopt(await universe.call("load", start), options);
    await restart();
  }

  async function shareStart(): Promise<void> {
    pattern.value = OWN;
    inputs.set("rle", await universe.call("share"));
  }

  async function keepDrawing(): Promise<void> {
    viewport.stale = true;
    settings.adopt(await universe.call("keep"));
    await shareStart();
  }

  /** A stroke that starts on a live cell rubs out. */
  function startStroke(at: Cell): Stroke {
    clock.pause();
    const erases = universe.call("isAlive", at);
    const add = (cells: Cell[]): Promise<void> =>
      attempt([pattern], async () => {
        await universe.call("paint", { cells, alive: !(await erases) });
        viewport.stale = true;
      });
    add([at]);
    return { add, end: () => attempt([pattern], () => erases.then(keepDrawing)) };
  }

  function chosenSource(): Source | { file: Blob } {
    if (pattern.value !== OWN) inputs.set("rle", null);
    const text = inputs.get("rle");
    return PATTERNS[pattern.value]?.source ?? (text ? { file: new Blob([text]) } : EMPTY);
  }

  async function clear(): Promise<void> {
    clock.pause();
    await universe.call("clear");
    await keepDrawing();
  }

  const files = fileControls(
    {
      async open(file) {
        clock.pause();
        await load({ file });
        await shareStart();
      },
      format: (format) =>
        activity.run(async ({ signal }) =>
          scribe.call("format", { snapshot: await universe.call("snapshot"), format }, signal),
        ),
    },
    inputs,
    signal,
  );

  const act = (work: () => unknown) => () => attempt(fields, work);
  followGestures(viewport, {
    wantsToDraw: () => tool.chosen() === "Draw",
    startStroke,
    togglePlay: () => clock.toggle(),
    fit: act(fitPattern),
  });
  onChange(settings.fields, act(restart));
  onChange(
    [pattern],
    act(() => load(chosenSource())),
  );
  clock.start(signal);
  attempt([pattern, ...settings.fields], async () => {
    await load(chosenSource(), { kept: true });
    if (!prefersStillness()) clock.play();
  });

  const zoomButtons = [
    iconButton("minus", "Zoom out", () => viewport.zoom(1 / 2)),
    iconButton("plus", "Zoom in", () => viewport.zoom(2)),
    iconButton("fit", "Fit", act(fitPattern)),
  ];
  return layout({
    title: "Life",
    intro: "A cell is born with three neighbours, and lives on with two or three.",
    stage: [
      div(
        "card fill",
        clock.figures,
        viewport.canvas,
        div(
          "bar",
          div("buttons", iconButton("restart", "Restart", act(restart)), ...clock.buttons),
          clock.speed,
          div("buttons", tool.element, button("Clear", act(clear)), ...zoomButtons),
        ),
      ),
    ],
    panel: [
      group("Presets", inputs.presets(PRESETS)),
      group("Universe", pattern.element, ...settings.elements, activity.element),
      files,
      note(
        "Scroll or pinch to zoom; Shift-drag pans. Keys: arrows move, Enter draws, Space plays, + and − zoom, F fits.",
      ),
    ],
  });
};
