import { checkName } from '../../core/battleslugs/player-names.js';
import { groupBy, uniqueBy } from '../../core/collections.js';
import { SavableGame, type DailyTry } from './savable-game.js';

/** Who plays a game alone, and on which board. */
export interface SoloSetup {
  readonly player: string;
  readonly daily?: DailyTry;
  /** Whether the player is already known to have met this board in another game. */
  readonly metBefore?: boolean;
  readonly begunAt?: string;
}

/** A game that one person plays alone. */
export abstract class SoloGame extends SavableGame {
  readonly player: string;
  /** What its board was made from. A daily puzzle has none. */
  abstract readonly seed: number | undefined;
  #metBefore: boolean;
  #begunAt: string | undefined;

  constructor({ player, daily, metBefore = false, begunAt }: SoloSetup) {
    super(daily);
    this.player = checkName(player);
    this.#metBefore = metBefore;
    this.#begunAt = begunAt;
  }

  /** The player reached the end, and did not give up. */
  abstract get isSolved(): boolean;

  /** A key that is the same for all games on one board, and differs for all others of its mode. */
  abstract get boardKey(): string;

  /** Whether playing it so far has told the player anything about the board. */
  abstract get hasShownBoard(): boolean;

  get localPlayers(): string[] {
    return [this.player];
  }

  /** The player had another game on this board before this one ended. */
  get metBefore(): boolean {
    return this.#metBefore;
  }

  /**
   * When it first showed its board, as an ISO 8601 time. A game that is known to have begun after
   * the first on its board ended has none, so that no change of the clock can put it first.
   */
  get begunAt(): string | undefined {
    return this.#begunAt;
  }

  noteBegun(time: string): void {
    this.#begunAt = time;
  }

  /** This goes into the save, so that it stays true even if the other game is deleted. */
  noteMetBefore(beganAfterItEnded: boolean): void {
    if (this.#metBefore) return;
    this.#metBefore = true;
    if (beganAfterItEnded) this.#begunAt = undefined;
    this.changed('detail');
  }
}

/** One game, and the time of its last move. */
export interface Try<G extends SoloGame> {
  readonly game: G;
  readonly savedAt: string;
}

/** Of one player's games of one mode, those that ended before any other on their board began. */
export function firstTries<G extends SoloGame>(tries: readonly Try<G>[]): G[] {
  const byBoard = groupBy(tries, ({ game }) => game.boardKey);
  const isFirst = ({ game, savedAt }: Try<G>): boolean =>
    byBoard.get(game.boardKey)!.every((other) => {
      // Two copies of one game began together, so only their last moves can put them in order.
      const seenAt = other.game.begunAt === game.begunAt ? other.savedAt : other.game.begunAt;
      return !seenAt || seenAt >= savedAt;
    });
  const firsts = tries.filter((each) => each.game.isOver && !each.game.metBefore && isFirst(each));
  return uniqueBy(
    firsts.map(({ game }) => game),
    ({ boardKey }) => boardKey,
  );
}
