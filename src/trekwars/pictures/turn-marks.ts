import { Point } from '../../core/point.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import { courseOf, positionOf } from '../../core/trekwars/readings.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { Theme } from '../../terminal/theme.js';
import type { Chart } from './chart.js';
import { arrowOf, styleOfSide } from './markers.js';
import { styleOfEvent } from './narration.js';
import type { Placed } from './ship-labels.js';
import { paintsSpace, TINTS } from './space.js';
import type { Viewport } from './viewport.js';

const NEIGHBOURS = [new Point(1, 0), new Point(-1, 0), new Point(0, 1), new Point(0, -1)];
const HALVES = [new Point(0, -0.25), new Point(0, 0.25)];

/** Draws the range, shot and course of the ship whose turn it is. */
export class TurnMarks {
  readonly #theme: Theme;
  readonly #chart: Chart;
  readonly #viewport: Viewport;
  readonly #ship: Ship;

  constructor(theme: Theme, chart: Chart, viewport: Viewport, ship: Ship) {
    this.#theme = theme;
    this.#chart = chart;
    this.#viewport = viewport;
    this.#ship = ship;
  }

  drawRange(): void {
    const { width, height } = this.#viewport.size;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (paintsSpace(this.#theme)) this.#shade(new Point(x, y));
        else this.#dot(new Point(x, y));
      }
    }
  }

  /** A beam between two cells. One that does nothing is dim, and stops at the edge of the range. */
  drawShot(shot: AttackEvent, from: Point, to: Point): void {
    const { x, y } = to.minus(from);
    const length = Math.max(Math.abs(x), Math.abs(y));
    const cellAt = (along: number): Point =>
      from.plus(new Point(Math.round((x * along) / length), Math.round((y * along) / length)));
    for (let along = 1; along < length; along++) {
      const at = cellAt(along);
      if (shot.type === 'no-effect' && !this.#reaches(at)) return;
      this.#chart.mark(at, '•', styleOfEvent(shot, this.#theme));
    }
  }

  /** An arrow where the next move ends, or beside the ship if the move is less than a cell. */
  drawCourse({ at, index }: Placed): void {
    const course = courseOf(this.#ship);
    const next = this.#viewport.cellOf(positionOf(this.#ship).plus(course));
    const beside = at.plus(new Point(Math.sign(course.x), -Math.sign(course.y)));
    const places = next.y === at.y ? [beside] : [next, beside];
    this.#chart.claim(places, arrowOf(course), this.#theme.good, index);
  }

  /** A disc of colour, whose edge is drawn to half a character. */
  #shade(at: Point): void {
    const tint = TINTS[this.#ship.getAlignment()];
    const [top, bottom] = HALVES.map((half) => this.#reaches(at.plus(half)));
    if (top !== bottom && !this.#theme.asciiOnly) {
      this.#chart.mark(at, top ? '▀' : '▄', this.#theme.colour(tint));
    } else if (this.#reaches(at)) this.#chart.tint(at, tint);
  }

  /** A dotted rim, and a little dust inside it for when the rim is out of view. */
  #dot(at: Point): void {
    if (!this.#reaches(at)) return;
    if (!NEIGHBOURS.every((step) => this.#reaches(at.plus(step)))) {
      this.#chart.mark(at, '·', styleOfSide(this.#ship.getAlignment(), this.#theme));
    } else if (at.x % 4 === 0 && at.y % 2 === 0) this.#chart.mark(at, '·', this.#theme.muted);
  }

  #reaches(cell: Point): boolean {
    const distance = positionOf(this.#ship).squaredDistanceTo(this.#viewport.placeAt(cell));
    return distance <= this.#ship.getRange() ** 2;
  }
}
