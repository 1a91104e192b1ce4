// An expression's values at points of the caller's choosing.
import { checkArray, checkString, wrongType } from "../core/checks.js";
import { type Axis, MAX_DIMENSIONS } from "./box.js";
import { compile } from "./compile.js";
import { BLOCK_POINTS, kernel } from "./kernel.js";
import { Sampler } from "./sampler.js";

/** The points may lie anywhere, so the compiler must assume no bounds. */
function unboundedAxes(variables: unknown): Axis[] {
  const names = checkArray("variables", variables, 1, MAX_DIMENSIONS);
  const axes: Axis[] = [];
  for (const variable of names) {
    const name = checkString("each variable", variable);
    if (names.indexOf(name) < axes.length) throw new RangeError(`variables must not name ${name} twice`);
    axes.push({ name, low: -Infinity, high: Infinity });
  }
  return axes;
}

function countPoints(points: unknown, dimensions: number): number {
  if (!(points instanceof Float64Array)) {
    if (!Array.isArray(points)) throw wrongType("points", "a Float64Array or an array of numbers", points);
    const index = points.findIndex((coordinate) => typeof coordinate !== "number");
    if (index >= 0) throw wrongType(`points[${index}]`, "a number", points[index]);
  }
  if (points.length % dimensions === 0) return points.length / dimensions;
  throw new RangeError(`points must have ${dimensions} numbers for each point, got ${points.length} in all`);
}

/** Deals `count` of the points, from `start` on, into the current block's rows. */
function fillBlock(
  sampler: Sampler,
  dimensions: number,
  count: number,
  points: ArrayLike<number>,
  start: number,
): void {
  const { doubles, pointsAt } = sampler;
  for (let axis = 0; axis < dimensions; axis++) {
    const row = pointsAt + axis * BLOCK_POINTS;
    for (let i = 0; i < count; i++) doubles[row + i] = points[start + i * dimensions + axis];
  }
}

/**
 * An expression's value at each point, NaN and infinities included.
 * @param points Laid out as `samplePoints` gives them: x₀, y₀, x₁, y₁, … for two variables.
 * @example evaluatePoints("x * y", ["x", "y"], [2, 3, 4, 5]) // 6, 20
 * @throws ParseError for an unreadable expression.
 */
export function evaluatePoints(
  expression: string,
  variables: readonly string[],
  points: Float64Array | readonly number[],
): Float64Array {
  const axes = unboundedAxes(variables);
  const program = compile(checkString("expression", expression), axes, false);
  const values = new Float64Array(countPoints(points, axes.length));

  return kernel.use((instance) => {
    const sampler = new Sampler(instance, { axes, method: "random", seed: 0, region: false }, program);
    for (let done = 0; done < values.length; done += BLOCK_POINTS) {
      const count = Math.min(BLOCK_POINTS, values.length - done);
      fillBlock(sampler, axes.length, count, points, done * axes.length);
      instance.runProgram(count);
      values.set(sampler.doubles.subarray(sampler.valuesAt, sampler.valuesAt + count), done);
    }
    return values;
  });
}
