import { checkBigInteger, checkInteger, checkOptions, wrongType } from "../core/checks.js";
import { Board, strideOf } from "./board.js";
import { MAX_LEVELS } from "./limits.js";
import { Plane } from "./plane.js";
import { copyTree, LEAF_LEVEL } from "./quadtree.js";
import { checkBytes } from "./region.js";
import { type LifeOptions, settingsOf } from "./settings.js";
import type { Universe } from "./universe.js";

/** A universe as data that `postMessage` can carry. It is good for this version only: store a pattern file instead. */
export interface LifeSnapshot {
  readonly options: LifeOptions;
  readonly generation: bigint;
  /** The snapshot's own, so its buffer can be transferred. */
  readonly data: Uint8Array;
  /** @internal */
  readonly root?: number;
  /** @internal */
  readonly level?: number;
}

/** Steps can take a tree a little past the levels of a file. */
const MAX_SNAPSHOT_LEVEL = MAX_LEVELS + 64;

export function snapshotOf(universe: Universe): LifeSnapshot {
  const { settings, generation } = universe;
  const { shape, rule, method, maxMemoryBytes } = settings;
  const options = { ...shape, rule: rule.name, method, maxMemoryBytes };
  if (universe instanceof Board) return { options, generation, data: universe.rows().slice() };
  const { words, root, level } = (universe as Plane).tree();
  return { options, generation, data: new Uint8Array(words.buffer.slice(0)), root, level };
}

export function restoreUniverse(snapshot: unknown): Universe {
  const given = checkOptions("snapshot", snapshot, ["options", "generation", "data", "root", "level"]);
  const { data } = given;
  if (!given.options || !ArrayBuffer.isView(data)) throw wrongType("snapshot", "what life.snapshot() gave", snapshot);
  const settings = settingsOf(given.options);
  const { shape } = settings;
  const length = shape ? strideOf(shape.width) * shape.height : Math.max(32, data.byteLength & ~31);
  const bytes = new Uint8Array(checkBytes("snapshot.data", data, length));
  const universe = shape
    ? new Board(settings, shape, bytes)
    : new Plane(
        settings,
        copyTree({
          words: new Uint32Array(bytes.buffer),
          root: checkInteger("snapshot.root", given.root, 0, length - 1),
          level: checkInteger("snapshot.level", given.level, LEAF_LEVEL + 1, MAX_SNAPSHOT_LEVEL),
        }),
      );
  universe.generation = checkBigInteger("snapshot.generation", given.generation, 0n);
  return universe;
}
