import { Bounds } from '../../core/bounds.js';
import { Grid } from '../../core/grid.js';
import { Point } from '../../core/point.js';
import { attackIn, type AttackEvent, type Step } from '../../core/trekwars/events.js';
import { isDestroyed, positionOf } from '../../core/trekwars/readings.js';
import type { Ship } from '../../core/trekwars/ship.js';
import { GridRenderer, type Axes, type Cell } from '../../terminal/grid-renderer.js';
import type { Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { markerOf, paintedMarker, styleOfSide } from './markers.js';
import { styleOfEvent } from './narration.js';
import { Scale } from './scale.js';

const CELL: Size = { width: 2, height: 1 };
const ROWS_PER_LABEL = 2;
const FEWEST_COLUMNS_PER_LABEL = 5;
const ARROWS = '→↘↓↙←↖↑↗';

function longest(labels: readonly string[]): number {
  return Math.max(...labels.map((label) => label.length));
}

function countMarker(count: number): string {
  return `×${count > 9 ? '+' : count}`;
}

/** The ships on the field, scaled to fit an area, with the attack just made. */
export class StarMap {
  readonly #theme: Theme;
  readonly #ships: readonly Ship[];
  readonly #attack: AttackEvent | undefined;
  readonly #columns: Scale;
  readonly #rows: Scale;
  readonly #axes: Axes;
  readonly #occupants: Grid<Ship[]>;

  constructor(theme: Theme, fleet: readonly Ship[], step: Step, size: Size) {
    this.#theme = theme;
    this.#attack = attackIn(step);
    // A ship stays in view for the blow that destroys it.
    this.#ships = fleet.filter((ship) => !isDestroyed(ship) || this.#isTarget(ship));
    const { min, max } = new Bounds(this.#ships.map(positionOf));
    this.#rows = new Scale(min.y, max.y, size.height - 1);
    const rows = this.#rows
      .labels(ROWS_PER_LABEL)
      .map((label) => label && `${label} `)
      .reverse();
    const columnCount = Math.floor((size.width - longest(rows)) / CELL.width);
    this.#columns = new Scale(min.x, max.x, columnCount);
    this.#axes = { rows, columns: this.#columnLabels() };
    this.#occupants = new Grid<Ship[]>(columnCount, rows.length, () => []);
    for (const ship of this.#ships) this.#occupants.get(this.#cellOf(ship)).push(ship);
  }

  /** Which ships are behind each count on the map, in reading order. */
  get sharedCells(): string {
    return this.#occupants.rows
      .flat()
      .filter((ships) => ships.length > 1)
      .map((ships) => {
        const markers = ships.map((ship) => paintedMarker(ship, this.#theme));
        return `×${ships.length}: ${markers.join(' ')}`;
      })
      .join('  ');
  }

  draw(chosen: Ship | undefined): string[] {
    const { width, height } = this.#occupants;
    const grid = new Grid(width, height, (at) => this.#cellAt(at, chosen));
    if (this.#attack && this.#attack.type !== 'no-effect') this.#trace(this.#attack, grid);
    return new GridRenderer(this.#theme, CELL, this.#axes).draw(grid);
  }

  /** Far enough apart not to touch, and far enough from the edges to be whole. */
  #columnLabels(): string[] {
    const cellsPerLabel = Math.ceil((longest(this.#columns.labels(1)) + 1) / CELL.width);
    const margin = Math.floor((cellsPerLabel - 1) / 2);
    return this.#columns
      .labels(Math.max(cellsPerLabel, FEWEST_COLUMNS_PER_LABEL))
      .map((label, x) => (x >= margin && x < this.#columns.cells - margin ? label : ''));
  }

  #cellOf(ship: Ship): Point {
    const row = this.#rows.cells - 1 - this.#rows.cellOf(ship.getY());
    return new Point(this.#columns.cellOf(ship.getX()), row);
  }

  #isTarget(ship: Ship): boolean {
    return ship.getName() === this.#attack?.target;
  }

  #cellAt(at: Point, chosen: Ship | undefined): Cell {
    const ships = this.#occupants.get(at);
    const [first] = ships;
    if (!first) {
      const isCrossing = this.#axes.columns[at.x] && this.#axes.rows[at.y];
      return { text: isCrossing ? '·' : '', style: this.#theme.muted };
    }
    const text = ships.length > 1 ? countMarker(ships.length) : markerOf(first);
    return { text, style: this.#styleOf(ships, chosen) };
  }

  #styleOf(ships: readonly Ship[], chosen: Ship | undefined): Style {
    const theme = this.#theme;
    const target = ships.find((ship) => this.#isTarget(ship));
    if (target && 'damage' in this.#attack!) return isDestroyed(target) ? theme.kill : theme.hit;
    if (ships.some((ship) => ship === chosen)) return theme.selected;
    return ships.length > 1 ? theme.strong : styleOfSide(ships[0]!.getAlignment(), theme);
  }

  /** A line of arrows from the attacker to its target, through the empty cells between them. */
  #trace(attack: AttackEvent, grid: Grid<Cell>): void {
    const cellNamed = (name: string): Point =>
      this.#cellOf(this.#ships.find((ship) => ship.getName() === name)!);
    const from = cellNamed(attack.ship);
    const { x, y } = cellNamed(attack.target).minus(from);
    const length = Math.max(Math.abs(x), Math.abs(y));
    const text = ARROWS.at(Math.round(Math.atan2(y, x) / (Math.PI / 4)))!;
    const style = styleOfEvent(attack, this.#theme);
    for (let along = 1; along < length; along++) {
      const offset = new Point(Math.round((x * along) / length), Math.round((y * along) / length));
      const at = from.plus(offset);
      if (this.#occupants.get(at).length === 0) grid.set(at, { text, style });
    }
  }
}
