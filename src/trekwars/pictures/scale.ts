/** One axis of the star map: equal cells of a round size that cover a span of space. */
export class Scale {
  readonly cells: number;
  readonly #unit: number;
  /** How many units from zero the first cell starts. */
  readonly #first: number;

  /** `cells` is at least 2. */
  constructor(min: number, max: number, cells: number) {
    // One cell is held back, because cells start at multiples of the unit and not at `min`.
    const needed = Math.max(1, Math.ceil((max - min) / (cells - 1)));
    const magnitude = 10 ** (String(needed).length - 1);
    this.cells = cells;
    this.#unit = Math.ceil(needed / magnitude) * magnitude;
    const [low, high] = [Math.floor(min / this.#unit), Math.floor(max / this.#unit)];
    this.#first = low - Math.floor((cells - (high - low + 1)) / 2);
  }

  cellOf(coordinate: number): number {
    return Math.floor(coordinate / this.#unit) - this.#first;
  }

  /** The coordinate at which each cell starts, or '' for all but every `every`th from zero. */
  labels(every: number): string[] {
    return Array.from({ length: this.cells }, (_label, cell) => {
      const units = this.#first + cell;
      return units % every === 0 ? String(units * this.#unit) : '';
    });
  }
}
