import { parseName, requireDifferentNames } from '../../core/battleslugs/player-names.js';
import { forBothSeats, type Seat } from '../../core/battleslugs/seats.js';
import { Variant, type VariantChoices } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import type { Opponent } from '../computer/shooters.js';
import { Game } from './game.js';

export const COMPUTER_NAME = 'Computer';

export function defaultName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

export interface NewGameOptions extends VariantChoices {
  /** Those that are left out are filled in. */
  readonly player?: readonly string[];
  readonly computer?: Opponent;
  readonly seed?: number;
}

/** A match at this terminal: between two people, or one and the computer. */
export function newGame(options: NewGameOptions): Game {
  const { player = [], computer, seed = systemSeed() } = options;
  const fallbacks = [defaultName(0), computer ? COMPUTER_NAME : defaultName(1)] as const;
  const names = forBothSeats((seat) => parseName(player[seat] ?? fallbacks[seat]));
  requireDifferentNames(...names);
  const roles = ['person', computer ?? 'person'] as const;
  return Game.local({ names, roles, variant: new Variant(options), seed });
}
