/** Memory is one stack: whatever was allocated after a `mark` is freed by releasing it. */

const PAGE_BITS = 16;
const ALIGNMENT: usize = 16;
export const CACHE_LINE = 64;

let top: usize = __heap_base;

/** An array with no header and no bounds, so that a slice of it is only an address. */
@final
@unmanaged
export class Span<T> {
  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(changetype<usize>(this.from(index)));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this.from(index)), value);
  }

  @inline
  from(index: i32): Span<T> {
    return changetype<Span<T>>(changetype<usize>(this) + (usize(index) << alignof<T>()));
  }

  /** The 16 bytes from this index on. */
  @inline
  vector(index: i32): v128 {
    return v128.load(changetype<usize>(this.from(index)));
  }

  @inline
  setVector(index: i32, value: v128): void {
    v128.store(changetype<usize>(this.from(index)), value);
  }

  /** Rounds the count up to whole vectors, as `allocate` does. */
  @inline
  clear(count: i32): void {
    for (let at = 0; at < count; at += 16 >> alignof<T>()) this.setVector(at, i8x16.splat(0));
  }
}

/** Space for this many values. It is not cleared. */
export function allocate<T>(count: i32): Span<T> {
  return changetype<Span<T>>(reserve(usize(count) << alignof<T>(), ALIGNMENT));
}

export function unallocated<T>(): Span<T> {
  return changetype<Span<T>>(0);
}

/** Bytes that start on a cache line. */
export function allocateLines(count: i32): Span<u8> {
  return changetype<Span<u8>>(reserve(count, CACHE_LINE));
}

/** Space for one object. Its fields are not set. */
export function create<T>(): T {
  return changetype<T>(reserve(offsetof<T>(), ALIGNMENT));
}

export function mark(): usize {
  return top;
}

export function release(marked: usize): void {
  top = marked;
}

export function releaseAll(): void {
  top = __heap_base;
}

function reserve(bytes: usize, alignment: usize): usize {
  const start = (top + alignment - 1) & ~(alignment - 1);
  top = (start + bytes + ALIGNMENT - 1) & ~(ALIGNMENT - 1);
  const missingPages = i32(top >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  return start;
}
