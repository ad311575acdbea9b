import type { Choice } from '../../terminal/menu-list.js';
import type { SavedGame } from '../records/game-store.js';
import type { ModeRecords } from '../records/mode-records.js';
import type { SavableGame } from '../records/savable-game.js';
import type { Review } from '../review/review.js';
import type { Forms } from './forms.js';
import type { NextPlace, Session } from './session.js';

/** The action of a menu item. It returns `menu` to close any submenus and show the main menu. */
export type Activity = () => Promise<NextPlace | undefined>;

export interface MenuEntry extends Choice<Activity> {
  /** The submenu that it belongs in. Without one it is in the main menu. */
  readonly group?: string;
}

export const TWO_PLAYERS = 'Two players';
export const MORE_GAMES = 'More games';

/** A way to play. Each has a folder, and one row in the table in `modes.ts`. */
export interface Mode<G extends SavableGame = SavableGame> extends ModeRecords<G> {
  menu(session: Session, forms: Forms): MenuEntry[];
  /**
   * Plays a game from where it stands, or shows its result if it is over. `from` is its save, and
   * `wasNamed` says that the player asked for that very save, and not just for the latest.
   */
  play(session: Session, game: G, from?: SavedGame<G>, wasNamed?: boolean): Promise<NextPlace>;
  /** Set if its finished games can be reviewed. */
  readonly replay?: {
    reviewOf(game: G): Review;
    show(session: Session, game: G, review: Review): Promise<unknown>;
    /** The fields of `replay --json`, from a complete review. */
    toJson(game: G, review: Review): object;
  };
}
