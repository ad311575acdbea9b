import { OverlapError, SlugError } from './errors.js';
import type { MatchRecord } from './match.js';
import type { Seat } from './seats.js';
import { ShotLog, type ShotHistory, type ShotResult } from './shots.js';
import type { Slug } from './slug.js';
import type { Square } from './square.js';
import type { Variant } from './variant.js';

/** Why a slug cannot join others, if it cannot. */
export function overlapOf(slug: Slug, others: readonly Slug[]): OverlapError | undefined {
  for (const [at, other] of others.entries()) {
    const shared = slug.sharedWith(other);
    if (shared) return new OverlapError(`That would overlap slug ${at + 1} at ${shared.name}.`);
  }
  return undefined;
}

/** One player's secret: slugs that answer shots. The shots are in the public record. */
export class Board {
  /** @multiplicity 3..5 */
  readonly #slugs: readonly Slug[];

  constructor(slugs: readonly Slug[], { slugCount }: Variant) {
    if (slugs.length !== slugCount) {
      throw new SlugError(`A board has ${slugCount} slugs, not ${slugs.length}.`);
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

/** Holds one player's answers against their board, and describes the first false one. */
export function firstFalseAnswer(
  match: MatchRecord,
  owner: Seat,
  board: Board,
): string | undefined {
  const earlier = new ShotLog(match.variant);
  for (const [at, { seat, square, result }] of match.moves.entries()) {
    if (seat === owner) continue;
    const truth = board.answer(square, earlier);
    if (truth !== result) {
      return `${match.names[owner]} answered "${result}" at ${square.name} (shot ${at + 1}), but it was a ${truth}.`;
    }
    earlier.add(square, result);
  }
  return undefined;
}
