import { readFile } from "node:fs/promises";
import { createPool } from "../../parallel/index.js";
import type { EngineHost } from "../engine/programs.js";
import { sharedPool } from "../workloads/all.js";

export const engineHost: EngineHost = {
  pool: sharedPool(createPool),
  readBytes: async (url) => (url.protocol === "file:" ? readFile(url) : (await fetch(url)).arrayBuffer()),
};
