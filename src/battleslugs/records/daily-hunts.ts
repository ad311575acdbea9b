import { FileError } from '../../files/json-file.js';
import { addDays, DateError, streakOn } from './dates.js';
import type { Game } from '../play/game.js';
import { HuntGame } from '../play/hunt-game.js';
import { dailyId, type GameStore, type SavedGame } from './game-store.js';
import { keepsStreak, summarise, type GameSummary } from './summary.js';

/** A try at one of the next few days shows that the clock has been put back. */
const DAYS_CHECKED_AHEAD = 7;

/** One player's daily hunts. Each is found by its id, however many other saves there are. */
export class DailyHunts {
  readonly #store: GameStore;
  readonly #name: string;
  readonly #today: string;

  constructor(store: GameStore, name: string, today: string) {
    this.#store = store;
    this.#name = name;
    this.#today = today;
  }

  get streak(): number {
    return streakOn(this.#today, (day) => {
      const summary = this.summaryOf(day);
      return summary !== undefined && keepsStreak(summary);
    });
  }

  /** Undefined if it is not begun, or cannot be read. */
  summaryOf(day: string): GameSummary | undefined {
    try {
      const saved = this.#find(day);
      return saved && summarise(saved.game, saved);
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  }

  /** The player's one try at a day, as far as it has gone. A damaged save gives no other. */
  open(day = this.#today): [game: Game, from?: SavedGame] {
    const saved = this.#find(day);
    if (saved) return [saved.game, saved];
    if (day > this.#today) throw new DateError(`${day} is in the future: today is ${this.#today}.`);
    const later = Array.from({ length: DAYS_CHECKED_AHEAD }, (_day, at) => addDays(day, at + 1));
    const onTime = day === this.#today && !later.some((each) => this.summaryOf(each));
    return [HuntGame.daily(this.#name, day, onTime)];
  }

  #find(day: string): SavedGame | undefined {
    return this.#store.find(dailyId(this.#name, day));
  }
}
