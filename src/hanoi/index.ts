export { LimitError } from "../core/errors.js";
