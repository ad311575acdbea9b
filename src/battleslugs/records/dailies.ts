import { plural } from '../../core/text.js';
import { FileError } from '../../files/json-file.js';
import { addDays, describeTimeToMidnight, requireNotFuture } from './dates.js';
import type { GameStore, SavedGame } from './game-store.js';
import type { Identity } from './identity.js';
import { DailyTry, type SoloGame } from './savable-game.js';

/** A game saved for one of this many future days shows that the clock has been put back. */
const DAYS_CHECKED_AHEAD = 7;

/** Describes a mode that has one game for each date, such as the daily puzzle. */
export interface DailyKind<G extends SoloGame = SoloGame> {
  /** The word that goes into the ids of its saves. */
  readonly idWord: string;
  /** What the player calls one game, such as "hunt". */
  readonly noun: string;
  /** The key that starts it, in the menu and the calendar. */
  readonly shortcut: string;
  create(player: string, daily: DailyTry): G;
  /** A solved game's score in up to three characters, for the calendar. */
  scoreOf(game: G): string;
}

function keepsStreak(game: SoloGame | undefined): boolean {
  return game?.daily?.onTime === true && game.isSolved;
}

/** The number of consecutive days that count for a streak, going back from `last`. */
function runEndingOn(last: string, countsForStreak: (day: string) => boolean): number {
  let days = 0;
  while (countsForStreak(addDays(last, -days))) days += 1;
  return days;
}

/** The current streak. An unplayed today does not break it, nor does a clock that was put back. */
function streakOn(today: string, countsForStreak: (day: string) => boolean): number {
  let last = addDays(today, -1);
  while (countsForStreak(addDays(last, 1))) last = addDays(last, 1);
  return runEndingOn(last, countsForStreak);
}

export interface DailyFigures {
  readonly played: number;
  readonly streak: number;
  readonly longestStreak: number;
}

/** The figures of the daily games among one player's finished games of one mode. */
export function dailyFiguresOf(games: readonly SoloGame[], today: string): DailyFigures {
  const kept = new Set(games.filter(keepsStreak).map(({ daily }) => daily!.date));
  const countsForStreak = (day: string): boolean => kept.has(day);
  const lastDays = [...kept].filter((day) => !countsForStreak(addDays(day, 1)));
  return {
    played: games.filter(({ daily }) => daily).length,
    streak: streakOn(today, countsForStreak),
    longestStreak: Math.max(0, ...lastDays.map((day) => runEndingOn(day, countsForStreak))),
  };
}

export function describeDailyFigures(noun: string, figures: DailyFigures): string[] {
  const { played, streak, longestStreak } = figures;
  const streaks = `Streak: ${plural(streak, 'day')}. Longest: ${plural(longestStreak, 'day')}.`;
  return played === 0 ? [] : [`Daily ${noun}s: ${played}. ${streaks}`];
}

/** One player's daily games of one mode. Each is found by its id, without reading other saves. */
export class Dailies<G extends SoloGame = SoloGame> {
  readonly kind: DailyKind<G>;
  readonly #store: GameStore;
  /** The name to play under, followed by the player's former names. */
  readonly #names: readonly string[];

  constructor(kind: DailyKind<G>, store: GameStore, identity: Identity, player: string) {
    this.kind = kind;
    this.#store = store;
    this.#names = [...new Set([player, ...identity.namesOf(player)])];
  }

  get streak(): number {
    return streakOn(this.#store.today, (day) => keepsStreak(this.gameOf(day)));
  }

  /** The streak as it stood at the end of one day, whatever came after. */
  streakUpTo(last: string): number {
    return runEndingOn(last, (day) => keepsStreak(this.gameOf(day)));
  }

  /** That day's game, or undefined if it is not begun or its save cannot be read. */
  gameOf(day: string): G | undefined {
    try {
      return this.#find(day)?.game;
    } catch (error) {
      if (error instanceof FileError) return undefined;
      throw error;
    }
  }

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

  /** For the menu, such as "done, streak 3". */
  describeToday(): string {
    const [game, streak] = [this.gameOf(this.#store.today), this.streak];
    if (!game && streak === 0) return `new today: press ${this.kind.shortcut.toUpperCase()}`;
    const state = game ? (game.isOver ? 'done' : 'begun') : 'new today';
    return streak > 0 ? `${state}, streak ${streak}` : state;
  }

  /** A sentence on how a finished daily game affected the streak. */
  describeStreak({ date, onTime }: DailyTry): string {
    if (!onTime) return `A ${this.kind.noun} played late adds nothing to a streak.`;
    const days = plural(this.streakUpTo(date), 'day');
    return date === this.#store.today ? `Streak: ${days}.` : `Streak on ${date}: ${days}.`;
  }

  /** The end of the score line in a shared result, such as ", 3 days in a row". */
  describeOnCard({ date, onTime }: DailyTry): string {
    const streak = this.streakUpTo(date);
    if (!onTime) return ', played late';
    return streak > 1 ? `, ${streak} days in a row` : '';
  }

  describeNext(): string {
    const { noun } = this.kind;
    return this.gameOf(this.#store.today)?.isOver
      ? `The next daily ${noun} is in ${describeTimeToMidnight(this.#store.now())}.`
      : `Today's ${noun} is still to play.`;
  }

  /** If a day was tried under two names, the try that keeps the streak is the one that counts. */
  #find(day: string): SavedGame<G> | undefined {
    const tries = this.#names.flatMap(
      (name) => this.#store.find(new DailyTry(this.kind.idWord, name, day, false).id) ?? [],
    ) as SavedGame<G>[];
    return tries.find(({ game }) => keepsStreak(game)) ?? tries[0];
  }
}
