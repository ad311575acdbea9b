/** The slugs that each size of board holds, and about how long a game on it lasts. */
export const SIZES = {
  8: { slugs: 3, minutes: 5 },
  10: { slugs: 4, minutes: 7 },
  12: { slugs: 5, minutes: 10 },
} as const;
export type BoardSize = keyof typeof SIZES;
export const BOARD_SIZES = Object.keys(SIZES).map(Number) as readonly BoardSize[];
