import { Notes, type Belief } from '../../core/battleslugs/notes.js';
import { checkName } from '../../core/battleslugs/player-names.js';
import { dailyPuzzle, generatePuzzle } from '../../core/battleslugs/puzzle/generator.js';
import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import {
  Puzzle,
  type PuzzleClues,
  type PuzzleHint,
  type PuzzleMarks,
} from '../../core/battleslugs/puzzle/puzzle.js';
import type { PuzzleGrade } from '../../core/battleslugs/puzzle/solver.js';
import type { Square } from '../../core/battleslugs/square.js';
import { RuleError } from '../../core/errors.js';
import type { Clock } from '../../terminal/lifetime.js';
import type { DailyKind } from '../records/dailies.js';
import { SavableGame, type DailyTry, type SoloGame } from '../records/savable-game.js';

/** A longer gap between two things that the player does is a pause, and is not time spent. */
const LONGEST_GAP_MS = 5 * 60_000;

/** A mark on a square that the puzzle gives. */
export class GivenSquareError extends RuleError {}

export interface PuzzleSetup {
  readonly player: string;
  readonly clues: PuzzleClues;
  /** A free puzzle has a seed, and the day's puzzle has none. */
  readonly seed?: number;
  readonly daily?: DailyTry;
}

export interface PuzzleProgress {
  readonly notes: readonly string[];
  /** What each hint said of its squares, so that the same hint is never counted twice. */
  readonly hints: readonly string[];
  readonly milliseconds: number;
  readonly result?: 'solved' | 'resigned';
}

/** A puzzle as its screens get it: without the answer, and with hints only through `takeHint`. */
export type PuzzleView = Omit<PuzzleGame, 'puzzle'> & {
  readonly puzzle: Omit<Puzzle, 'answer' | 'hint'>;
};

/** Everything that is kept of one puzzle: its clues, the player's marks and hints, and the time. */
export class PuzzleGame extends SavableGame implements SoloGame {
  override readonly hasReplay = false;
  readonly player: string;
  readonly clues: PuzzleClues;
  readonly seed: number | undefined;
  readonly notes: Notes;
  readonly #hints: Set<string>;
  #milliseconds: number;
  #result: PuzzleProgress['result'];
  #puzzle: Puzzle | undefined;
  #timing: { readonly clock: Clock; lastActiveAt: number } | undefined;

  constructor({ player, clues, seed, daily }: PuzzleSetup, saved?: PuzzleProgress) {
    super(daily);
    this.player = checkName(player);
    this.clues = clues;
    this.seed = seed;
    this.notes = new Notes(PUZZLE_SIZE, saved?.notes ?? [], () => {
      if (this.puzzle.isSolved(this.marks())) this.#result = 'solved';
      this.changed();
    });
    this.#hints = new Set(saved?.hints);
    this.#milliseconds = saved?.milliseconds ?? 0;
    this.#result = saved?.result;
  }

  static free(player: string, grade: PuzzleGrade, seed: number): PuzzleGame {
    return new PuzzleGame({ player, seed, clues: generatePuzzle(grade, seed) });
  }

  /** The clues are solved only when this is first read, so that listing many saves stays quick. */
  get puzzle(): Puzzle {
    return (this.#puzzle ??= new Puzzle(this.clues));
  }

  get progress(): PuzzleProgress {
    const [hints, milliseconds] = [[...this.#hints], Math.round(this.#milliseconds)];
    return { notes: this.notes.edits, hints, milliseconds, result: this.#result };
  }

  get isOver(): boolean {
    return this.#result !== undefined;
  }

  get isSolved(): boolean {
    return this.#result === 'solved';
  }

  get hintCount(): number {
    return this.#hints.size;
  }

  get seconds(): number {
    return Math.round(this.progress.milliseconds / 1000);
  }

  /** Pinned squares count as slug marks, apart from those of the shape at `liftedIndex`. */
  marks(liftedIndex?: number): PuzzleMarks {
    const { marks, pins } = this.notes;
    const marked = (belief: Belief): Square[] =>
      [...marks.keys()].filter((square) => marks.get(square) === belief);
    const pinned = [...pins].flatMap(([index, slug]) =>
      index === liftedIndex ? [] : slug.squares,
    );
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

  /** `isShaded` says that the player is shown the rest of each met line as empty. */
  takeHint(isShaded: boolean): PuzzleHint {
    const hint = this.puzzle.hint(this.marks(), { isShaded })!;
    const told = [beliefOf(hint) ?? 'clear', ...hint.squares].join(' ');
    if (this.#hints.has(told)) return hint;
    this.#hints.add(told);
    this.changed();
    return hint;
  }

  giveUp(): void {
    this.#result = 'resigned';
    this.changed();
  }

  startTiming(clock: Clock): void {
    this.#timing = { clock, lastActiveAt: clock.now() };
  }

  /** Counts the time since the player last did something. It is saved with their next move. */
  noteActivity(): void {
    if (!this.#timing) return;
    const gap = this.#timing.clock.now() - this.#timing.lastActiveAt;
    if (gap <= LONGEST_GAP_MS) this.#milliseconds += gap;
    this.#timing.lastActiveAt += gap;
  }

  protected override changed(): void {
    this.noteActivity();
    super.changed();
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
  idWord: 'puzzle',
  noun: 'puzzle',
  shortcut: 'p',
  create: (player, daily) => new PuzzleGame({ player, daily, clues: dailyPuzzle(daily.date) }),
  scoreOf: ({ hintCount }) => `✓${hintCount || ''}`,
};
