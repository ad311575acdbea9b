import { nameKey, SEATS } from '../../core/battleslugs/players.js';
import type { BoardSize } from '../../core/battleslugs/variant.js';
import { MOST_REMEMBERED, type Memory, type PastGame } from '../computer/memory.js';
import type { Game } from '../play/game.js';
import type { GameStore } from './game-store.js';

function pastGameOf(game: Game, name: string, size: BoardSize): PastGame | undefined {
  const { match, roles } = game;
  if (!match.isOver || match.variant.size !== size) return undefined;
  const seat = SEATS.find(
    (each) => roles[each] === 'person' && nameKey(match.names[each]) === nameKey(name),
  );
  if (seat === undefined) return undefined;
  const board = game.boardOf(seat);
  return board && { slugs: board.slugs, shots: match.shotsBy(seat).squares };
}

/** What a player's latest finished matches on one size of board revealed. */
export function recall(store: GameStore, name: string, size: BoardSize): Memory {
  const memory: PastGame[] = [];
  for (const { game } of store.each()) {
    const past = pastGameOf(game, name, size);
    if (past && memory.unshift(past) === MOST_REMEMBERED) break;
  }
  return memory;
}
