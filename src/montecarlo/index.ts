export { LimitError, ParseError } from "../core/errors.js";
export { useModules } from "../core/kernel.js";
