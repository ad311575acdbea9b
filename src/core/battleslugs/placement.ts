import type { Random } from '../random.js';
import { inWords, plural } from '../text.js';
import { Board, overlapOf } from './board.js';
import { OutOfOrderError, SlugError } from './errors.js';
import type { Shape } from './shape.js';
import { Slug } from './slug.js';
import type { Square } from './square.js';
import type { Variant } from './variant.js';

/** One player laying out their deal, a slug at a time, until they confirm the board. */
export class Placement {
  readonly variant: Variant;
  /** @multiplicity 3..5 */
  readonly #shapes: Shape[];
  /** @multiplicity 0..5 */
  readonly #slugs: Slug[] = [];
  readonly #onChange: () => void;
  #board: Board | undefined;

  /** `onChange` is called once after each action that succeeds. */
  constructor(
    deal: readonly Shape[],
    variant: Variant,
    onChange: () => void = (): void => undefined,
  ) {
    if (deal.length !== variant.slugCount) {
      throw new SlugError(`A deal has ${variant.slugCount} slugs, not ${deal.length}.`);
    }
    this.variant = variant;
    this.#shapes = [...deal];
    this.#onChange = onChange;
  }

  /** The deal, each shape as it is now turned. */
  get shapes(): readonly Shape[] {
    return [...this.#shapes];
  }

  get slugs(): readonly Slug[] {
    return [...this.#slugs];
  }

  /** The shape to place next, until all are down. */
  get current(): Shape | undefined {
    return this.#shapes[this.#slugs.length];
  }

  /** The next shape fits nowhere, at any turn. */
  get isBlocked(): boolean {
    return this.current !== undefined && this.#freeSpots(this.current).length === 0;
  }

  /** The finished board, once confirmed. */
  get board(): Board | undefined {
    return this.#board;
  }

  rotate(): void {
    this.#shapes[this.#slugs.length] = this.#requireCurrent().rotated();
    this.#onChange();
  }

  place(head: Square): void {
    this.lay(new Slug(this.#requireCurrent(), head));
  }

  /** Places the next slug at any quarter turn. */
  lay(slug: Slug): void {
    if (!slug.shape.isRotationOf(this.#requireCurrent())) {
      throw new SlugError(`Slug ${this.#slugs.length + 1} is not the shape that was dealt.`);
    }
    const overlap = overlapOf(slug, this.#slugs);
    if (overlap) throw overlap;
    this.#put(slug);
    this.#onChange();
  }

  /** If the slugs already down leave no room for the rest, the latest are laid afresh too. */
  scatter(random: Random): void {
    this.#requireCurrent();
    while (!this.#scatterRest(random)) this.#slugs.pop();
    this.#onChange();
  }

  /** Takes back the last slug placed, and returns it. */
  undo(): Slug {
    this.#requireOpen();
    const slug = this.#slugs.pop();
    if (!slug) throw new OutOfOrderError('There is no slug to take back.');
    this.#onChange();
    return slug;
  }

  confirm(): void {
    this.#requireOpen();
    const unplaced = this.variant.slugCount - this.#slugs.length;
    if (unplaced > 0) throw new OutOfOrderError(`Not yet: ${plural(unplaced, 'slug')} to place.`);
    this.#board = new Board(this.#slugs, this.variant);
    this.#onChange();
  }

  #freeSpots(shape: Shape): Slug[] {
    return shape
      .rotations()
      .flatMap((turned) => Slug.freeSpots(turned, this.#slugs, this.variant.size));
  }

  /** Tries every way, in a random order, so that it fails only if there is none. */
  #scatterRest(random: Random): boolean {
    if (!this.current) return true;
    const spots = this.#freeSpots(this.current);
    while (spots.length > 0) {
      this.#put(spots.splice(random.below(spots.length), 1)[0]!);
      if (this.#scatterRest(random)) return true;
      this.#slugs.pop();
    }
    return false;
  }

  #put(slug: Slug): void {
    this.#shapes[this.#slugs.length] = slug.shape;
    this.#slugs.push(slug);
  }

  #requireOpen(): void {
    if (this.#board) throw new OutOfOrderError('The board is already confirmed.');
  }

  #requireCurrent(): Shape {
    const shape = this.current;
    if (!shape)
      throw new OutOfOrderError(`All ${inWords(this.variant.slugCount)} slugs are already down.`);
    return shape;
  }
}
