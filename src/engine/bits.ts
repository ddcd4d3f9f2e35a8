/** The number of bits set in each of the four bytes. */
export function bytePopCounts(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return (nibbles + (nibbles >>> 4)) & 0x0f0f0f0f;
}

export function popCount(bits: number): number {
  return Math.imul(bytePopCounts(bits), 0x01010101) >>> 24;
}
