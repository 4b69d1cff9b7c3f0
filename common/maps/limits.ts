// What a map file may cost to read. A 256 by 256 grid fits, even a cell to a line and in UTF-16.

export const MAX_MAP_BYTES = 2 * 1024 * 1024;
/** Counting what aliases stand for. */
export const MAX_VALUES = 100_000;
export const MAX_DEPTH = 16;
export const MAX_ALIASES = 1000;
export const MAX_MAP_NAME_LENGTH = 40;
/** One slip can spoil every line after it. */
export const MAX_PROBLEMS = 20;
