import type { Shape } from '../shape.js';
import { Slug } from '../slug.js';
import { columnNames, rowNames, Square } from '../square.js';

export const PUZZLE_SIZE = 8;
/** A copy, because V8 filters a frozen array far more slowly. */
const SQUARES = [...Square.all(PUZZLE_SIZE)];
const SQUARES_AT_A_GLANCE = 4;

/** What a player is shown. The counts are of slug squares, from the top and from the left. */
export interface BoardClues {
  readonly shapes: readonly Shape[];
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly given: readonly { readonly square: Square; readonly isSlug: boolean }[];
}

/** A row or a column, with a name such as `row 3`, and its number of slug squares. */
export interface PuzzleLine {
  readonly name: string;
  readonly count: number;
  readonly squares: readonly Square[];
}

/** One of the puzzle's shapes, in one rotation, in one place. */
export interface ShapePlacement {
  readonly shapeIndex: number;
  readonly slug: Slug;
}

/** A shape (by index) or a slug square, and the placements still possible for it. One is right. */
export interface PlacementChoice {
  readonly about: number | Square;
  readonly left: readonly ShapePlacement[];
}

/** Every placement on the board, in the order of the shapes. */
export function placementsOf(shapes: readonly Shape[]): ShapePlacement[] {
  return shapes.flatMap((shape, shapeIndex) =>
    shape
      .rotations()
      .flatMap((turned) => Slug.freeSpots(turned, [], PUZZLE_SIZE))
      .map((slug) => ({ shapeIndex, slug })),
  );
}

export function placementsFor(
  about: number | Square,
  among: readonly ShapePlacement[],
): ShapePlacement[] {
  if (typeof about === 'number') return among.filter(({ shapeIndex }) => shapeIndex === about);
  return among.filter(({ slug }) => slug.covers(about));
}

/** What is known part of the way through a puzzle. It never changes: each step makes a new one. */
export class PuzzlePosition {
  /** The rows, and then the columns. */
  readonly lines: readonly PuzzleLine[];
  readonly shapeCount: number;
  /** The shapes whose place is known. */
  readonly placed: readonly ShapePlacement[];
  /** By square index: true for slug, false for empty, and undefined for unknown. */
  readonly #known: readonly (boolean | undefined)[];
  /** How many more slug squares each line needs, in the order of `lines`. */
  readonly needs: readonly number[];
  /** The candidate placements. They are filtered lazily, as many steps need only the counts. */
  #placements: readonly ShapePlacement[];
  #isNarrowed = false;
  #left: readonly ShapePlacement[] | undefined;
  #choices: readonly PlacementChoice[] | undefined;

  private constructor(
    { lines, shapeCount }: Pick<PuzzlePosition, 'lines' | 'shapeCount'>,
    known: readonly (boolean | undefined)[],
    placed: readonly ShapePlacement[],
    placements: readonly ShapePlacement[],
  ) {
    this.lines = lines;
    this.shapeCount = shapeCount;
    this.#known = known;
    this.placed = placed;
    this.#placements = placements;
    this.needs = lines.map(({ count, squares }) =>
      squares.reduce((rest, { index }) => (known[index] ? rest - 1 : rest), count),
    );
  }

  /** The position with no square known, not even those that are given. */
  static blank(
    { rows, columns }: Pick<BoardClues, 'rows' | 'columns'>,
    placements: readonly ShapePlacement[],
  ): PuzzlePosition {
    const all = Square.all(PUZZLE_SIZE);
    const lines = [
      ...rowNames(PUZZLE_SIZE).map((name, y) => ({
        name: `row ${name}`,
        count: rows[y]!,
        squares: all.filter((square) => square.y === y),
      })),
      ...columnNames(PUZZLE_SIZE).map((name, x) => ({
        name: `column ${name}`,
        count: columns[x]!,
        squares: all.filter((square) => square.x === x),
      })),
    ];
    const unknown = all.map(() => undefined);
    const shapeCount = placements.at(-1)!.shapeIndex + 1;
    return new PuzzlePosition({ lines, shapeCount }, unknown, [], placements);
  }

  /** The position with some more squares known, and perhaps the place of one more shape. */
  with(squares: readonly Square[], isSlug: boolean, placement?: ShapePlacement): PuzzlePosition {
    const known = [...this.#known];
    for (const { index } of squares) known[index] = isSlug;
    const placed = placement ? [...this.placed, placement] : this.placed;
    return new PuzzlePosition(this, known, placed, this.#placements);
  }

  withPlaced(placement: ShapePlacement): PuzzlePosition {
    return this.with(placement.slug.squares, true, placement);
  }

  /** The position with some placements ruled out. */
  without(excluded: readonly ShapePlacement[]): PuzzlePosition {
    const placements = this.#placements.filter((one) => !excluded.includes(one));
    return new PuzzlePosition(this, this.#known, this.placed, placements);
  }

  withGiven(given: BoardClues['given']): PuzzlePosition {
    return given.reduce<PuzzlePosition>((at, each) => at.with([each.square], each.isSlug), this);
  }

  /** Whether every shape is placed. */
  get isComplete(): boolean {
    return this.placed.length === this.shapeCount;
  }

  get slugSquares(): Square[] {
    return SQUARES.filter(({ index }) => this.#known[index]);
  }

  get unknown(): Square[] {
    return this.unknownOf(SQUARES);
  }

  /** The unknown squares of the lines that have all their slug squares. */
  get inMetLines(): Square[] {
    return this.unknown.filter(
      ({ x, y }) => this.needs[y] === 0 || this.needs[PUZZLE_SIZE + x] === 0,
    );
  }

  /** A key that is the same for any two positions with the same known squares and placed shapes. */
  get key(): string {
    const codes = this.#known.map((isSlug): number => (isSlug === undefined ? 0 : isSlug ? 1 : 2));
    for (const { shapeIndex, slug } of this.placed)
      for (const { index } of slug.squares) codes[index] = 3 + shapeIndex;
    return String.fromCharCode(...codes);
  }

  isPlaced(index: number): boolean {
    return this.placed.some(({ shapeIndex }) => shapeIndex === index);
  }

  isEmpty({ index }: Square): boolean {
    return this.#known[index] === false;
  }

  unknownOf(squares: readonly Square[]): Square[] {
    return squares.filter(({ index }) => this.#known[index] === undefined);
  }

  /** The placements of unplaced shapes that cover no empty square or slug, and overfill no line. */
  get left(): readonly ShapePlacement[] {
    return (this.#left ??= this.#fitting.filter(({ slug }) => !this.#overfills(slug)));
  }

  /** One for each slug square outside the placed shapes, and one for each shape not yet placed. */
  get choices(): readonly PlacementChoice[] {
    if (this.#choices) return this.#choices;
    const squares = this.slugSquares.filter(
      (at) => !this.placed.some(({ slug }) => slug.covers(at)),
    );
    const shapes = [...Array(this.shapeCount).keys()].filter((index) => !this.isPlaced(index));
    return (this.#choices = [...squares, ...shapes].map((about) => ({
      about,
      left: placementsFor(about, this.left),
    })));
  }

  /**
   * About how many placements a person must look at to see which are left. Those that cover an
   * empty square are dismissed at a glance. A shape must also be looked for all over the board.
   */
  effortOf(about: number | Square): number {
    const search = typeof about === 'number' ? this.unknown.length / SQUARES_AT_A_GLANCE : 0;
    return placementsFor(about, this.#fitting).length + Math.floor(search);
  }

  /** The placements that avoid empty squares and placed slugs, whatever the lines' counts. */
  get #fitting(): readonly ShapePlacement[] {
    if (this.#isNarrowed) return this.#placements;
    const isBlocked = this.#known.map((isSlug) => isSlug === false);
    for (const { slug } of this.placed)
      for (const { index } of slug.squares) isBlocked[index] = true;
    this.#isNarrowed = true;
    return (this.#placements = this.#placements.filter(
      ({ shapeIndex, slug }) =>
        !slug.squares.some(({ index }) => isBlocked[index]) && !this.isPlaced(shapeIndex),
    ));
  }

  #overfills(slug: Slug): boolean {
    const needs = [...this.needs];
    return slug.squares.some(
      ({ x, y, index }) =>
        !this.#known[index] && (--needs[y]! < 0 || --needs[PUZZLE_SIZE + x]! < 0),
    );
  }
}
