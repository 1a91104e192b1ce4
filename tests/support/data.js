import { readFileSync } from "node:fs";

/** The known answers in `tests/data/<name>.json`. */
export const answers = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url), "utf8"));
