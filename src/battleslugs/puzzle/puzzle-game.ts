import { Notes, type Belief } from '../../core/battleslugs/notes.js';
import { dailyPuzzle } from '../../core/battleslugs/puzzle/generator.js';
import type { PuzzleHint } from '../../core/battleslugs/puzzle/hint.js';
import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import {
  Puzzle,
  type PuzzleClues,
  type PuzzleMarks,
} from '../../core/battleslugs/puzzle/puzzle.js';
import { rulingsOf } from '../../core/battleslugs/puzzle/rulings.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { RuleError } from '../../core/errors.js';
import type { Clock } from '../../terminal/lifetime.js';
import type { DailyKind } from '../records/dailies.js';
import type { Change } from '../records/savable-game.js';
import { SoloGame, type SoloSetup } from '../records/solo-game.js';
import { Stopwatch } from './stopwatch.js';

/** No more hints than this are counted, so that a save stays small. */
const MOST_HINTS = 300;

/** A mark on a square that the puzzle gives. */
export class GivenSquareError extends RuleError {}

export interface PuzzleSetup extends SoloSetup {
  readonly clues: PuzzleClues;
  /** A free puzzle has a seed, and the day's puzzle has none. */
  readonly seed?: number;
}

export interface PuzzleProgress {
  readonly notes: readonly string[];
  /** What each hint said of its squares, so that the same hint is never counted twice. */
  readonly hints: readonly string[];
  /** The placements that hints have ruled out, so that a later hint does not count them. */
  readonly rulings?: readonly string[];
  readonly milliseconds: number;
  readonly result?: 'solved' | 'resigned';
}

/** A puzzle as its screens get it: without the answer, and with hints only where they are counted. */
export type PuzzleView = Omit<PuzzleGame, 'puzzle'> & {
  readonly puzzle: Omit<Puzzle, 'answer' | 'hint'>;
};

/** Everything that is kept of one puzzle: its clues, the player's marks and hints, and the time. */
export class PuzzleGame extends SoloGame {
  override readonly hasReplay = false;
  readonly clues: PuzzleClues;
  readonly seed: number | undefined;
  readonly notes: Notes;
  readonly #hints: Set<string>;
  readonly #rulings: Set<string>;
  readonly #stopwatch: Stopwatch;
  #result: PuzzleProgress['result'];
  #puzzle: Puzzle | undefined;

  constructor(setup: PuzzleSetup, saved?: PuzzleProgress) {
    super(setup);
    this.clues = setup.clues;
    this.seed = setup.seed;
    this.notes = new Notes(PUZZLE_SIZE, saved?.notes ?? [], () => {
      if (this.puzzle.isSolved(this.marks())) this.#result = 'solved';
      this.changed();
    });
    this.#hints = new Set(saved?.hints);
    this.#rulings = new Set(saved?.rulings);
    this.#stopwatch = new Stopwatch(saved?.milliseconds ?? 0, () => this.changed('detail'));
    this.#result = saved?.result;
  }

  /** The clues are solved only when this is first read, so that listing many saves stays quick. */
  get puzzle(): Puzzle {
    return (this.#puzzle ??= new Puzzle(this.clues));
  }

  get progress(): PuzzleProgress {
    const [hints, milliseconds] = [[...this.#hints], this.#stopwatch.milliseconds];
    const rulings = this.#rulings.size > 0 ? [...this.#rulings] : undefined;
    return { notes: this.notes.edits, hints, rulings, milliseconds, result: this.#result };
  }

  get isOver(): boolean {
    return this.#result !== undefined;
  }

  get isSolved(): boolean {
    return this.#result === 'solved';
  }

  get boardKey(): string {
    return this.daily?.date ?? `${String(this.seed)} ${this.clues.grade}`;
  }

  /** All the clues are on show from the start. */
  get hasShownBoard(): boolean {
    return true;
  }

  /** A puzzle has no replay, so resuming one that is over shows its result again. */
  override get canResume(): boolean {
    return true;
  }

  get hintCount(): number {
    return this.#hints.size;
  }

  get seconds(): number {
    return Math.round(this.progress.milliseconds / 1000);
  }

  /** Pinned squares count as slug marks. By default the marks and pins are those of the notes. */
  marks(marks = this.notes.marks, pins: Iterable<[number, Slug]> = this.notes.pins): PuzzleMarks {
    const marked = (belief: Belief): Square[] =>
      [...marks.keys()].filter((square) => marks.get(square) === belief);
    const pinned = [...pins].flatMap(([, slug]) => slug.squares);
    return { slug: [...marked('slug'), ...pinned], empty: marked('empty') };
  }

  /** Puts a mark on a square, or takes that same mark off. */
  toggle(square: Square, belief: Belief): void {
    this.#requireNotGiven(square);
    this.notes.mark([square], this.notes.marks.get(square) === belief ? undefined : belief);
  }

  /** With no belief, this clears the squares. A pin comes off a square that is emptied or cleared. */
  mark(squares: readonly Square[], belief: Belief | undefined): void {
    const { notes } = this;
    const pins = [...notes.pins].filter(
      ([, slug]) => belief !== 'slug' && squares.some((square) => slug.covers(square)),
    );
    for (const square of squares) {
      // Clearing a given square is allowed where it takes off a pin that lies there wrongly.
      if (belief || !pins.some(([, slug]) => slug.covers(square))) this.#requireNotGiven(square);
    }
    for (const [index] of pins) notes.pin(index, undefined);
    const changed = squares.filter((square) => notes.marks.get(square) !== belief);
    if (changed.length > 0) notes.mark(changed, belief);
  }

  /**
   * Counts the next hint, of which the player is to see only where to look. `isShaded` says that
   * they are shown the rest of each met line as empty.
   */
  takeNudge(isShaded: boolean): PuzzleHint {
    const options = { isShaded, rulings: [...this.#rulings], pins: this.notes.pins };
    const hint = this.puzzle.hint(this.marks(), options)!;
    this.#record(this.#hints, [[beliefOf(hint) ?? 'clear', ...hint.squares].join(' ')]);
    return hint;
  }

  /** The whole of the next hint. If its nudge was taken, it is not counted again. */
  takeHint(isShaded: boolean): PuzzleHint {
    const hint = this.takeNudge(isShaded);
    this.#record(this.#rulings, rulingsOf(hint));
    return hint;
  }

  /** The hint's own squares are marked last, since they may end the puzzle. */
  markHint(hint: PuzzleHint): void {
    if (hint.rule !== 'wrongMark') this.mark(hint.emptied, 'empty');
    this.mark(hint.squares, beliefOf(hint));
  }

  giveUp(): void {
    this.#result = 'resigned';
    this.changed();
  }

  /**
   * Counts the time from now until `stopClock`, or until the puzzle is over. It saves at once, since
   * the board has now been seen, and since another window may have added to the time.
   */
  startClock(clock: Clock): void {
    if (this.isOver || this.#stopwatch.isRunning) return;
    this.#stopwatch.start(clock);
    this.changed('detail');
  }

  stopClock(): void {
    if (!this.#stopwatch.isRunning) return;
    this.#stopwatch.stop();
    this.changed('detail');
  }

  override takeDetailsFrom(other: this): void {
    this.#stopwatch.raiseTo(other.#stopwatch.milliseconds);
  }

  protected override changed(change?: Change): void {
    if (this.isOver) this.#stopwatch.stop();
    else this.#stopwatch.addUp();
    super.changed(change);
  }

  #record(records: Set<string>, news: readonly string[]): void {
    const { size } = records;
    for (const each of news) if (records.size < MOST_HINTS) records.add(each);
    if (records.size > size) this.changed();
  }

  #requireNotGiven(square: Square): void {
    const isSlug = this.puzzle.givenAt(square);
    if (isSlug === undefined) return;
    const content = isSlug ? 'a slug square' : 'empty';
    throw new GivenSquareError(`${square.name} is given as ${content}, and cannot be changed.`);
  }
}

/** The mark that a hint asks for on its squares. A wrong mark is to be cleared. */
export function beliefOf(hint: PuzzleHint): Belief | undefined {
  if (hint.rule === 'wrongMark') return undefined;
  return hint.isSlug ? 'slug' : 'empty';
}

export const DAILY_PUZZLE: DailyKind<PuzzleGame> = {
  gameClass: PuzzleGame,
  idWord: 'puzzle',
  noun: 'puzzle',
  shortcut: 'p',
  create: (player, daily) => new PuzzleGame({ player, daily, clues: dailyPuzzle(daily.date) }),
  scoreOf: ({ hintCount }) => `✓${hintCount || ''}`,
};
