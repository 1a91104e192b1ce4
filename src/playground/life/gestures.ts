// What the mouse, fingers and keys do on the canvas.
import { ARROW_KEYS } from "../parts/dom.js";
import { range } from "../parts/numbers.js";
import type { Offset, Viewport } from "./viewport.js";
import type { Cell } from "./worker.js";

export interface Stroke {
  add(cells: Cell[]): void;
  end(): void;
}

export interface Actions {
  wantsToDraw(): boolean;
  startStroke(at: Cell): Stroke;
  togglePlay(): void;
  fit(): void;
}

const WHEEL_PIXELS_PER_DOUBLING = 240;
const LONG_KEY_STEP = 12;

/** The cells from one to another, so that a quick stroke has no gaps. */
function lineOf([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const along = (from: number, to: number, step: number): number => from + Math.round(((to - from) * step) / steps);
  return range(steps).map((step) => [along(fromX, toX, step + 1), along(fromY, toY, step + 1)]);
}

function followPointers(viewport: Viewport, actions: Actions): void {
  const { canvas } = viewport;
  const pointers = new Map<number, Offset>();
  let anchor: Cell | null = null;
  let stroke: Stroke | null = null;

  const offsetOf = ({ offsetX, offsetY }: MouseEvent): Offset => [
    offsetX - canvas.clientWidth / 2,
    offsetY - canvas.clientHeight / 2,
  ];

  function strokeFrom(cell: Cell): Stroke {
    stroke ??= actions.startStroke(cell);
    return stroke;
  }

  function endStroke(): void {
    stroke?.end();
    stroke = anchor = null;
  }

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, offsetOf(event));
    endStroke();
    // Cells smaller than a pixel cannot be aimed at.
    const draws = pointers.size === 1 && event.button === 0 && !event.shiftKey && viewport.cellSize >= 1;
    if (draws && actions.wantsToDraw()) anchor = viewport.cellAt(offsetOf(event));
    // A finger draws only once it moves or lifts, since it may be the first of a pinch.
    if (anchor && event.pointerType !== "touch") strokeFrom(anchor);
  };

  canvas.onpointermove = (event) => {
    const [before, now] = [pointers.get(event.pointerId), offsetOf(event)];
    if (!before) return;
    pointers.set(event.pointerId, now);
    const other = [...pointers.values()].find((offset) => offset !== now);
    const distanceFrom = ([x, y]: Offset, to: Offset): number => Math.hypot(to[0] - x, to[1] - y) || 1;
    if (anchor) strokeFrom(anchor).add(lineOf(viewport.cellAt(before), viewport.cellAt(now)));
    else if (other) viewport.zoom(distanceFrom(other, now) / distanceFrom(other, before), other);
    else viewport.pan([before[0] - now[0], before[1] - now[1]]);
  };

  canvas.onlostpointercapture = ({ pointerId }) => {
    pointers.delete(pointerId);
    if (anchor) strokeFrom(anchor);
    endStroke();
  };

  canvas.oncontextmenu = (event) => event.preventDefault();

  canvas.onwheel = (event) => {
    event.preventDefault();
    if (!anchor) viewport.zoom(2 ** (-event.deltaY / WHEEL_PIXELS_PER_DOUBLING), offsetOf(event));
  };
}

function followKeys(viewport: Viewport, actions: Actions): void {
  const commands: Record<string, (() => void) | undefined> = {
    " ": actions.togglePlay,
    Enter: () => actions.startStroke(viewport.cellAt([0, 0])).end(),
    "+": () => viewport.zoom(2),
    "=": () => viewport.zoom(2),
    "-": () => viewport.zoom(1 / 2),
    f: actions.fit,
  };
  viewport.canvas.onkeydown = (event) => {
    const [arrow, command] = [ARROW_KEYS[event.key], commands[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || command)) return;
    event.preventDefault();
    const pixels = Math.max(viewport.cellSize, 1) * (event.shiftKey ? LONG_KEY_STEP : 1);
    if (arrow) viewport.pan([arrow[0] * pixels, arrow[1] * pixels]);
    command?.();
  };
}

export function followGestures(viewport: Viewport, actions: Actions): void {
  followPointers(viewport, actions);
  followKeys(viewport, actions);
}
