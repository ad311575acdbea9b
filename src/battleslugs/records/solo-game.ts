import { checkName } from '../../core/battleslugs/player-names.js';
import { uniqueBy } from '../../core/collections.js';
import { SavableGame, type DailyTry } from './savable-game.js';

/** Who plays a game alone, and on which board. */
export interface SoloSetup {
  readonly player: string;
  readonly daily?: DailyTry;
  /** Whether the player is already known to have met this board in another game. */
  readonly metBefore?: boolean;
}

/** A game that one person plays alone. */
export abstract class SoloGame extends SavableGame {
  readonly player: string;
  /** What its board was made from. A daily puzzle has none. */
  abstract readonly seed: number | undefined;
  #metBefore: boolean;

  constructor({ player, daily, metBefore = false }: SoloSetup) {
    super(daily);
    this.player = checkName(player);
    this.#metBefore = metBefore;
  }

  /** The player reached the end, and did not give up. */
  abstract get isSolved(): boolean;

  /** A key that is the same for all games on one board, and differs for all others of its mode. */
  abstract get boardKey(): string;

  /** Whether playing it so far has told the player anything about the board. */
  abstract get hasShownBoard(): boolean;

  /** The player had another game on this board before this one ended. */
  get metBefore(): boolean {
    return this.#metBefore;
  }

  /** This goes into the save, so that it stays true even if the other game is deleted. */
  noteMetBefore(): void {
    if (this.#metBefore) return;
    this.#metBefore = true;
    if (this.isOver) this.changed('detail');
  }
}

/**
 * Of one player's games of one mode, oldest first, those on a board that was new to them. Saves
 * before version 4 do not say, so of those the oldest on each board counts.
 */
export function firstTries<G extends SoloGame>(games: readonly G[]): G[] {
  const candidates = games.filter(({ metBefore, hasShownBoard }) => hasShownBoard && !metBefore);
  return uniqueBy(candidates, ({ boardKey }) => boardKey);
}
