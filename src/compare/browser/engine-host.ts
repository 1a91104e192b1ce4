import { createPool } from "../../parallel/browser/index.js";
import type { EngineHost } from "../engine/programs.js";
import { sharedPool } from "../workloads/all.js";

export const engineHost: EngineHost = {
  pool: sharedPool(createPool),
  async readBytes(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`cannot load ${url}: status ${response.status}`);
    return response.arrayBuffer();
  },
};
