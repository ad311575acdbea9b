import { SquareError } from '../../core/battleslugs/errors.js';
import { STEPS, type Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { columnNames, Square } from '../../core/battleslugs/square.js';
import { Point } from '../../core/point.js';
import { keysOf, OTHER_KEYS, type KeyBinding } from '../../terminal/key-table.js';
import { confirms, type Key } from '../../terminal/keys.js';

const ARROWS: Readonly<Record<string, Point>> = {
  up: STEPS.N,
  down: STEPS.S,
  left: STEPS.W,
  right: STEPS.E,
};

const LONGEST_TYPED = 8;
const SPELLS_SQUARE = /^[a-l\d]$/;

/** Finds what is drawn at a place on the screen, if anything is. */
export type Locate<T> = (place: Point) => T | undefined;

/** What a click was on, or undefined if the mouse was on anything else while the button was down. */
export function clickedOn<T>({ name, at, drag }: Key, locate: Locate<T>): T | undefined {
  const thing = at && locate(at);
  const path = drag && name !== 'hover' ? drag.path : [];
  return path.every((place) => locate(place) === thing) ? thing : undefined;
}

function tryParse(text: string, size: number): Square | undefined {
  try {
    return Square.parse(text, size);
  } catch (error) {
    if (error instanceof SquareError) return undefined;
    throw error;
  }
}

/** A cursor on a board, steered by arrows, a typed square or the mouse. It can carry a shape. */
export class Aim {
  #square: Square;
  #typed = '';

  constructor(size: number) {
    const middle = Math.floor((size - 1) / 2);
    this.#square = Square.at(new Point(middle, middle), size);
  }

  get square(): Square {
    return this.#square;
  }

  /** What is being typed, while it is not yet a square. */
  get unfinished(): string {
    return this.#typed && (tryParse(this.#typed, this.#square.size) ? '' : this.#typed);
  }

  /** A shape with its head on the cursor, or as near to it as the edges allow. */
  carry(shape: Shape): Slug {
    return Slug.near(shape, this.#square);
  }

  moveTo(square: Square): void {
    this.#square = square;
    this.#typed = '';
  }

  /**
   * Follows a key, and returns true if the key says to act on the square. Acting on a mistyped
   * square throws, so that `A13` never fires at A1. `carried` is the shape on the cursor, if any.
   */
  steer(key: Key, squareAt: Locate<Square>, carried?: Shape): boolean {
    const step = ARROWS[key.name];
    // An arrow moves the shape from where it is drawn, which an edge may have pushed off the cursor.
    if (step && carried) this.#square = this.carry(carried).head;
    if (key.at) {
      const square = clickedOn(key, squareAt);
      if (square) this.moveTo(square);
      return square !== undefined && key.name !== 'hover';
    }
    // The space in `B 7` is part of the square.
    if (confirms(key) && !(key.name === 'space' && this.unfinished)) {
      try {
        this.settle();
      } finally {
        this.#typed = '';
      }
      return true;
    }
    if (step) this.moveTo(Square.nearest(this.#square.plus(step), this.#square.size));
    else if (key.pasted !== undefined) this.moveTo(Square.parse(key.pasted, this.#square.size));
    else if (key.name === 'backspace') this.#retype(this.#typed.slice(0, -1));
    else if (key.text) this.#type(key.text.toUpperCase());
    return false;
  }

  /** The square to act on. It throws if what was typed is no square. */
  settle(): Square {
    if (this.#typed) Square.parse(this.#typed, this.#square.size);
    this.#typed = '';
    return this.#square;
  }

  /** The row of a key table that drops a half-typed square. It must come before any other Esc. */
  get cancelKey(): KeyBinding {
    return { label: 'Esc', isOff: !this.unfinished, run: () => this.moveTo(this.#square) };
  }

  #type(character: string): void {
    const startsAfresh = /[A-Z]/.test(character)
      ? /[A-Z]/.test(this.#typed)
      : /^\d.*[A-Z]/.test(this.#typed);
    this.#retype(startsAfresh ? character : (this.#typed + character).slice(0, LONGEST_TYPED));
  }

  /** A letter alone moves the cursor to that column, and a number alone to that row. */
  #retype(typed: string): void {
    this.#typed = typed;
    const { x, y, size } = this.#square;
    const guesses = [typed, `${typed}${y + 1}`, `${columnNames(size)[x]!}${typed}`];
    this.#square = guesses.map((guess) => tryParse(guess, size)).find(Boolean) ?? this.#square;
  }
}

/** Returns a board's bindings. One that would break the typing of a square is a bug, so it throws. */
export function leavingSquaresFree(bindings: KeyBinding[]): KeyBinding[] {
  const taken = bindings.flatMap(keysOf).find((name) => SPELLS_SQUARE.test(name));
  if (taken) throw new Error(`A board cannot bind "${taken}": A-L and the digits spell a square.`);
  return bindings;
}

/** The keys that move the cursor, and those that act on its square, for a row of a key table. */
export const MOVE_KEYS = { label: '←↑↓→', keys: [OTHER_KEYS, 'paste'] } as const;
export const ACT_KEYS = { label: 'Enter', keys: ['return', 'space', 'click'] } as const;
