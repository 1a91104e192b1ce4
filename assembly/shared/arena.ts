// A bump allocator over all memory past the static data. Kernels lay out their tables with it and free them in bulk.

const CACHE_LINE: u64 = 64;
const PAGE_BITS: u64 = 16;
const ADDRESS_SPACE: u64 = 0xffff_0000;

/** Throws a LimitError in the host. */
declare function outOfMemory(bytes: f64): void;

let top: usize = __heap_base;

/** Reserves `bytes`, aligned to a cache line. They hold whatever was there before. */
export function allocate(bytes: u64): usize {
  const start = (<u64>top + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  const end = start + bytes;
  const missingPages = <i32>((end + 0xffff) >> PAGE_BITS) - memory.size();
  if (end > ADDRESS_SPACE || (missingPages > 0 && memory.grow(missingPages) < 0)) outOfMemory(<f64>end);
  top = <usize>end;
  return <usize>start;
}

export function allocateZeroed(bytes: u64): usize {
  const start = allocate(bytes);
  memory.fill(start, 0, <usize>bytes);
  return start;
}

/** A point that `releaseTo` can return to. */
export function mark(): usize {
  return top;
}

export function releaseTo(point: usize): void {
  top = point;
}

export function releaseAll(): void {
  top = __heap_base;
}
