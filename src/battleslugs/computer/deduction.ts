// Works out what one player's shots and answers prove: which hits, shapes and slugs are dead. Each
// claim is proved by contradiction: a search finds no fleet (a place for every slug) that gives the
// same answers and makes the claim false.
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Evidence, firstOf, sizeOf, type FootprintGroup } from './evidence.js';
import { FleetSearch, largestFirst } from './fleet-search.js';
import type { Footprint, ShapeFamily } from './footprints.js';
import { OutOfStepsError, StepLimit } from './hit-cover.js';
import { provedChain, type ProvedChain } from './proved-chain.js';

/** A dead slug whose five squares are proved, with as much of its chain as is proved too. */
export interface DeadSlug extends ProvedChain {
  readonly squares: readonly Square[];
  /**
   * Its place in the history's `shapes` or, if shapes are hidden, in the order of the kills. It is
   * undefined if two shapes share its outline, as no answer can tell which of them it is.
   */
  readonly index: number | undefined;
}

/** Shapes that share an outline, of which at least `deadCount` are dead, but not provably all. */
export interface LookAlikes {
  readonly indices: readonly number[];
  readonly deadCount: number;
}

/** What holds on every board that gives the answers so far. */
export interface Deduction {
  readonly deadHits: ReadonlySet<Square>;
  /** The other hits, oldest first: each may be on a living slug. */
  readonly openHits: readonly Square[];
  /** One flag for each open shape. Shapes that share an outline are proved dead only all at once. */
  readonly deadShapes: readonly boolean[];
  readonly partlyDead: readonly LookAlikes[];
  /** In the order of their kills. */
  readonly deadSlugs: readonly DeadSlug[];
}

/** The step limit for each claim made while drawing a screen. It is low, to keep keys quick. */
const QUICK_STEPS = 500_000;
/** The step limit for deciding whether any board at all gives the answers. */
const THOROUGH_STEPS = 100_000_000;

/** `none` is a proof that there is no fleet. `unknown` means that the steps ran out. */
function search(
  evidence: Evidence,
  groups: readonly FootprintGroup[],
  steps: number,
): Footprint[] | 'none' | 'unknown' {
  try {
    return new FleetSearch(evidence, groups, new StepLimit(steps)).find() ?? 'none';
  } catch (error) {
    if (error instanceof OutOfStepsError) return 'unknown';
    throw error;
  }
}

/** Lets at most `count` slugs use a group. It keeps the last ones, as searches take the first. */
function limitedTo(count: number, group: FootprintGroup): FootprintGroup {
  let { slugs } = group;
  while (sizeOf(slugs) > count) slugs ^= firstOf(slugs);
  return { ...group, slugs };
}

/** Proves claims about dead slugs. Each candidate for a dead slug is a group of one footprint. */
class Prover {
  /** The dead slugs that every fleet has, in the order of their kills. */
  readonly certain: FootprintGroup[] = [];
  readonly #evidence: Evidence;
  readonly #steps: number;
  readonly #isImpossible: boolean;
  /** The dead slugs of each fleet found so far, which may refute a later claim without a search. */
  readonly #examples: FootprintGroup[][] = [];
  /** The groups not yet ruled out. They are sorted once, so that each search has little to sort. */
  #groups: readonly FootprintGroup[];

  constructor(evidence: Evidence, steps: number) {
    this.#evidence = evidence;
    this.#steps = steps;
    this.#groups = largestFirst(evidence.groups);
    this.#isImpossible = this.#isRefuted(this.#groups);
    for (const dead of this.#examples[0]?.toSorted((a, b) => a.hits - b.hits) ?? []) {
      if (!this.provesMoreThan(0, (group) => group === dead)) continue;
      this.certain.push(dead);
      this.#groups = this.#groups.filter((group) => group === dead || !(group.hits & dead.hits));
    }
  }

  /** Whether, in every fleet, more than `count` of the dead slugs pass a test. */
  provesMoreThan(count: number, test: (dead: FootprintGroup) => boolean): boolean {
    const holdsFor = (dead: FootprintGroup[]): boolean => dead.filter(test).length > count;
    if (this.#isImpossible || !this.#examples.every(holdsFor)) return false;
    if (holdsFor(this.certain)) return true;
    const { kills } = this.#evidence;
    const allowed = this.#groups
      .map((group) => (group.hits & kills && test(group) ? limitedTo(count, group) : group))
      .filter(({ slugs }) => slugs !== 0);
    return this.#isRefuted(allowed);
  }

  /** Whether it is proved that no fleet can be made from these groups. */
  #isRefuted(allowed: readonly FootprintGroup[]): boolean {
    const { groups, kills } = this.#evidence;
    const fleet = search(this.#evidence, allowed, this.#steps);
    if (typeof fleet === 'string') return fleet === 'none';
    this.#examples.push(
      groups.filter(({ hits, footprints }) => hits & kills && fleet.includes(footprints[0]!)),
    );
    return false;
  }
}

/** Claims only what it can prove within `steps`, and nothing if no board fits the answers. */
export function deduceWithin(history: ShotHistory, steps: number): Deduction {
  const hits = history.squares.filter((square) => history.resultAt(square) !== 'miss');
  const shapes = history.shapes ?? [];
  if (history.kills === 0) {
    const deadShapes = shapes.map(() => false);
    return { deadHits: new Set(), openHits: hits, deadShapes, partlyDead: [], deadSlugs: [] };
  }
  const evidence = new Evidence(history);
  const { table, kills } = evidence;
  const prover = new Prover(evidence, steps);
  const familyOf = ({ footprints }: FootprintGroup): ShapeFamily =>
    table.families[table.familyIds[footprints[0]!]!]!;
  const families = shapes.map((shape) => table.familyOf(shape));

  const deadHits = new Set(
    hits.filter((_hit, at) => prover.provesMoreThan(0, (dead) => (dead.hits & (1 << at)) !== 0)),
  );
  const indicesOf = (family: ShapeFamily): number[] =>
    [...families.keys()].filter((at) => families[at] === family);
  const groups = Array.from(new Set(families), (family) => {
    const indices = indicesOf(family);
    const proofs = indices.filter((_index, count) =>
      prover.provesMoreThan(count, (dead) => familyOf(dead) === family),
    );
    return { indices, deadCount: proofs.length };
  });
  const deadShapes = shapes.map((_shape, at) =>
    groups.some(({ indices, deadCount }) => indices.includes(at) && deadCount === indices.length),
  );
  const partlyDead = groups.filter(
    ({ indices, deadCount }) => deadCount > 0 && deadCount < indices.length,
  );
  const deadSlugs = prover.certain.map((dead) => {
    const earlierKills = sizeOf(kills & ((dead.hits & kills) - 1));
    const [first, second] = history.shapes ? indicesOf(familyOf(dead)) : [earlierKills];
    const squares = evidence.squaresOf(dead.hits);
    const index = second === undefined ? first : undefined;
    return { squares, index, ...provedChain(squares, history.shapes) };
  });
  const openHits = hits.filter((hit) => !deadHits.has(hit));
  return { deadHits, openHits, deadShapes, partlyDead, deadSlugs };
}

const latest = new WeakMap<ShotHistory, { position: string; deduction: Deduction }>();

/** Caches the result until the next shot, because a screen asks for it on every frame. */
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
  const evidence = new Evidence(history);
  return search(evidence, evidence.groups, THOROUGH_STEPS) === 'none';
}
