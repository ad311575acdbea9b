/** A seat says which player is meant: 0 is player one, and 1 is player two. */
export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

/** One value for each player, indexed by seat. */
export type Pair<T> = readonly [T, T];

export function opponentOf(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function forBothSeats<T>(make: (seat: Seat) => T): Pair<T> {
  return [make(0), make(1)];
}
