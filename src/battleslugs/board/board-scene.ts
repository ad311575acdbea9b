import type { Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { deduce } from '../computer/deduction.js';
import type { Tip } from '../computer/tip.js';
import type { Segment } from './drawing/brush.js';
import { skinOfSlug } from './drawing/palette.js';
import { Scene } from './drawing/scene.js';

/** Adds an effect to the board that one player fires at. */
export type Decorate = (scene: BoardScene, shooter: Seat) => void;

export function isDead({ squares }: Slug, incoming: ShotHistory | undefined): boolean {
  return squares.every((square) => incoming?.resultAt(square));
}

/** A board, built up from the things of the game. */
export class BoardScene extends Scene {
  readonly #squares: readonly Square[];

  constructor({ size, squares }: Variant) {
    super({ width: size, height: size });
    this.#squares = squares;
  }

  /** The answers as they were given. */
  shots(history: ShotHistory, dead: ReadonlySet<Square> = new Set()): this {
    for (const square of history.squares) {
      const result = history.resultAt(square)!;
      this.mark(square, result === 'hit' && dead.has(square) ? 'spent' : result);
    }
    return this;
  }

  /** The answers, with the hits greyed out that they prove to be on dead slugs. */
  known(history: ShotHistory): this {
    return this.shots(history, deduce(history).deadHits);
  }

  slugs(slugs: readonly Slug[], incoming?: ShotHistory): this {
    for (const [index, slug] of slugs.entries()) {
      const wound = isDead(slug, incoming) ? 'dead' : 'salted';
      this.#slug(slug, index, (square) => (incoming?.resultAt(square) ? wound : 'alive'));
    }
    return this;
  }

  /** The shape in hand, with a warning on each square where it cannot lie. */
  held(slug: Slug, index: number, clashes: (square: Square) => boolean): this {
    for (const square of slug.squares) this.light(square);
    for (const square of slug.squares.slice(1)) this.frame(square, 'ghost');
    return this.pinned(slug, index, clashes);
  }

  /** A shape that the player has pinned as a guess. */
  pinned(slug: Slug, index: number, clashes: (square: Square) => boolean): this {
    return this.#slug(slug, index, (square) => (clashes(square) ? 'clashing' : 'alive'));
  }

  /** Tints each square by its chance against the best. One with no chance stays grass. */
  tip(tip: Tip): this {
    for (const square of this.#squares) {
      if (tip.chanceAt(square) > 0) this.heat(square, tip.chanceAt(square) / tip.bestChance);
    }
    return this;
  }

  sparks(centre: Square, radius: number): this {
    for (const square of this.#squares) {
      const distance = Math.round(Math.sqrt(square.squaredDistanceTo(centre)));
      if (distance === radius) this.mark(square, 'spark');
    }
    return this;
  }

  aim(square: Square): this {
    return this.light(square).frame(square, 'aim');
  }

  #slug({ squares }: Slug, index: number, stateOf: (square: Square) => Segment['state']): this {
    const segments = squares.map((at) => ({ at, state: stateOf(at) }));
    return this.creature({ segments, skin: skinOfSlug(index) });
  }
}
