export const METHODS = ["random", "sobol"];

/** x0, x1, … each from 0 to 1. */
export const unitBox = (dimensions) =>
  Object.fromEntries(Array.from({ length: dimensions }, (_, i) => [`x${i}`, [0, 1]]));

export const halfWidth = ({ interval: [low, high] }) => (high - low) / 2;

export const holds = ({ interval: [low, high] }, truth) => low <= truth && truth <= high;

/** What `work` throws. */
export function failureOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}
