import { SquareError } from '../../core/battleslugs/errors.js';
import { STEPS } from '../../core/battleslugs/shape.js';
import { columnNames, Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { Point } from '../../core/point.js';
import { confirms, type Key } from '../../terminal/keys.js';

const ARROWS: Readonly<Record<string, Point>> = {
  up: STEPS.N,
  down: STEPS.S,
  left: STEPS.W,
  right: STEPS.E,
};
const LONGEST_TYPED = 8;

function tryParse(text: string, size: number): Square | undefined {
  try {
    return Square.parse(text, size);
  } catch (error) {
    if (error instanceof SquareError) return undefined;
    throw error;
  }
}

/** A cursor on a board, steered by arrows, a typed square or the mouse. */
export class Aim {
  #square: Square;
  #typed = '';

  constructor({ size }: Variant) {
    const middle = Math.floor((size - 1) / 2);
    this.#square = Square.at(new Point(middle, middle), size);
  }

  get square(): Square {
    return this.#square;
  }

  /** What is being typed, while it is not yet a square. */
  get unfinished(): string {
    return tryParse(this.#typed, this.#square.size) ? '' : this.#typed;
  }

  moveTo(square: Square): void {
    this.#square = square;
    this.#typed = '';
  }

  /** Keeps what was typed, so that `B1` can still become `B10`. */
  nudgeTo(square: Square): void {
    this.#square = square;
  }

  /**
   * Returns true if the key says to act on the square. `underMouse` is the square that the mouse
   * is on. Acting on a mistyped square throws, so that `A13` never fires at A1.
   */
  steer(key: Key, underMouse: Square | undefined): boolean {
    const step = ARROWS[key.name];
    if (key.at) {
      if (underMouse) this.moveTo(underMouse);
      return underMouse !== undefined && confirms(key);
    }
    // The space in `B 7` is part of the square.
    if (confirms(key) && !(key.name === 'space' && this.unfinished)) {
      this.settle();
      return true;
    }
    if (step) this.moveTo(Square.nearest(this.#square.plus(step), this.#square.size));
    else if (key.name === 'escape') this.#typed = '';
    else if (key.name === 'backspace') this.#retype(this.#typed.slice(0, -1));
    else if (key.text) this.#type(key.text.toUpperCase());
    return false;
  }

  /** The square to act on. It throws if what was typed is no square. */
  settle(): Square {
    const typed = this.#typed;
    this.#typed = '';
    if (typed) Square.parse(typed, this.#square.size);
    return this.#square;
  }

  /** Pasted text is one whole square, or it is refused. */
  paste(text: string): void {
    this.moveTo(Square.parse(text, this.#square.size));
  }

  #type(character: string): void {
    const startsAfresh = /[A-Z]/.test(character)
      ? /[A-Z]/.test(this.#typed)
      : /^\d.*[A-Z]/.test(this.#typed);
    this.#retype(startsAfresh ? character : (this.#typed + character).slice(0, LONGEST_TYPED));
  }

  /** Half a square moves the cursor to that column or row. */
  #retype(typed: string): void {
    this.#typed = typed;
    const { x, y, size } = this.#square;
    const guesses = [typed, `${typed}${y + 1}`, `${columnNames(size)[x]!}${typed}`];
    this.#square = guesses.map((guess) => tryParse(guess, size)).find(Boolean) ?? this.#square;
  }
}
