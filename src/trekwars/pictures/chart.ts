import { Grid } from '../../core/grid.js';
import { Point } from '../../core/point.js';
import type { Cell } from '../../terminal/grid-renderer.js';
import { widthOf, type Size } from '../../terminal/layout.js';
import type { Colour, Style, Theme } from '../../terminal/theme.js';
import { isStar, paintsSpace, SPACE, STARLIGHT } from './space.js';

interface Spot extends Cell {
  readonly paper: Colour;
  /** The place in the fleet of the ship that it belongs to. */
  readonly owner?: number;
}

/** The star map's characters. What belongs to a ship is never drawn over, and can be clicked. */
export class Chart {
  readonly #theme: Theme;
  readonly #spots: Grid<Spot>;

  constructor(theme: Theme, { width, height }: Size) {
    this.#theme = theme;
    this.#spots = new Grid<Spot>(width, height, (at) =>
      paintsSpace(theme) && isStar(at)
        ? { text: '·', style: theme.muted, paper: SPACE }
        : { text: '', style: theme.plain, paper: SPACE },
    );
  }

  get cells(): Grid<Cell> {
    const spots = this.#spots;
    if (!paintsSpace(this.#theme)) return spots;
    let run: { spot: Spot; style: Style } | undefined;
    return new Grid(spots.width, spots.height, (at) => {
      const spot = spots.get(at);
      // Neighbours that look alike get the very same style, so that they share its codes.
      if (run?.spot.style !== spot.style || run.spot.paper !== spot.paper) {
        const onPaper = this.#theme.colour(STARLIGHT, spot.paper);
        run = { spot, style: (text): string => onPaper(spot.style(text)) };
      }
      return { ...spot, style: run.style };
    });
  }

  ownerAt(at: Point): number | undefined {
    return this.#spots.contains(at) ? this.#spots.get(at).owner : undefined;
  }

  tint(at: Point, paper: Colour): void {
    this.#change(at, { paper });
  }

  /** A glyph that belongs to no ship, and gives way to any that does. */
  mark(at: Point, text: string, style: Style): void {
    if (this.#isFree(at)) this.#change(at, { text, style });
  }

  /** Writes at the first of the places that has room, and returns it. */
  claim(places: readonly Point[], text: string, style: Style, owner: number): Point | undefined {
    const width = widthOf(text);
    const run = ({ x, y }: Point): Point[] =>
      Array.from({ length: width }, (_cell, at) => new Point(x + at, y));
    const start = places.find((place) => run(place).every((at) => this.#isFree(at)));
    if (!start) return undefined;
    // Wide or combining characters cannot be dealt out one to a cell, so the first takes them all.
    const parts = /^[ -~]*$/.test(text) ? Array.from(text) : [text];
    for (const [x, at] of run(start).entries()) {
      this.#change(at, { text: parts[x] ?? '', style, fill: '', owner });
    }
    return start;
  }

  #change(at: Point, changes: Partial<Spot>): void {
    this.#spots.set(at, { ...this.#spots.get(at), ...changes });
  }

  #isFree(at: Point): boolean {
    return this.#spots.contains(at) && this.#spots.get(at).owner === undefined;
  }
}
