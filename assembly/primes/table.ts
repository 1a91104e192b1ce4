import { allocate } from "../shared/arena";

/** An array that is nothing but its address: no header, no length and no bounds check. */
@unmanaged
export class Table<T> {
  [key: number]: T;

  @inline
  @operator("[]")
  get(index: u32): T {
    return load<T>(changetype<usize>(this) + (index << alignof<T>()));
  }

  @inline
  @operator("[]=")
  set(index: u32, value: T): void {
    store<T>(changetype<usize>(this) + (index << alignof<T>()), value);
  }

  @inline
  addressOf(index: u32): usize {
    return changetype<usize>(this) + (index << alignof<T>());
  }

  /** The same table without its first `index` items. */
  @inline
  from(index: u32): Table<T> {
    return changetype<Table<T>>(this.addressOf(index));
  }
}

/** Vector and unrolled loops may run this far past the end of a table. */
const SLACK_BYTES: u64 = 64;

/** A table in the arena. It holds whatever was there before. */
export function newTable<T>(length: u32): Table<T> {
  return changetype<Table<T>>(allocate(<u64>length * sizeof<T>() + SLACK_BYTES));
}

/** An instance of an unmanaged class in the arena, with no field set. */
export function newRecord<T>(): T {
  return changetype<T>(allocate(offsetof<T>()));
}
