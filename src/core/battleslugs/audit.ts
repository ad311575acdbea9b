import type { Board } from './board.js';
import type { MatchRecord } from './match.js';
import type { Seat } from './seat.js';
import { ShotLog } from './shot-log.js';

/** Holds one player's answers against their board, and describes the first false one. */
export function firstFalseAnswer(
  match: MatchRecord,
  owner: Seat,
  board: Board,
): string | undefined {
  const earlier = new ShotLog();
  for (const [at, { seat, square, result }] of match.moves.entries()) {
    if (seat === owner) continue;
    const truth = board.answer(square, earlier);
    if (truth !== result) {
      return `${match.names[owner]} answered "${result}" at ${square.name} (shot ${at + 1}), but it was a ${truth}.`;
    }
    earlier.add(square, result);
  }
  return undefined;
}
