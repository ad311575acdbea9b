import type { Bounds } from '../../core/bounds.js';
import { Point } from '../../core/point.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import { isDestroyed, positionOf } from '../../core/trekwars/readings.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { GridRenderer } from '../../terminal/grid-renderer.js';
import type { Size } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { Chart } from './chart.js';
import { arrowOf, shortName, SIGNS, tagOf } from './markers.js';
import { placeLabels, placeSigns, type Blip, type Placed } from './ship-labels.js';
import { styleOnMap } from './space.js';
import { TurnMarks } from './turn-marks.js';
import { marginFor, Viewport } from './viewport.js';

const LONGEST_NAME = 14;

/** What there is to see on the map. */
export interface Sighting {
  readonly theatre: Bounds;
  readonly ships: readonly Ship[];
  /** Its range and course are drawn. */
  readonly actor?: Ship;
  /** The actor has been told to hold, so it has no course. */
  readonly holds?: boolean;
  /** The actor's shot. */
  readonly shot?: AttackEvent;
  /** The shot is yet to be fired. */
  readonly isAiming?: boolean;
  readonly highlighted?: Ship;
}

/** The ships on the field, with the range, course and shot of the one whose turn it is. */
export class StarMap {
  /** How many ships are too crowded to be drawn. */
  readonly hidden: number;
  readonly #theme: Theme;
  readonly #sighting: Sighting;
  readonly #viewport: Viewport;
  readonly #renderer: GridRenderer;
  readonly #chart: Chart;
  readonly #target: Ship | undefined;

  constructor(theme: Theme, sighting: Sighting, { width, height }: Size) {
    const { theatre, ships, actor, shot } = sighting;
    this.#theme = theme;
    this.#sighting = sighting;
    this.#target = ships.find((ship) => ship.getName() === shot?.target);
    const margin = marginFor(theatre, { width, height: height - 1 });
    this.#viewport = new Viewport(theatre, { width: width - margin, height: height - 1 });
    const { columns, rows } = this.#viewport.axes;
    const fitting = rows.map((label) => label.padStart(margin));
    this.#renderer = new GridRenderer(theme, { width: 1, height: 1 }, { columns, rows: fitting });
    this.#chart = new Chart(theme, this.#viewport.size);
    const blips = this.#blips();
    const placed = placeSigns(this.#chart, blips);
    this.hidden = blips.length - placed.length;
    if (actor) {
      const [from] = placed as [Placed];
      const to = placed.find(({ index }) => ships[index] === this.#target);
      const turn = new TurnMarks(theme, this.#chart, this.#viewport, actor);
      turn.drawRange();
      if (to) turn.drawShot(shot!, from.at, to.at);
      if (!sighting.holds) turn.drawCourse(from);
    }
    placeLabels(this.#chart, placed);
  }

  draw(): string[] {
    return this.#renderer.draw(this.#chart.cells);
  }

  /** The place in the fleet of the ship under a character of the drawing. */
  shipAt(character: Point): number | undefined {
    return this.#chart.ownerAt(this.#renderer.positionAt(character));
  }

  /** The actor comes first and then its target, which stays in view for the blow that destroys it. */
  #blips(): Blip[] {
    const { ships, actor } = this.#sighting;
    const rank = (ship: Ship): number => (ship === actor ? 0 : ship === this.#target ? 1 : 2);
    return [...ships.entries()]
      .filter(([, ship]) => !isDestroyed(ship) || ship === this.#target)
      .sort(([, one], [, other]) => rank(one) - rank(other))
      .map(([index, ship]) => {
        const place = positionOf(ship);
        const cell = this.#viewport.nearestCell(place);
        const { x, y } = this.#viewport.cellOf(place).minus(cell);
        const beyond = x === 0 && y === 0 ? '' : arrowOf(new Point(x, -y));
        const sign = isDestroyed(ship) ? '✗' : SIGNS[ship.getAlignment()];
        const name = shortName(ship.getName(), LONGEST_NAME);
        const tag = tagOf(ship, index) + beyond;
        return { index, cell, sign, tag, name, style: this.#styleOf(ship) };
      });
  }

  #styleOf(ship: Ship): Style {
    const theme = this.#theme;
    const { shot, isAiming, highlighted } = this.#sighting;
    if (ship === this.#target && !isAiming && 'damage' in shot!) {
      return isDestroyed(ship) ? theme.kill : theme.hit;
    }
    const style = styleOnMap(ship.getAlignment(), theme);
    return ship === highlighted ? (text): string => theme.selected(style(text)) : style;
  }
}
