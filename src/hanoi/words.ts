// The coloured solutions. Each runs one word for each size m, from the largest, n, down to 1.
// In a word, `XY` moves one disk, and a small letter carries the m − 1 smaller sizes to that peg.
// That turns their bottom pair over, unless a `!` comes first.
import type { HanoiStrategy } from "./puzzle.js";

export type Words = (m: number, n: number) => string;

const isOdd = (count: number): boolean => count % 2 === 1;

/** By goal. A goal that is missing here is one of these with B and C swapped. */
export const WORDS: Record<HanoiStrategy, Record<string, Words | undefined>> = {
  classic: {
    CB: (m) => (m > 1 ? "c AB AB a BC" : "AB AC"),
    CBA(m, n) {
      if (n === 1) return "AB AB AC BC BA CB";
      return m === n ? "c AB AB AB a BC BC BC b CA CA c AB" : "b CA CA c AB";
    },
  },
  shortest: {
    CB(m, n) {
      if (n === 1) return "AB AC";
      if (!isOdd(m)) return "c AB !b AC";
      return m === n ? "c AB AB a BC" : "a BC";
    },
    AB: (m, n) => (isOdd(n - m) ? "b CA a CB" : "c AB"),
    BA(m, n) {
      if (n === 1) return "AC AB CA";
      if (n === 2) return m === 2 ? "AB AB AC BA BC AC AB CB CB CA" : "BA";
      if (m === n) return "b AC AC a CB CB c BA";
      return isOdd(n - m) ? "a CB b CA" : "c BA";
    },
    CBA(m, n) {
      if (n === 1) return "AC AB CB AC BA";
      if (m === n) return "b AC AC a CB CB b AC c BA";
      return m > 1 ? "b CA CA c AB" : "CA CB";
    },
    ABC: (m) => (m > 1 ? "b AC AC a CB" : "AC AB"),
    BAC(m, n) {
      if (n === 1) return "AC AC AB CA";
      if (n === 2) return m === 2 ? "AB AB AB AC AC BA BC BC AC AB CB CB CB CA" : "BA BC";
      if (m === n) return "b AC AC AC a CB CB c BA";
      if (m === n - 1) return "a CB b CA";
      return m > 1 ? "a BC BC b CA" : "BC BA";
    },
  },
};
