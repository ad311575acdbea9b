import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';

/** Older games would count for next to nothing. */
export const MOST_REMEMBERED = 12;

/** What one finished game showed of a player. */
export interface PastGame {
  /** Their board, as revealed at the end. */
  readonly slugs: readonly Slug[];
  /** Their shots at the other board, in order. */
  readonly shots: readonly Square[];
}

/** One player's games on one size of board, oldest first. The game in hand is never among them. */
export type Memory = readonly PastGame[];

/** A game counts for this much of the one after it. */
const FADE = 0.85;

/** How much each of so many games counts, oldest first. The newest counts 1. */
export function recencies(count: number, fade = FADE): number[] {
  const weights: number[] = [];
  for (let weight = 1; weights.length < count; weight *= fade) weights.unshift(weight);
  return weights;
}
