import type { Size } from '../../../terminal/layout.js';

/** The size of a square, in characters, on the smallest screen. */
export const SMALLEST_CELL: Size = { width: 3, height: 1 };

/** Largest first. A cell twice as wide as it is high looks square. */
export const CELL_SIZES: readonly Size[] = [
  { width: 8, height: 4 },
  { width: 6, height: 3 },
  { width: 4, height: 2 },
  SMALLEST_CELL,
];
