import { requireEach, requireInstance } from '../arguments.js';
import { ArgumentError } from '../errors.js';
import { showInConsole } from '../inspection.js';
import { OverlapError, SlugError } from './errors.js';
import type { MatchRecord } from './match.js';
import type { Seat } from './seats.js';
import { ShotLog, type ShotHistory, type ShotResult } from './shots.js';
import { requireSlug, type Slug } from './slug.js';
import type { Square } from './square.js';
import { Variant } from './variant.js';

/**
 * The overlap rule: no two slugs may share a square, though they may touch. Returns the error for
 * the first of `others` that `slug` overlaps. `Placement.lay` and the `Board` constructor throw it.
 */
export function overlapOf(slug: Slug, others: readonly Slug[]): OverlapError | undefined {
  for (const [at, other] of others.entries()) {
    const shared = slug.sharedWith(other);
    if (shared) return new OverlapError(`That would overlap slug ${at + 1} at ${shared.name}.`);
  }
  return undefined;
}

/**
 * One player's secret: slugs that answer shots. A board never changes. The shots fired at it are
 * kept in a `ShotLog`, which both players may see.
 */
export class Board {
  /** @multiplicity 3..5 */
  readonly #slugs: readonly Slug[];

  static {
    showInConsole(this.prototype, ({ slugs }) => ({ slugs }));
  }

  /** Refuses the wrong number of slugs, and slugs that overlap. */
  constructor(slugs: readonly Slug[], variant: Variant) {
    requireInstance('variant', variant, Variant);
    const { size, slugCount } = variant;
    requireEach('slugs', slugs, (argument, slug) => requireSlug(argument, slug, size));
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

  /**
   * Answers a shot, given the earlier shots at this board. Hitting a slug's last living segment is
   * a kill.
   */
  answer(square: Square, earlier: ShotHistory): ShotResult {
    const slug = this.#slugs.find((candidate) => candidate.covers(square));
    if (!(earlier instanceof ShotLog) || earlier.variant.size !== square.size) {
      throw new ArgumentError('earlier', `the ShotHistory of a board of size ${square.size}`);
    }
    if (!slug) return 'miss';
    return slug.squares.every((part) => part === square || earlier.resultAt(part)) ? 'kill' : 'hit';
  }
}

/**
 * Detects cheating: replays the shots fired at `owner` against their board, and describes the first
 * answer that differs from the one recorded.
 */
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
