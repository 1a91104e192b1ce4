import type { Race } from "../race.js";

export const races: Race[] = [];
