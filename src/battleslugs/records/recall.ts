import { nameKey } from '../../core/battleslugs/player-names.js';
import { SEATS } from '../../core/battleslugs/seats.js';
import { STANDARD, type BoardSize } from '../../core/battleslugs/variant.js';
import { MOST_REMEMBERED, type Memory, type PastGame } from '../computer/memory.js';
import type { Game } from '../play/game.js';
import type { GameStore } from './game-store.js';

/** A name with an escape in it is not read here, so it may be anyone's. */
function mayHoldPastGame(text: string, key: string, size: BoardSize): boolean {
  const savedSize = /"size"\s*:\s*(\d+)/.exec(text)?.[1] ?? STANDARD.size;
  if (Number(savedSize) !== size || /"hunt"\s*:/.test(text)) return false;
  const names = Array.from(text.matchAll(/"name"\s*:\s*"([^"]*)/g), ([, name]) => name!);
  return names.some((name) => name.includes('\\') || nameKey(name) === key);
}

function pastGameOf(game: Game, key: string, size: BoardSize): PastGame | undefined {
  const { match, roles } = game;
  if (!match.isOver || match.variant.size !== size) return undefined;
  const seat = SEATS.find((each) => roles[each] === 'person' && nameKey(match.names[each]) === key);
  if (seat === undefined) return undefined;
  const board = game.boardOf(seat);
  return board && { slugs: board.slugs, shots: match.shotsBy(seat).squares };
}

/** What a player's latest finished matches on one size of board revealed. */
export function recall(store: GameStore, name: string, size: BoardSize): Memory {
  const memory: PastGame[] = [];
  const key = nameKey(name);
  for (const { game } of store.each((text) => mayHoldPastGame(text, key, size))) {
    const past = pastGameOf(game, key, size);
    if (past && memory.unshift(past) === MOST_REMEMBERED) break;
  }
  return memory;
}
