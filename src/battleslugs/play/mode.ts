import type { Steps } from '../../core/steps.js';
import type { Choice } from '../../terminal/menu-list.js';
import type { Theme } from '../../terminal/theme.js';
import type { SavedGame } from '../records/game-store.js';
import { modeOf, type ModeRecords } from '../records/mode-records.js';
import type { SavableGame } from '../records/savable-game.js';
import type { SoloGame } from '../records/solo-game.js';
import type { Review } from '../review/review.js';
import type { Forms } from './forms.js';
import type { GuidePage } from './guide-screen.js';
import type { NextPlace, Session } from './session.js';
import type { SoloKind } from './solo-play.js';

/** The action of a menu item. It returns `menu` to close any submenus and show the main menu. */
export type Activity = () => Promise<NextPlace | undefined>;

export interface MenuEntry extends Choice<Activity> {
  /** The submenu that it belongs in. Without one it is in the main menu. */
  readonly group?: string;
  /** Works out a better `note`, which replaces it when it is ready. */
  readonly laterNote?: Steps<string>;
}

export const TWO_PLAYERS = 'Two players';
export const MORE_GAMES = 'More games';

/** A mode's game of each date, and how to play one. `from` is its save, if it is begun. */
export interface DailyMode<G extends SoloGame = SoloGame> extends SoloKind<G> {
  play(session: Session, game: G, from?: SavedGame<G>): Promise<NextPlace>;
}

/** A way to play. Each has a folder, and one row in the table in `modes.ts`. */
export interface Mode<G extends SavableGame = SavableGame> extends ModeRecords<G> {
  menu(session: Session, forms: Forms): MenuEntry[];
  /** Its page of "How to play", if it has one: a title, a few sentences and a drawn example. */
  guide?(theme: Theme): GuidePage;
  /** Goes on with a saved game, or shows its result if it is over. */
  resume(session: Session, saved: SavedGame<G>): Promise<NextPlace>;
  /** Set if the player's latest game, when they name none, may be better resumed from another save. */
  resumeLatest?(session: Session, latest: SavedGame<G>): Promise<NextPlace>;
  readonly daily?: DailyMode;
  /** Set if its finished games can be reviewed. */
  readonly replay?: {
    reviewOf(game: G): Review;
    show(session: Session, game: G, review: Review): Promise<unknown>;
    /** The fields of `replay --json`, from a complete review. */
    toJson(game: G, review: Review): object;
  };
}

/** Goes on with the latest unfinished game. */
export function resumeLatest(
  modes: readonly Mode[],
  session: Session,
  latest: SavedGame,
): Promise<NextPlace> {
  const mode = modeOf(modes, latest.game);
  return mode.resumeLatest?.(session, latest) ?? mode.resume(session, latest);
}
