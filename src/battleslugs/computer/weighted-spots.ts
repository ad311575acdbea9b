import type { Spot } from './spots.js';

const SPOTS_A_SLICE = 4;

/** Some spots laid end to end, each as long as its chance. */
export class WeightedSpots {
  readonly total: number;
  readonly #spots: readonly Spot[];
  readonly #ends: Float64Array;
  /** For equal slices of the length, the first spot in each. It spares a binary search. */
  #slices: Int32Array | undefined;

  constructor(spots: readonly Spot[], places: Float64Array) {
    const ends = new Float64Array(spots.length);
    let total = 0;
    for (let at = 0; at < spots.length; at++) ends[at] = total += places[spots[at]!]!;
    this.total = total;
    this.#spots = spots;
    this.#ends = ends;
  }

  /** The spot that lies a fraction, from 0 to 1, of the way along. */
  at(fraction: number): Spot {
    const slices = (this.#slices ??= this.#slice());
    const point = fraction * this.total;
    let at = slices[Math.floor(fraction * (slices.length - 1))]!;
    while (this.#ends[at]! < point) at += 1;
    return this.#spots[at]!;
  }

  #slice(): Int32Array {
    const ends = this.#ends;
    const count = Math.ceil(ends.length / SPOTS_A_SLICE);
    const slices = new Int32Array(count + 1);
    for (let slice = 0, at = 0; slice <= count; slice++) {
      const start = (slice / count) * this.total;
      while (ends[at]! < start) at += 1;
      slices[slice] = at;
    }
    return slices;
  }
}
