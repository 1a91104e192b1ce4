export { LimitError, ParseError } from "../core/errors.js";
export { useModules } from "../core/kernel.js";
export { formatLife, type LifeFormat } from "./formats/format.js";
export { parseLife } from "./formats/parse.js";
export { type ExactState, Life, type RandomizeOptions } from "./life.js";
export type { ExactRegion, Region } from "./region.js";
export type { Color, RenderOptions } from "./render.js";
export type { LifeOptions } from "./settings.js";
export type { LifeSnapshot } from "./snapshot.js";
