// Bitboard backtracking, four or eight boards at a time.
//
// Plain backtracking spends its time on mispredicted branches. Here each row has a stack of the boards that wait
// for a queen in it. A pass takes the lowest untried square of every board in a batch, then packs the boards that
// have squares left back where they were, and the children that have a safe square onto the next row's stack.
// No branch depends on a board. All state is in the stacks, so the search can stop after any pass.
import { allocate, releaseAll } from "../shared/arena";
import { Lanes, VECTOR_BYTES } from "../shared/lanes";
import { extendTo } from "./lists";

const MAX_ROWS = 32;
const NARROW_LANE_BITS = 16;
const PATH_BYTES: usize = 4;

/** Larger batches spread the cost of choosing a row; smaller ones keep the busy stacks in the L1 cache. */
const BATCH_BYTES: usize = 1024;

// A stack is five arrays. It takes a batch of children only while it holds less than one, so two always fit.
const ARRAY_BYTES: usize = 2 * BATCH_BYTES + 64;
const OPEN_COLUMNS: usize = 0;
/** Squares of this row on a taken diagonal that runs down to the right. */
const FALLING: usize = ARRAY_BYTES;
const RISING: usize = 2 * ARRAY_BYTES;
const UNTRIED: usize = 3 * ARRAY_BYTES;
/** For each row so far, how many safe squares came before the queen's. Paths sort as their solutions do. */
const PATH: usize = 4 * ARRAY_BYTES;
const STACK_BYTES: usize = 5 * ARRAY_BYTES;

/** A row that needs a queen. Rows that already have one are left out. */
@unmanaged
class Row {
  index: i32;
  allowed: u32;
  /** Where this row's digit starts in a path. */
  pathShift: u32;
  stack: usize;
  /** The end of the boards on the stack. */
  top: usize;

  @inline get next(): Row {
    return changetype<Row>(changetype<usize>(this) + offsetof<Row>());
  }

  @inline get bytes(): usize {
    return this.top - this.stack;
  }
}

/** The last row stands twice, so that looking ahead needs no special case. */
const ROWS = memory.data((MAX_ROWS + 1) * offsetof<Row>(), 16);

function rowAt(depth: i32): Row {
  return changetype<Row>(ROWS + depth * offsetof<Row>());
}

let rowCount = 0;
let allColumns: u32 = 0;
/** The row of the next pass. */
let depth = 0;
/** The stacks above this row are empty for good. */
let shallowest = 0;
/** Whether what is left of the board fits in 16-bit lanes, which doubles the speed. */
let narrow = false;
/** The column of a lane's lowest bit. */
let firstColumn: u32 = 0;
let solutions: u64 = 0;
let paths: usize = 0;

export function clearRows(): void {
  releaseAll();
  rowCount = 0;
  allColumns = 0;
}

/** Rows come from the top down. Between them, they allow no more columns than there are rows. */
export function addRow(index: i32, allowed: u32): void {
  assert(rowCount < MAX_ROWS && (rowCount === 0 || index > rowAt(rowCount - 1).index));
  const row = rowAt(rowCount++);
  row.index = row.next.index = index;
  row.allowed = row.next.allowed = allowed;
  row.top = row.stack = allocate(STACK_BYTES);
  allColumns |= allowed;
}

/** Stacks a board for each square of the first row, so that one pass tries them all. A wide store serves either lane. */
function startSearch(laneBytes: usize): void {
  assert(<i32>popcnt(allColumns) <= rowCount);
  depth = shallowest = 0;
  solutions = rowCount < 2 && <i32>popcnt(allColumns) === rowCount ? 1 : 0;
  if (rowCount < 2) return;
  firstColumn = ctz(allColumns);
  const first = rowAt(0);
  for (let squares = first.allowed >> firstColumn, path = 0; squares !== 0; squares &= squares - 1) {
    const top = first.top;
    store<u32>(top, allColumns >> firstColumn, OPEN_COLUMNS);
    store<u32>(top, 0, FALLING);
    store<u32>(top, 0, RISING);
    store<u32>(top, squares & -squares, UNTRIED);
    store<u32>(top, path++ << first.pathShift, PATH);
    first.top = top + laneBytes;
  }
}

function push(top: usize, order: v128, open: v128, falling: v128, rising: v128, untried: v128): void {
  v128.store(top, v128.swizzle(open, order), OPEN_COLUMNS);
  v128.store(top, v128.swizzle(falling, order), FALLING);
  v128.store(top, v128.swizzle(rising, order), RISING);
  v128.store(top, v128.swizzle(untried, order), UNTRIED);
}

/** One pass over a batch. The flag is a constant at each call, so each use compiles to a loop of its own. */
function expand<Lane>(row: Row, withPaths: bool): void {
  const below = row.next;
  const distance = below.index - row.index;
  const allowed = v128.splat<Lane>(<Lane>(below.allowed >> firstColumn));
  const later = below.next;
  const laterDistance = later.index - below.index;
  const allowedLater = v128.splat<Lane>(<Lane>(later.allowed >> firstColumn));
  const pathStep = i32x4.splat(1 << row.pathShift);
  const end = row.top;
  const start = end - min(row.bytes, BATCH_BYTES);
  // The lanes past the end become boards that have neither squares nor children.
  v128.store(end, i32x4.splat(0), OPEN_COLUMNS);
  v128.store(end, i32x4.splat(0), UNTRIED);

  let parents = start;
  let children = below.top;
  for (let at = start; at < end; at += VECTOR_BYTES) {
    const open = v128.load(at, OPEN_COLUMNS);
    const falling = v128.load(at, FALLING);
    const rising = v128.load(at, RISING);
    const untried = v128.load(at, UNTRIED);
    const path = withPaths ? v128.load(at, PATH) : pathStep;
    const queen = v128.and(untried, v128.neg<Lane>(untried));

    const rest = v128.xor(untried, queen);
    const spent = Lanes.zeros<Lane>(rest);
    const parentOrder = Lanes.packing<Lane>(spent);
    inline.always(push(parents, parentOrder, open, falling, rising, rest));
    if (withPaths) v128.store(parents, v128.swizzle(i32x4.add(path, pathStep), parentOrder), PATH);
    parents += Lanes.keptBytes<Lane>(spent);

    const childOpen = v128.xor(open, queen);
    const childFalling = v128.shl<Lane>(v128.or(falling, queen), distance);
    const childRising = v128.shr<Lane>(v128.or(rising, queen), distance);
    const safe = v128.andnot(v128.and(childOpen, allowed), v128.or(childFalling, childRising));
    // Looking one row further ahead saves an eighth of the time. A third row costs more than it saves.
    const attackedLater = v128.or(
      v128.shl<Lane>(childFalling, laterDistance),
      v128.shr<Lane>(childRising, laterDistance),
    );
    const safeLater = v128.andnot(v128.and(childOpen, allowedLater), attackedLater);
    const stuck = Lanes.zeros<Lane>(v128.min<Lane>(safe, safeLater));
    const childOrder = Lanes.packing<Lane>(stuck);
    inline.always(push(children, childOrder, childOpen, childFalling, childRising, safe));
    if (withPaths) v128.store(children, v128.swizzle(path, childOrder), PATH);
    children += Lanes.keptBytes<Lane>(stuck);
  }
  row.top = parents;
  below.top = children;
}

/** A board on the last row's stack has a safe square in its one open column, so it is a solution. */
function takeSolutions<Lane>(): void {
  const last = rowAt(rowCount - 1);
  solutions += last.bytes / sizeof<Lane>();
  last.top = last.stack;
}

/** Moves to a row that has a full batch, or else to the shallowest that has any boards. False when none has. */
function chooseRow(): bool {
  if (depth < rowCount - 2 && rowAt(depth + 1).bytes >= BATCH_BYTES) depth++;
  while (depth > shallowest && rowAt(depth).bytes < BATCH_BYTES) depth--;
  while (depth < rowCount - 1 && rowAt(depth).bytes === 0) shallowest = ++depth;
  return depth < rowCount - 1;
}

export function startCounting(): void {
  const width = 32 - <i32>(clz(allColumns) + ctz(allColumns));
  narrow = rowCount < 2 || max(width, rowAt(rowCount - 1).index - rowAt(0).index + 1) <= NARROW_LANE_BITS;
  startSearch(narrow ? sizeof<u16>() : sizeof<u32>());
}

function countIn<Lane>(passes: i32): bool {
  for (; passes > 0; passes--) {
    if (!chooseRow()) return true;
    inline.always(expand<Lane>(rowAt(depth), false));
    if (depth === rowCount - 2) takeSolutions<Lane>();
  }
  return false;
}

/** Counts solutions for at most so many passes. True when the search has ended. */
export function countSome(passes: i32): bool {
  return narrow ? countIn<u16>(passes) : countIn<u32>(passes);
}

export function solutionCount(): f64 {
  return <f64>solutions;
}

/** Runs the whole search, and gives the address of the solutions' paths, in no order. */
export function findPaths(): usize {
  let pathBits: u32 = 0;
  for (let rowsBelow = 0; rowsBelow < rowCount; rowsBelow++) {
    rowAt(rowCount - 1 - rowsBelow).pathShift = pathBits;
    pathBits += 32 - clz(rowsBelow);
  }
  assert(pathBits < 32);

  // Nothing else allocates meanwhile, so the array can grow.
  paths = allocate(PATH_BYTES);
  store<u32>(paths, 0);
  startSearch(sizeof<u32>());
  while (chooseRow()) {
    inline.always(expand<u32>(rowAt(depth), true));
    if (depth < rowCount - 2) continue;
    const last = rowAt(rowCount - 1);
    const end = paths + <usize>solutions * PATH_BYTES;
    extendTo(end + last.bytes);
    memory.copy(end, last.stack + PATH, last.bytes);
    takeSolutions<u32>();
  }
  return paths;
}

/** Replays each path. Gives the address of the queens' columns: a byte for each added row of each solution. */
export function replayPaths(): usize {
  const columns = allocate(solutions * rowCount);
  let next = columns;
  for (let solution: usize = 0; solution < <usize>solutions; solution++) {
    let path = load<u32>(paths + solution * PATH_BYTES);
    let open = allColumns;
    let falling: u64 = 0;
    let rising: u64 = 0;
    for (let depth = 0; depth < rowCount; depth++) {
      const row = rowAt(depth);
      const fallingShift = <u64>(MAX_ROWS - row.index);
      let safe = open & row.allowed & ~(<u32>((falling >> fallingShift) | (rising >> row.index)));
      for (let skipped = path >> row.pathShift; skipped > 0; skipped--) safe &= safe - 1;
      path &= (1 << row.pathShift) - 1;
      const queen = safe & -safe;
      open ^= queen;
      falling |= (<u64>queen) << fallingShift;
      rising |= (<u64>queen) << row.index;
      store<u8>(next++, ctz(queen));
    }
  }
  return columns;
}
