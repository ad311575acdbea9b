import { SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { sizeOf, type Cell, type Clues, type Share, type SlugSet } from './deduction-clues.js';

/** A limit on work. It counts steps and not time, so that one position always gets one answer. */
export class Effort {
  #left = 0;

  allow(steps: number): void {
    this.#left = steps;
  }

  /** False once the limit is passed. */
  spend(steps: number): boolean {
    this.#left -= steps;
    return this.#left >= 0;
  }
}

/** Says whether the living slugs have room among the unfired squares. Out of effort, it says yes. */
export class Packing {
  readonly #clues: Clues;
  readonly #effort: Effort;
  readonly #isFree: Uint8Array;

  constructor(clues: Clues, effort: Effort) {
    this.#clues = clues;
    this.#effort = effort;
    this.#isFree = new Uint8Array(clues.cellCount);
    for (const cell of clues.unfired) this.#isFree[cell] = 1;
  }

  /** `wounded` has a share for each slug that is hit but alive. */
  mayFit(wounded: readonly Share[], unhurt: SlugSet): boolean {
    const tightestFirst = wounded.toSorted((a, b) => a.spots.length - b.spots.length);
    return this.#layWounded(tightestFirst, unhurt);
  }

  #layWounded([share, ...rest]: readonly Share[], unhurt: SlugSet): boolean {
    // Asked at every step, so that a slug in the way is moved before those that are not.
    if (!this.#layUnhurt(unhurt, 0)) return false;
    if (!share) return true;
    return share.spots.some(({ first, outline }) => {
      if (!this.#effort.spend(SLUG_LENGTH)) return true;
      const cells = outline.map((at) => first + at).filter((cell) => this.#clues.unfired.has(cell));
      const isFree = cells.every((cell) => this.#isFree[cell]);
      return isFree && this.#without(cells, () => this.#layWounded(rest, unhurt));
    });
  }

  /** Lays slugs in the order of their first cells, so that no fleet is tried twice. */
  #layUnhurt(slugs: SlugSet, from: Cell): boolean {
    if (slugs === 0 || !this.#effort.spend(this.#isFree.length)) return true;
    if (this.#roomFrom(from) < sizeOf(slugs)) return false;
    for (const first of this.#clues.unfired) {
      if (first < from || !this.#isFree[first]) continue;
      for (const twins of this.#clues.twins) {
        const left = slugs & twins.slugs;
        if (left === 0) continue;
        if (!this.#effort.spend(twins.outlines.length)) return true;
        for (const outline of twins.outlines) {
          if (!outline.every((at) => this.#isFree[first + at])) continue;
          const cells = outline.map((at) => first + at);
          const others = slugs ^ (left & -left);
          if (this.#without(cells, () => this.#layUnhurt(others, first))) return true;
        }
      }
    }
    return false;
  }

  #without(cells: readonly Cell[], ask: () => boolean): boolean {
    for (const cell of cells) this.#isFree[cell] = 0;
    const answer = ask();
    for (const cell of cells) this.#isFree[cell] = 1;
    return answer;
  }

  /** The most slugs that the free cells could hold, going by the size of each connected patch. */
  #roomFrom(from: Cell): number {
    const unseen = this.#isFree.slice().fill(0, 0, from);
    let room = 0;
    for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
      const patch = [start];
      unseen[start] = 0;
      for (const cell of patch) {
        for (const step of this.#clues.steps) {
          if (unseen[cell + step]) patch.push(cell + step);
          unseen[cell + step] = 0;
        }
      }
      room += Math.floor(patch.length / SLUG_LENGTH);
    }
    return room;
  }
}
