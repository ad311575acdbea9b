import { requireEach, requireInstance } from '../arguments.js';
import { ArgumentError } from '../errors.js';
import { showInConsole } from '../inspection.js';
import { requireRandom, type Random } from '../random.js';
import { plural } from '../text.js';
import { Board, overlapOf } from './board.js';
import { OutOfOrderError, SlugError } from './errors.js';
import { requireShape, type Shape } from './shape.js';
import { requireSlug, Slug } from './slug.js';
import { requireSquare, type Square } from './square.js';
import { Variant } from './variant.js';

/**
 * One player placing the shapes that they were dealt, one at a time and in order. Confirming turns
 * the placed slugs into a `Board`. An action that is refused throws a `RuleError` and changes
 * nothing.
 */
export class Placement {
  readonly variant: Variant;
  /** @multiplicity 3..5 */
  readonly #shapes: Shape[];
  /** @multiplicity 0..5 */
  readonly #slugs: Slug[] = [];
  readonly #onChange: () => void;
  #board: Board | undefined;

  static {
    showInConsole(this.prototype, ({ shapes, slugs, board }) => ({
      shapes,
      slugs,
      isConfirmed: board !== undefined,
    }));
  }

  /** `onChange` is called once after each action that succeeds. */
  constructor(
    deal: readonly Shape[],
    variant: Variant,
    onChange: () => void = (): void => undefined,
  ) {
    requireEach('deal', deal, requireShape);
    requireInstance('variant', variant, Variant);
    if (typeof onChange !== 'function') throw new ArgumentError('onChange', 'a function');
    if (deal.length !== variant.slugCount) {
      throw new SlugError(`A deal has ${variant.slugCount} slugs, not ${deal.length}.`);
    }
    this.variant = variant;
    this.#shapes = [...deal];
    this.#onChange = onChange;
  }

  /** The shapes that were dealt, each in its current rotation. */
  get shapes(): readonly Shape[] {
    return [...this.#shapes];
  }

  get slugs(): readonly Slug[] {
    return [...this.#slugs];
  }

  /** The shape to place next, or undefined when all are placed. */
  get current(): Shape | undefined {
    return this.#shapes[this.#slugs.length];
  }

  /** Whether the slugs already placed leave no room for the next shape, in any rotation. */
  get isBlocked(): boolean {
    return this.current !== undefined && this.#legalSlugs(this.current).length === 0;
  }

  /** The finished board, once confirmed. */
  get board(): Board | undefined {
    return this.#board;
  }

  /** Turns the next shape a quarter turn clockwise. */
  rotate(): void {
    this.#shapes[this.#slugs.length] = this.#requireCurrent().rotated();
    this.#onChange();
  }

  /** Places the next shape, in its current rotation, with its head on this square. */
  place(head: Square): void {
    requireSquare('head', head, this.variant.size);
    this.lay(new Slug(this.#requireCurrent(), head));
  }

  /**
   * Places a slug. It is refused if it overlaps another, or is not a rotation of the next shape.
   */
  lay(slug: Slug): void {
    requireSlug('slug', slug, this.variant.size);
    if (!slug.shape.isRotationOf(this.#requireCurrent())) {
      throw new SlugError(`Slug ${this.#slugs.length + 1} is not the shape that was dealt.`);
    }
    const overlap = overlapOf(slug, this.#slugs);
    if (overlap) throw overlap;
    this.#put(slug);
    this.#onChange();
  }

  /**
   * Places all the remaining shapes at random. If the slugs already placed leave no room for them,
   * those are taken back, latest first, and placed at random too.
   */
  scatter(random: Random): void {
    requireRandom(random, 'below');
    this.#requireCurrent();
    while (!this.#scatterRest(random)) this.#slugs.pop();
    this.#onChange();
  }

  /** Takes back the last slug placed, and returns it. */
  undo(): Slug {
    this.#requireUnconfirmed();
    const slug = this.#slugs.pop();
    if (!slug) throw new OutOfOrderError('There is no slug to take back.');
    this.#onChange();
    return slug;
  }

  /** Makes the board, once every slug is placed. Nothing can be changed afterwards. */
  confirm(): void {
    this.#requireUnconfirmed();
    const unplaced = this.variant.slugCount - this.#slugs.length;
    if (unplaced > 0) throw new OutOfOrderError(`Not yet: ${plural(unplaced, 'slug')} to place.`);
    this.#board = new Board(this.#slugs, this.variant);
    this.#onChange();
  }

  /** Every slug of this shape, in any rotation, that would be legal now. */
  #legalSlugs(shape: Shape): Slug[] {
    return shape
      .rotations()
      .flatMap((turned) => Slug.freeSpots(turned, this.#slugs, this.variant.size));
  }

  /**
   * A backtracking search, which tries the legal positions of each remaining shape in random order.
   * Returns false, with no slug added, only if the shapes cannot all be placed.
   */
  #scatterRest(random: Random): boolean {
    if (!this.current) return true;
    const candidates = this.#legalSlugs(this.current);
    while (candidates.length > 0) {
      this.#put(candidates.splice(random.below(candidates.length), 1)[0]!);
      if (this.#scatterRest(random)) return true;
      this.#slugs.pop();
    }
    return false;
  }

  #put(slug: Slug): void {
    this.#shapes[this.#slugs.length] = slug.shape;
    this.#slugs.push(slug);
  }

  #requireUnconfirmed(): void {
    if (this.#board) throw new OutOfOrderError('The board is already confirmed.');
  }

  #requireCurrent(): Shape {
    const shape = this.current;
    if (!shape) {
      throw new OutOfOrderError('Every slug is already down.');
    }
    return shape;
  }
}
