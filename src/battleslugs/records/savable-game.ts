import { createHash } from 'node:crypto';
import { nameKey } from '../../core/battleslugs/player-names.js';
import { addDays } from './dates.js';

/** A `detail`, such as the time spent, is worth saving but is no move of the player's. */
export type Change = 'move' | 'detail';

/** Whatever writes a game to disk. */
export interface Saver {
  /** Whether a move has failed to reach the disk. */
  readonly isBehind: boolean;
  /** Tries again to write it. */
  catchUp(): void;
}

/** What the save store needs of a game of any mode. */
export abstract class SavableGame {
  /** Set only for a daily game, which each player may try once. */
  readonly daily: DailyTry | undefined;
  /** Whether `battleslugs replay` can review it once it is over. */
  readonly hasReplay: boolean = true;
  readonly #listeners: ((change: Change) => void)[] = [];
  #saver: Saver | undefined;

  constructor(daily?: DailyTry) {
    this.daily = daily;
  }

  /** The result is decided. */
  abstract get isOver(): boolean;

  /** The names that its results are recorded under, for the people who play it at this terminal. */
  abstract get localPlayers(): string[];

  /** The result is decided, and nothing more will be added to the save. */
  get isFinished(): boolean {
    return this.isOver;
  }

  get canResume(): boolean {
    return !this.isFinished;
  }

  /** Why a finished game may still be worth resuming, if it is. */
  get reasonToResume(): string | undefined {
    return undefined;
  }

  /**
   * Whether it may be copied to a second save when two windows take it different ways. A daily game
   * never is, as that would give a second try.
   */
  get canBranch(): boolean {
    return this.daily === undefined;
  }

  /** Listeners are called in the order in which they were added, before the change is shown. */
  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  saveWith(saver: Saver): void {
    this.#saver = saver;
  }

  /** Tries again to save any move that has not reached the disk, and says whether all now have. */
  ensureSaved(): boolean {
    this.#saver?.catchUp();
    return !this.#saver?.isBehind;
  }

  /** Keeps what another window has saved of this game besides its moves, such as the time spent. */
  takeDetailsFrom?(other: this): void;

  protected changed(change: Change = 'move'): void {
    for (const listener of this.#listeners) listener(change);
  }
}

/** One player's only try at one date's game. */
export class DailyTry {
  /** As YYYY-MM-DD. */
  readonly date: string;
  readonly player: string;
  readonly #kind: string;
  #onTime: boolean;

  /** `kind` goes into the id, so that the daily games of different modes get different ids. */
  constructor(kind: string, player: string, date: string, onTime: boolean) {
    this.date = date;
    this.player = player;
    this.#kind = kind;
    this.#onTime = onTime;
  }

  /** The id of its save. It follows from the player and the date, so there can be only one. */
  get id(): string {
    return this.idUnder(this.player);
  }

  /** It was begun on its own day, and has not run on past the end of the next. */
  get onTime(): boolean {
    return this.#onTime;
  }

  /** The id that this date's game has when it is played under some name. */
  idUnder(name: string): string {
    const hash = createHash('sha256').update(nameKey(name)).digest('hex');
    return `${this.date}-${this.#kind}-${hash.slice(0, 8)}`;
  }

  noteMoveOn(day: string): void {
    if (day > addDays(this.date, 1)) this.#onTime = false;
  }
}
