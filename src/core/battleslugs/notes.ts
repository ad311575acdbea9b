import { OutOfOrderError } from './errors.js';
import { Slug } from './slug.js';
import { Square } from './square.js';

/** What a player believes of one square. */
export type Belief = 'slug' | 'empty';

/** Past this size, the older half of the edits is replaced by its end result, so that a save stays small. */
const MOST_BYTES = 12_000;
/** What an edit takes in a save besides its text: its quotes, comma, indent and line break. */
const BYTES_AROUND_EDIT = 12;

function bytesOf(edits: readonly string[]): number {
  return edits.reduce((sum, edit) => sum + edit.length + BYTES_AROUND_EDIT, 0);
}

/**
 * A player's marks on squares, and pins: guesses at where a whole shape lies. They are saved as a
 * list of edits, such as `slug B3 C4`, `empty B3`, `clear B3`, `pin 0 A1 B2 C2 C3 D4`, `pin 0` and
 * `wipe`, so that an edit can still be undone after the game is resumed.
 */
export class Notes {
  readonly #size: number;
  readonly #onChange: (() => void) | undefined;
  /** @multiplicity 0..144 */
  readonly #marks = new Map<Square, Belief>();
  /** @multiplicity 0..5 */
  readonly #pins = new Map<number, Slug>();
  #edits: string[] = [];

  /** `onChange` is called after each edit and each undo. */
  constructor(size: number, edits: readonly string[], onChange?: () => void) {
    this.#size = size;
    this.#onChange = onChange;
    this.#replay(edits);
  }

  /** Oldest first. */
  get edits(): readonly string[] {
    return this.#edits;
  }

  get marks(): ReadonlyMap<Square, Belief> {
    return this.#marks;
  }

  /** Where each pinned shape lies, by the shape's index in the list of shapes. */
  get pins(): ReadonlyMap<number, Slug> {
    return this.#pins;
  }

  get isBlank(): boolean {
    return this.#marks.size + this.#pins.size === 0;
  }

  /** Marks the squares, or erases their marks if `belief` is undefined. */
  mark(squares: readonly Square[], belief: Belief | undefined): void {
    this.#edit([belief ?? 'clear', ...squares].join(' '));
  }

  /** Pins a shape where `slug` lies, or removes its pin if `slug` is undefined. */
  pin(index: number, slug: Slug | undefined): void {
    this.#edit(['pin', index, ...(slug?.squares ?? [])].join(' '));
  }

  /** Rubs out every mark and pin, as one edit. */
  wipe(): void {
    this.#edit('wipe');
  }

  undo(): void {
    if (this.#edits.length === 0) throw new OutOfOrderError('There is no mark or pin to undo.');
    this.#replay(this.#edits.slice(0, -1));
    this.#onChange?.();
  }

  #edit(edit: string): void {
    this.#apply(edit);
    if (bytesOf(this.#edits) > MOST_BYTES) this.#mergeOlderEdits();
    this.#onChange?.();
  }

  #replay(edits: readonly string[]): void {
    this.#apply('wipe');
    this.#edits = [];
    for (const edit of edits) this.#apply(edit);
  }

  #apply(edit: string): void {
    const [verb, ...words] = edit.split(' ');
    if (verb === 'wipe') {
      this.#marks.clear();
      this.#pins.clear();
    } else if (verb === 'pin') {
      const [index, ...squares] = words;
      if (squares.length === 0) this.#pins.delete(Number(index));
      else this.#pins.set(Number(index), Slug.parse(squares.join(' '), this.#size));
    } else {
      for (const square of words.map((word) => Square.parse(word, this.#size))) {
        if (verb === 'slug' || verb === 'empty') this.#marks.set(square, verb);
        else this.#marks.delete(square);
      }
    }
    this.#edits.push(edit);
  }

  #mergeOlderEdits(): void {
    const older = [...this.#edits];
    const newer: string[] = [];
    while (bytesOf(newer) < MOST_BYTES / 2) newer.unshift(older.pop()!);
    this.#replay(older);
    this.#replay([
      ...Array.from(this.#marks, ([square, belief]) => `${belief} ${square.name}`),
      ...Array.from(this.#pins, ([index, slug]) => `pin ${index} ${slug.toString()}`),
      ...newer,
    ]);
  }
}
