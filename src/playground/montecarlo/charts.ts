// How the estimates settle, and how their intervals narrow, as the points double.
import type { Estimate, SamplingMethod } from "tightloop/montecarlo";
import { div, h, svg } from "../parts/dom.js";
import { clamp } from "../parts/numbers.js";
import { type Extent, extentOf, scale, ticksOf } from "./scale.js";

export type Series = Record<SamplingMethod, Estimate[]>;

const WIDTH = 420;
const HEIGHT = 210;
const PLOT = { left: 52, right: WIDTH - 14, top: 8, bottom: HEIGHT - 24 };

const reachOf = ({ interval: [low, high] }: Estimate): number => (high - low) / 2;

/** An estimate with only the digits that its interval supports. */
export function showEstimate(estimate: Estimate): string {
  const reach = reachOf(estimate);
  if (reach === 0 || reach === Number.POSITIVE_INFINITY) return `${estimate.value} ± ${reach === 0 ? 0 : "∞"}`;
  const exponentOf = (value: number): number => Math.floor(Math.log10(Math.abs(value)));
  const digits = clamp(exponentOf(estimate.value) - exponentOf(reach) + 2, 1, 17);
  return `${estimate.value.toPrecision(digits)} ± ${Number(reach.toPrecision(2))}`;
}

const showPower = (exponent: number): string => `1e${exponent}`;

/** Axes with the logarithm of the points across. `place` gives an estimate's spot in a path, at some height. */
function axes(samples: Extent, heights: Extent, ticks: number[], showTick: (tick: number) => string) {
  const powers: Extent = [Math.log10(samples[0]), Math.log10(samples[1])];
  const toX = scale(powers, [PLOT.left, PLOT.right]);
  const toY = scale(heights, [PLOT.bottom, PLOT.top]);
  const marks = [
    ...ticks.flatMap((tick) => [
      svg("path", { class: "rule", d: `M${PLOT.left} ${toY(tick)}H${PLOT.right}` }),
      svg("text", { x: PLOT.left - 6, y: toY(tick) + 4, "text-anchor": "end" }, showTick(tick)),
    ]),
    ...ticksOf(powers)
      .filter(Number.isInteger)
      .map((power) => svg("text", { x: toX(power), y: HEIGHT - 6, "text-anchor": "middle" }, showPower(power))),
  ];
  // An empty box takes no points at all.
  const place = (estimate: Estimate, height: number): string =>
    `${toX(Math.log10(Math.max(estimate.samples, samples[0])))},${clamp(toY(height), PLOT.top, PLOT.bottom)}`;
  return { marks, place };
}

function funnels(series: Series, samples: Extent): SVGElement[] {
  const heights = extentOf(Object.values(series).flatMap((estimates) => estimates.flatMap(({ interval }) => interval)));
  const { marks, place } = axes(samples, heights, ticksOf(heights), String);
  const shapes = Object.entries(series).flatMap(([method, estimates]) => {
    const edge = (end: 0 | 1): string[] => estimates.map((estimate) => place(estimate, estimate.interval[end]));
    return [
      svg("polygon", { class: method, points: [...edge(0), ...edge(1).reverse()].join(" ") }),
      svg("polyline", { class: method, points: estimates.map((each) => place(each, each.value)).join(" ") }),
    ];
  });
  return [...marks, ...shapes];
}

function slopes(series: Series, samples: Extent): SVGElement[] {
  const logReach = (estimate: Estimate): number => Math.log10(reachOf(estimate));
  const [low, high] = extentOf(Object.values(series).flat().map(logReach));
  const heights: Extent = [Math.floor(low), Math.floor(high) + 1];
  const { marks, place } = axes(samples, heights, ticksOf(heights).filter(Number.isInteger), showPower);
  const lines = Object.entries(series).map(([method, estimates]) =>
    svg("polyline", { class: method, points: estimates.map((each) => place(each, logReach(each))).join(" ") }),
  );
  return [...marks, ...lines];
}

export class Charts {
  readonly #charts = [
    { title: "The estimate and its 95% interval, by points", draw: funnels },
    { title: "Half the interval’s width, by points", draw: slopes },
  ].map((chart) => ({
    ...chart,
    picture: svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": chart.title }),
  }));
  readonly element = div(
    "pair charts",
    ...this.#charts.map(({ title, picture }) => div("card", h("p", { className: "note" }, title), picture)),
  );

  clear(): void {
    for (const { picture } of this.#charts) picture.replaceChildren();
  }

  show(series: Series, samples: Extent): void {
    for (const { picture, draw } of this.#charts) picture.replaceChildren(...draw(series, samples));
  }
}
