import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';

/** Games older than the last twelve would have too little weight to matter. */
export const MOST_REMEMBERED = 12;

/** What one finished game showed of a player. */
export interface PastGame {
  /** Their board, as revealed at the end. */
  readonly slugs: readonly Slug[];
  /** Their shots at the other board, in order. */
  readonly shots: readonly Square[];
}

/** One player's games on one size of board, oldest first. The current game is never among them. */
export type Memory = readonly PastGame[];

/** A game's weight, relative to the game after it. */
const FADE = 0.85;

/** Exponentially decaying weights for some games, oldest first. The newest has weight 1. */
export function recencies(count: number, fade = FADE): number[] {
  const weights: number[] = [];
  for (let weight = 1; weights.length < count; weight *= fade) weights.unshift(weight);
  return weights;
}

export type Boards = readonly PastGame['slugs'][];
