// The chance of a slug on each square of a board laid by chance, given the answers. The slugs of
// such a board are laid in the order of the deal, each on any place still free. So the probability
// of a fleet (a footprint for each slug) is the product of one over each slug's free places.
// A few fleets are enumerated exactly, depth first. For many, this file gives a prior to sample.
import type { Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import {
  sizeOf,
  without,
  type Evidence,
  type FootprintGroup,
  type HitSet,
  type SlugSet,
} from './evidence.js';
import { perSquare, type FootprintTable, type ShapeFamily } from './footprints.js';
import { HitCover } from './hit-cover.js';
import { PositionPrior, SpacingPrior, type Prior } from './prior.js';

/** The most fleets to enumerate. It is low because the free places are recounted at every step. */
const MOST_FLEETS = 10_000;

function freePlaces({ footprints }: ShapeFamily, taken: Int32Array, table: FootprintTable): number {
  let free = 0;
  for (const footprint of footprints) if (table.sum(footprint, taken) === 0) free += 1;
  return free;
}

/**
 * A prior for sampling such a board. A place is likelier the fewer places it leaves for later
 * slugs. With open shapes this is approximated pair by pair; with hidden shapes it is ignored.
 */
export function scatterPrior(
  { table, variant, groups }: Evidence,
  deal: readonly Shape[] = [],
): Prior {
  const position = new PositionPrior(variant.squares, () => 0);
  const families = deal.map((shape) => table.familyOf(shape));
  const taken = perSquare(table);
  for (const [at, family] of families.entries()) {
    for (const { footprints, slugs } of groups) {
      if (table.familyIds[footprints[0]!] !== family.id) continue;
      for (const footprint of footprints) {
        table.add(footprint, taken.fill(0), 1);
        for (const later of families.slice(at + 1)) {
          const gain = later.footprints.length / freePlaces(later, taken, table);
          // Two slugs of one family share their footprints, so each brings half of the effect.
          position.weights[footprint]! *= sizeOf(slugs) > 1 ? Math.sqrt(gain) : gain;
        }
      }
    }
  }
  const normalisers = Array<number>(variant.slugCount).fill(1);
  return { weight: 1, position, spacing: new SpacingPrior(variant.size, true), normalisers };
}

/** Whether so many fleets can be enumerated within the time that a tip may take. */
export function canEnumerate({ variant, shapes }: ShotHistory, fleetCount: number): boolean {
  // Three open shapes are always quick enough, as only the first two slugs need a count.
  if (shapes) return shapes.length <= 3 || fleetCount <= MOST_FLEETS;
  // Hidden shapes could have been dealt in any order, and each order is enumerated.
  let orders = 1;
  for (let slug = 2; slug <= variant.slugCount; slug++) orders *= slug;
  return fleetCount * orders <= MOST_FLEETS;
}

/**
 * The chances by square index. `deal` holds the shapes in the order dealt, if they are open.
 * It ignores that a slug is laid again in the rare case that it leaves a later one no room.
 */
export function scatterChances(evidence: Evidence, deal: readonly Shape[] | undefined): number[] {
  const { table, variant, allSlugs, allHits } = evidence;
  const cover = new HitCover(evidence);
  const dealtIds = deal?.map((shape) => table.familyOf(shape).id);
  const taken = perSquare(table);
  const byFootprint = new Float64Array(table.count);

  /** Lays the slugs that are left in every way, and returns the total weight of those fleets. */
  const lay = (
    slugs: SlugSet,
    hits: HitSet,
    groups: readonly FootprintGroup[],
    weight: number,
  ): number => {
    const allowed = groups.filter((group) => cover.allows(group, slugs, hits));
    const dealtId = dealtIds?.[variant.slugCount - sizeOf(slugs)];
    // For each family of look-alike shapes: the relative chance of dealing it and of one free
    // place.
    const weights: number[] = [];
    let total = 0;
    for (const group of allowed) {
      const rest = without(slugs, group);
      for (const footprint of group.footprints) {
        const id = table.familyIds[footprint]!;
        if (id !== (dealtId ?? id)) break;
        if (table.sum(footprint, taken) > 0) continue;
        const family = table.families[id]!;
        let found = weight * (weights[id] ??= family.shapeCount / freePlaces(family, taken, table));
        if (rest !== 0) {
          table.add(footprint, taken, 1);
          found = lay(rest, hits ^ group.hits, allowed, found);
          table.add(footprint, taken, -1);
        }
        byFootprint[footprint]! += found;
        total += found;
      }
    }
    return total;
  };

  const total = lay(allSlugs, allHits, evidence.groups, 1);
  const chances = new Float64Array(taken.length);
  byFootprint.forEach((weight, footprint) => table.add(footprint, chances, weight / total));
  return [...chances];
}
