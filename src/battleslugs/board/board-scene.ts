import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { deduce } from '../computer/deduction.js';
import type { Tip } from '../computer/tip.js';
import { GridScene } from './drawing/grid-scene.js';
import type { Figure, SegmentState } from './drawing/symbols.js';

type StateOf = (square: Square) => SegmentState;

/** How each segment of a slug has fared under some shots, head first. */
export function statesOf({ squares }: Slug, incoming: ShotHistory | undefined): SegmentState[] {
  const wound = squares.every((square) => incoming?.resultAt(square)) ? 'dead' : 'salted';
  return squares.map((square) => (incoming?.resultAt(square) ? wound : 'alive'));
}

/**
 * A board's slugs, each at the index of the colour that it had for the player who fired at them.
 * Open shapes are coloured as they were dealt. Hidden ones can only be coloured as they are killed.
 */
export function asSeenBy(shots: ShotHistory, slugs: readonly Slug[]): readonly Slug[] {
  if (shots.shapes) return slugs;
  const killed = shots.squares
    .filter((square) => shots.resultAt(square) === 'kill')
    .flatMap((square) => slugs.filter((slug) => slug.covers(square)));
  return [...new Set([...killed, ...slugs])];
}

/** A picture of one board, built up from its shots, slugs and tips. */
export class BoardScene extends GridScene {
  protected override readonly hasRightEdge = true;
  readonly #squares: readonly Square[];

  constructor({ size, squares }: Variant) {
    super({ width: size, height: size });
    this.#squares = squares;
  }

  /** Marks each shot with the answer that it was given. */
  shots(history: ShotHistory): this {
    for (const square of history.squares) this.mark(square, history.resultAt(square)!);
    return this;
  }

  /**
   * Marks each shot, and shows the hits and whole slugs that the answers prove to be dead. Those
   * take their colours from `uncovered`, if the board's slugs are also shown at other times.
   */
  known(history: ShotHistory, uncovered: readonly Slug[] = []): this {
    const { deadHits, deadSlugs } = deduce(history);
    for (const square of deadHits) {
      if (history.resultAt(square) === 'hit') this.mark(square, 'deadHit');
    }
    for (const { squares, head, links, index } of deadSlugs) {
      const trueIndex = uncovered.findIndex((slug) => slug.covers(squares[0]!));
      const look = {
        kind: 'real',
        state: 'dead',
        index: trueIndex < 0 ? index : trueIndex,
      } as const;
      for (const at of squares) this.segment(at, { ...look, place: at === head ? 0 : 1 });
      for (const [from, to] of links) this.link(from, to, look);
    }
    return this.shots(history);
  }

  slugs(slugs: readonly Slug[], incoming?: ShotHistory): this {
    for (const [index, slug] of slugs.entries())
      this.figure({ kind: 'real', index, squares: slug.squares, states: statesOf(slug, incoming) });
    return this;
  }

  /** The shape in hand, with a warning on each square where it cannot lie. */
  held(slug: Slug, index: number, clashes: (square: Square) => boolean): this {
    return this.#slug('held', slug, index, (square) => (clashes(square) ? 'clashing' : 'alive'));
  }

  /** A shape that the player has pinned as a guess, with the same warnings. */
  pinned(slug: Slug, index: number, clashes: (square: Square) => boolean): this {
    return this.#slug('pinned', slug, index, (square) => (clashes(square) ? 'clashing' : 'alive'));
  }

  /** Tints each square by its chance of a hit, relative to the best square's chance. */
  tip(tip: Tip): this {
    for (const square of this.#squares) {
      const chance = tip.unfired.includes(square) ? tip.chanceAt(square) : 0;
      if (chance > 0) this.heat(square, chance / tip.bestChance);
      else this.chill(square);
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
    return this.frame(square, 'aim');
  }

  #slug(kind: Figure['kind'], slug: Slug, index: Figure['index'], stateOf: StateOf): this {
    return this.figure({ kind, index, squares: slug.squares, states: slug.squares.map(stateOf) });
  }
}
