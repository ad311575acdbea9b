import type { Theme } from '../../terminal/theme.js';
import type { DailyKind } from './dailies.js';
import type { SavedGame } from './game-store.js';
import type { Identity } from './identity.js';
import type { SavableGame } from './savable-game.js';
import type { SaveFormat } from './save-format.js';

/** A saved game in a list. It gives away no board. */
export interface Listing {
  /** Who played what. */
  readonly title: string;
  /** How it stands, or how it ended. */
  readonly state: string;
  /** The title and the state in fewer words, where those would not fit a line of the menu. */
  readonly brief?: readonly [title: string, state: string];
  /** Its fields in `games --json`, after the id, file and time. */
  readonly json: object;
}

/** What one mode's finished games say of each player. A player is named by `Identity.keyOf`. */
export interface ModeStatistics {
  /** Each finished game's players, with the time of its save. */
  readonly appearances: readonly { name: string; savedAt: string }[];
  /** Players in the order in which they should be listed, ahead of any others. */
  readonly ranking?: readonly string[];
  /** A player's fields in `stats --json`. A list that two modes both give is joined. */
  jsonOf(key: string): Record<string, unknown>;
  /** A player's paragraphs. `inWords` leaves out charts, for a reader who cannot see them. */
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

/** A later row wins, so that a mode can extend the game class of an earlier one. */
export function modeOf<M extends ModeRecords>(modes: readonly M[], game: SavableGame): M {
  return modes.findLast(({ format }) => game instanceof format.gameClass)!;
}
