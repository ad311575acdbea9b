import { OverlapError, SlugError } from './errors.js';
import { SLUG_COUNT } from './shape.js';
import type { ShotHistory } from './shot-log.js';
import type { ShotResult } from './shot.js';
import type { Slug } from './slug.js';
import type { Square } from './square.js';

/** Why a slug cannot join others, if it cannot. */
export function overlapOf(slug: Slug, others: readonly Slug[]): OverlapError | undefined {
  for (const [at, other] of others.entries()) {
    const shared = slug.sharedWith(other);
    if (shared) return new OverlapError(`That would overlap slug ${at + 1} at ${shared.name}.`);
  }
  return undefined;
}

/** One player's secret: five slugs that answer shots. The salt on it is in the public record. */
export class Board {
  readonly #slugs: readonly Slug[];

  constructor(slugs: readonly Slug[]) {
    if (slugs.length !== SLUG_COUNT) {
      throw new SlugError(`A board has ${SLUG_COUNT} slugs, not ${slugs.length}.`);
    }
    for (const [at, slug] of slugs.entries()) {
      const overlap = overlapOf(slug, slugs.slice(0, at));
      if (overlap) throw overlap;
    }
    this.#slugs = Object.freeze([...slugs]);
  }

  get slugs(): readonly Slug[] {
    return this.#slugs;
  }

  /** The true answer to a shot, given the shots that this board has had already. */
  answer(square: Square, earlier: ShotHistory): ShotResult {
    const slug = this.#slugs.find((candidate) => candidate.covers(square));
    if (!slug) return 'miss';
    return slug.squares.every((part) => part === square || earlier.resultAt(part)) ? 'kill' : 'hit';
  }
}
