import type { Steps } from '../../core/steps.js';
import { plural } from '../../core/text.js';
import { FileError } from '../../files/json-file.js';
import { addDays, describeTimeToMidnight, requireNotFuture } from './dates.js';
import { savesOf, type GameStore, type SavedGame } from './game-store.js';
import type { Identity } from './identity.js';
import { DailyTry } from './savable-game.js';
import type { SoloGame } from './solo-game.js';
import { canStillCount, keepsStreak, runEndingOn, streakOn } from './streaks.js';

/** A game saved for one of this many future days shows that the clock has been put back. */
const DAYS_CHECKED_AHEAD = 7;

/** Describes a mode that has one game for each date, such as the daily puzzle. */
export interface DailyKind<G extends SoloGame = SoloGame> {
  readonly gameClass: abstract new (...args: never[]) => G;
  /** The word that goes into the ids of its saves. */
  readonly idWord: string;
  /** What the player calls one game, such as "hunt". */
  readonly noun: string;
  /** The key that starts it, in the menu and the calendar. */
  readonly shortcut: string;
  create(player: string, daily: DailyTry): G;
  /** A solved game's score in a few characters, for the calendar. */
  scoreOf(game: G): string;
}

/** One player's daily games of one mode. Each is found by its id, without reading other saves. */
export class Dailies<G extends SoloGame = SoloGame> {
  readonly kind: DailyKind<G>;
  readonly #store: GameStore;
  /** The name to play under, followed by the player's former names. */
  readonly #names: readonly string[];
  readonly #isOverOn = new Map<string, boolean | undefined>();

  constructor(kind: DailyKind<G>, store: GameStore, identity: Identity, player: string) {
    this.kind = kind;
    this.#store = store;
    this.#names = [...new Set([player, ...identity.namesOf(player)])];
  }

  streak(): Steps<number> {
    return streakOn(this.#store.today, this.gameOf);
  }

  /** Yesterday's date, if its game was begun on time and can still be finished for the streak. */
  get dayToFinish(): string | undefined {
    const yesterday = addDays(this.#store.today, -1);
    return canStillCount(this.gameOf(yesterday)) ? yesterday : undefined;
  }

  /** That day's game, or undefined if it is not begun or its save cannot be read. */
  readonly gameOf = (day: string): G | undefined => {
    try {
      return this.#find(day)?.game;
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  };

  /** Resumes or starts a day's game. A damaged save throws, so that it gives no second try. */
  open(day = this.#store.today): [game: G, from?: SavedGame<G>] {
    const { today } = this.#store;
    const saved = this.#find(day);
    if (saved) return [saved.game, saved];
    requireNotFuture(day, today);
    const later = Array.from({ length: DAYS_CHECKED_AHEAD }, (_day, at) => addDays(day, at + 1));
    const onTime = day === today && !later.some((each) => this.gameOf(each));
    const player = this.#names[0]!;
    return [this.kind.create(player, new DailyTry(this.kind.idWord, player, day, onTime))];
  }

  /** How a finished daily game stands: a sentence on the streak, and the end of its card's score. */
  *describeStreak({ date, onTime }: DailyTry): Steps<{ sentence: string; onCard: string }> {
    const { noun } = this.kind;
    if (!onTime)
      return {
        sentence: `A ${noun} played late adds nothing to a streak.`,
        onCard: ', played late',
      };
    const run = yield* runEndingOn(date, this.gameOf);
    const onCard = run > 1 ? `, ${run} days in a row` : '';
    const days = plural(run, 'day');
    if (date !== this.#store.today) return { sentence: `Streak on ${date}: ${days}.`, onCard };
    const { dayToFinish } = this;
    if (run === 0 || !dayToFinish) return { sentence: `Streak: ${days}.`, onCard };
    const joined = run + 1 + (yield* runEndingOn(addDays(dayToFinish, -1), this.gameOf));
    return {
      sentence: `Finish yesterday's ${noun} today, for a streak of ${joined} days.`,
      onCard,
    };
  }

  /** A screen may ask on every frame, so today's save is read only once for each date. */
  describeNext(): string {
    const [{ noun }, { today }] = [this.kind, this.#store];
    if (!this.#isOverOn.has(today)) this.#isOverOn.set(today, this.gameOf(today)?.isOver);
    return this.#isOverOn.get(today)
      ? `The next daily ${noun} is in ${describeTimeToMidnight(this.#store.now())}.`
      : `Today's ${noun} is still to play.`;
  }

  /** If a day was tried under two names, the try that keeps the streak is the one that counts. */
  #find(day: string): SavedGame<G> | undefined {
    const saves = this.#names.flatMap(
      (name) => this.#store.find(new DailyTry(this.kind.idWord, name, day, false).id) ?? [],
    );
    const tries = savesOf(this.kind.gameClass, saves);
    return tries.find(({ game }) => keepsStreak(game)) ?? tries[0];
  }
}
