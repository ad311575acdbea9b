import type { Theme } from '../../terminal/theme.js';
import type { DailyKind } from './dailies.js';
import type { SavedGame } from './game-store.js';
import type { Identity } from './identity.js';
import type { SavableGame } from './savable-game.js';
import type { SaveFormat } from './save-format.js';

/** How a saved game appears in a list. It reveals no slug's position. */
export interface Listing {
  /** The players and the kind of game, such as "Ann v Bob, salvo". */
  readonly title: string;
  /** How it stands, or how it ended. */
  readonly state: string;
  /** More about how it ended, for the calendar. */
  readonly detail?: string;
  /** The title and the state in fewer words, where those would not fit a line of the menu. */
  readonly brief?: readonly [title: string, state: string];
  /** Its fields in `games --json`, after the id, file and time. */
  readonly json: object;
}

/** One mode's statistics for each player. Every `key` here identifies one player. */
export interface ModeStatistics {
  /** Each finished game's players, with the time of its save. */
  readonly appearances: readonly { name: string; savedAt: string }[];
  /** Players in the order in which they should be listed, ahead of any others. */
  readonly ranking?: readonly string[];
  /** A player's fields in `stats --json`. If two modes give the same list, the lists are joined. */
  jsonOf(key: string): Record<string, unknown>;
  /** A player's statistics as paragraphs of lines. `inWords` omits charts, for screen readers. */
  draw(key: string, theme: Theme, inWords: boolean): string[][];
  /** A table that compares players, to go before their own paragraphs. */
  drawTable?(players: readonly { key: string; name: string }[], theme: Theme): string[];
}

/** The part of a mode that the store, `games`, `stats` and the calendar read. */
export interface ModeRecords<G extends SavableGame = SavableGame> {
  readonly format: SaveFormat<G>;
  /** The names of the lists that it adds to, in `games --json` and in `stats --json`. */
  readonly jsonLists: { readonly games: string; readonly stats: string };
  /** Set if the mode has a game for each date. */
  readonly daily?: DailyKind;
  describe(game: G): Listing;
  /** `saves` are all this mode's, oldest first, finished or not. */
  statistics?(saves: readonly SavedGame<G>[], identity: Identity, today: string): ModeStatistics;
}

/** Finds a game's mode by its exact class, as one mode's game class may extend another's. */
export function modeOf<M extends ModeRecords>(modes: readonly M[], game: SavableGame): M {
  return modes.find(({ format }) => game.constructor === format.gameClass)!;
}
