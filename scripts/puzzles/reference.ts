// The rules of a puzzle, written a second time to check the solver against. It shares no code with
// src/: squares are names such as "B7", and everything is found by plain enumeration.

export interface WrittenClues {
  readonly shapes: readonly string[];
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  readonly given: readonly { readonly cell: string; readonly slug: boolean }[];
}

/** A shape, numbered from 1, on some squares, head first. */
export interface Lay {
  readonly shape: number;
  readonly cells: readonly string[];
}

export interface Knowledge {
  readonly slug: ReadonlySet<string>;
  readonly empty: ReadonlySet<string>;
  readonly placed: readonly Lay[];
  /** The placements that earlier hints ruled out. */
  readonly ruledOut: readonly Lay[];
}

export interface CountedLine {
  readonly count: number;
  readonly cells: readonly string[];
}

const LETTERS = 'ABCDEFGH';
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const cellAt = (x: number, y: number): string => `${LETTERS.charAt(x)}${y + 1}`;
const CELLS = EIGHT.flatMap((y) => EIGHT.map((x) => cellAt(x, y)));

function laysOf(text: string, shape: number): Lay[] {
  const sign = (way: string, plus: string, minus: string): number =>
    Number(way.includes(plus)) - Number(way.includes(minus));
  let path = [{ x: 0, y: 0 }];
  for (const way of text.split(' ')) {
    const { x, y } = path.at(-1)!;
    path.push({ x: x + sign(way, 'E', 'W'), y: y + sign(way, 'S', 'N') });
  }
  const lays: Lay[] = [];
  for (let turn = 0; turn < 4; turn++) {
    for (const left of EIGHT)
      for (const top of EIGHT) {
        const cells = path.map(({ x, y }) => cellAt(left + x, top + y));
        if (cells.every((cell) => /^[A-H][1-8]$/.test(cell))) lays.push({ shape, cells });
      }
    path = path.map(({ x, y }) => ({ x: -y, y: x }));
  }
  return lays;
}

export function learn(known: Knowledge, cells: readonly string[], isSlug: boolean): Knowledge {
  const kind = isSlug ? 'slug' : 'empty';
  return { ...known, [kind]: new Set([...known[kind], ...cells]) };
}

export function place(known: Knowledge, lay: Lay): Knowledge {
  return { ...learn(known, lay.cells, true), placed: [...known.placed, lay] };
}

export function unknownIn(known: Knowledge, cells: readonly string[]): string[] {
  return cells.filter((cell) => !known.slug.has(cell) && !known.empty.has(cell));
}

export function stillNeeded(known: Knowledge, { count, cells }: CountedLine): number {
  return count - cells.filter((cell) => known.slug.has(cell)).length;
}

/** The first of the lists that are shortest. */
export function shortest(lists: readonly Lay[][]): Lay[] {
  return lists.reduce((best, lays) => (lays.length < best.length ? lays : best));
}

export class Reference {
  readonly slugCount: number;
  /** By a name such as "row 3" or "column B". */
  readonly lines = new Map<string, CountedLine>();
  readonly start: Knowledge;
  readonly lays: readonly Lay[];

  constructor({ shapes, rows, columns, given }: WrittenClues) {
    this.slugCount = shapes.length;
    for (const at of EIGHT)
      this.lines.set(`row ${at + 1}`, { count: rows[at]!, cells: EIGHT.map((x) => cellAt(x, at)) });
    for (const at of EIGHT) {
      const cells = EIGHT.map((y) => cellAt(at, y));
      this.lines.set(`column ${LETTERS.charAt(at)}`, { count: columns[at]!, cells });
    }
    this.lays = shapes.flatMap((text, at) => laysOf(text, at + 1));
    const cellsOf = (isSlug: boolean): Set<string> =>
      new Set(given.filter(({ slug }) => slug === isSlug).map(({ cell }) => cell));
    this.start = { slug: cellsOf(true), empty: cellsOf(false), placed: [], ruledOut: [] };
  }

  /** Every set of squares that fits the clues, by a search that tries every placement left. */
  answers(known = this.start): string[] {
    // Slugs that overfill no line meet every count once all are laid, and so cover the given ones.
    if (known.placed.length === this.slugCount) return [[...known.slug].sort().join(' ')];
    const lays = shortest(this.choices(known));
    return [...new Set(lays.flatMap((lay) => this.answers(place(known, lay))))];
  }

  /** The placements left, of all shapes, or for one subject such as "shape 2" or "B7". */
  left(known: Knowledge, subject?: string): Lay[] {
    const taken = known.placed.flatMap(({ cells }) => cells);
    // How many more squares each line needs, keyed by its letter or digit as in a square's name.
    const room = new Map(
      [...this.lines].map(([name, line]) => [name.at(-1)!, stillNeeded(known, line)]),
    );
    const fitsCounts = (added: readonly string[]): boolean =>
      added.every((cell) =>
        [0, 1].every(
          (axis) =>
            added.filter((other) => other[axis] === cell[axis]).length <= room.get(cell[axis]!)!,
        ),
      );
    return this.lays
      .filter(
        ({ shape, cells }) =>
          (subject === undefined || subject === `shape ${shape}` || cells.includes(subject)) &&
          !known.placed.some((lay) => lay.shape === shape) &&
          !cells.some((cell) => known.empty.has(cell) || taken.includes(cell)) &&
          fitsCounts(cells.filter((cell) => !known.slug.has(cell))),
      )
      .filter((lay) => !known.ruledOut.includes(lay));
  }

  /** The placements left for each shape not placed, and for each slug square outside the placed. */
  choices(known: Knowledge): Lay[][] {
    const left = this.left(known);
    const shapes = Array.from({ length: this.slugCount }, (_slug, at) => at + 1).filter(
      (shape) => !known.placed.some((lay) => lay.shape === shape),
    );
    const loose = CELLS.filter(
      (cell) => known.slug.has(cell) && !known.placed.some(({ cells }) => cells.includes(cell)),
    );
    return [
      ...shapes.map((shape) => left.filter((lay) => lay.shape === shape)),
      ...loose.map((cell) => left.filter(({ cells }) => cells.includes(cell))),
    ];
  }

  /** Whether the easy rules, or those and the medium ones, find every slug square. */
  finishes(grade: 'easy' | 'medium'): boolean {
    let known: Knowledge | undefined = this.start;
    while (known && known.slug.size < 5 * this.slugCount) known = this.#advance(known, grade);
    return known !== undefined;
  }

  #advance(known: Knowledge, grade: 'easy' | 'medium'): Knowledge | undefined {
    for (const line of this.lines.values()) {
      const open = unknownIn(known, line.cells);
      const needed = stillNeeded(known, line);
      if (open.length > 0 && [0, open.length].includes(needed))
        return learn(known, open, needed > 0);
    }
    const choices = this.choices(known);
    const single = choices.find((lays) => lays.length === 1);
    if (single) return place(known, single[0]!);
    if (grade === 'easy') return undefined;
    const open = unknownIn(known, CELLS);
    const shared = open.filter((cell) =>
      choices.some((lays) => lays.length <= 3 && lays.every(({ cells }) => cells.includes(cell))),
    );
    if (shared.length > 0) return learn(known, shared, true);
    const unreached = open.filter(
      (cell) => !choices.flat().some(({ cells }) => cells.includes(cell)),
    );
    return unreached.length > 0 ? learn(known, unreached, false) : undefined;
  }
}
