import { attackIn, type Step } from '../../core/trekwars/events.js';

/** Something worth a line of the log: an attack, or the moves between one attack and the next. */
export interface Beat {
  /** The playback's position after its first step, and after its last. */
  readonly first: number;
  readonly last: number;
}

/** A battle's steps, less each ship's repeats of one excuse, with quiet rounds run together. */
export class Story {
  readonly #beats: Beat[] = [];

  constructor(steps: readonly Step[]) {
    const excuses = new Map<string, string | undefined>();
    let isQuiet = false;
    for (const [at, step] of steps.entries()) {
      const attack = attackIn(step);
      const excuse = attack?.type === 'no-effect' ? attack.reason : undefined;
      if (attack && excuse && excuses.get(attack.ship) === excuse) continue;
      if (attack) excuses.set(attack.ship, excuse);
      const first = isQuiet && !attack ? this.#beats.pop()!.first : at + 1;
      this.#beats.push({ first, last: at + 1 });
      isQuiet = !attack;
    }
  }

  get length(): number {
    return this.#beats.length;
  }

  /** The next position worth stopping at. Past the last, it is beyond any step. */
  after(position: number): number {
    return this.#beats.find(({ last }) => last > position)?.last ?? Infinity;
  }

  before(position: number): number {
    return this.#beats.findLast(({ last }) => last < position)?.last ?? 0;
  }

  /** The latest beats that have begun by a position. */
  latest(position: number, count: number): Beat[] {
    const end = this.#beats.findLastIndex(({ first }) => first <= position) + 1;
    return this.#beats.slice(Math.max(0, end - count), end);
  }
}
