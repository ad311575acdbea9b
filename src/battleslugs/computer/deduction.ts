// `FleetSearch` could prove the same, but its tables are too slow to build and read while a key waits.
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Clues } from './deduction-clues.js';
import { BoardSearch } from './deduction-search.js';

/** A dead slug whose five squares are proved. Its head and the order of its chain may not be. */
export interface DeadSlug {
  readonly slug: Slug;
  /** Its place in the history's `shapes` or, if shapes are hidden, in the order of the kills. */
  readonly index: number;
}

/** What holds on every board that gives the answers so far. */
export interface Deduction {
  readonly deadHits: ReadonlySet<Square>;
  /** The other hits, oldest first: each may be on a living slug. */
  readonly openHits: readonly Square[];
  /** Follows the history's `shapes`. Of slugs with one outline, the first are ticked off first. */
  readonly deadShapes: readonly boolean[];
  readonly deadSlugs: readonly DeadSlug[];
}

/** For each hit and shape, while a key waits. */
const QUICK_STEPS = 400_000;
/** For the one question of an audit. */
const THOROUGH_STEPS = 20_000_000;

const latest = new WeakMap<ShotHistory, { position: string; deduction: Deduction }>();

/** Whatever cannot be proved in so many steps is left open, as is all if no board fits. */
export function deduceWithin(history: ShotHistory, steps: number): Deduction {
  const hits = history.squares.filter((square) => history.resultAt(square) !== 'miss');
  const shapes = history.shapes ?? [];
  const search = history.kills > 0 ? new BoardSearch(new Clues(history), steps) : undefined;
  const first = search?.find();
  if (!search || !first) {
    return {
      deadHits: new Set(),
      openHits: hits,
      deadShapes: shapes.map(() => false),
      deadSlugs: [],
    };
  }

  // One board clears every hit and slug that is alive on it, which saves asking about each.
  let alive = first;
  const isRefuted = (found: typeof first | undefined): boolean => {
    if (found) alive = { hits: alive.hits | found.hits, slugs: alive.slugs | found.slugs };
    return !found;
  };
  const deadHits = new Set(
    hits.filter((_square, at) => !(alive.hits & (1 << at)) && isRefuted(search.findWounded(at))),
  );
  const deadShapes = shapes.map(
    (_shape, at) => !(alive.slugs & (1 << at)) && isRefuted(search.find(1 << at)),
  );
  return {
    deadHits,
    openHits: hits.filter((square) => !deadHits.has(square)),
    deadShapes,
    deadSlugs: [],
  };
}

/** Works out each position once, however often it is drawn. */
export function deduce(history: ShotHistory): Deduction {
  // A history only grows, and a remote player's shapes arrive after it is made.
  const position = `${history.count} ${history.shapes?.length ?? 0}`;
  let known = latest.get(history);
  if (known?.position !== position) {
    known = { position, deduction: deduceWithin(history, QUICK_STEPS) };
    latest.set(history, known);
  }
  return known.deduction;
}

/** True only if it is proved that no board gives these answers. */
export function isImpossible(history: ShotHistory): boolean {
  return !new BoardSearch(new Clues(history), THOROUGH_STEPS).find();
}
