/** The index of a 32-bit mask's lowest set bit. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);
