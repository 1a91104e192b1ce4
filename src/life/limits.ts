// Every limit of Life. docs/life.md lists them.

/** A bounded board's width and height. The kernel's scratch memory holds one row of it. */
export const MAX_SIDE = 2 ** 20;
/** The cells of a bounded board, or of a region to fill. */
export const MAX_AREA = 2 ** 32;
/** The cells that `read` returns or `write` takes. */
export const MAX_BULK_CELLS = 2 ** 30;
/** A picture's width and height. The kernel has room for one row of it. */
export const MAX_PIXELS_ACROSS = 2 ** 15;
/** One `step` takes up to 2^this generations, and a Macrocell tree has up to so many levels. */
export const MAX_LEVELS = 4096;

export const DEFAULT_MEMORY_BYTES = 2 ** 30;
export const MIN_MEMORY_BYTES = 2 ** 20;
export const MAX_MEMORY_BYTES = 3 * 2 ** 30;

/** The characters of a pattern's text. */
export const MAX_TEXT_LENGTH = 2 ** 28;
/** The live cells of a pattern in any format but Macrocell. */
export const MAX_LISTED_CELLS = 2 ** 28;
/** The live cells that one count in an RLE stands for. */
export const MAX_RUN = MAX_SIDE;
