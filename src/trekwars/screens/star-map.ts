import type { Bounds } from '../../core/bounds.js';
import { Grid } from '../../core/grid.js';
import { Point } from '../../core/point.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import { distanceBetween, isDestroyed, positionOf } from '../../core/trekwars/ship-facts.js';
import type { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { GridRenderer, type Cell } from '../../terminal/grid-renderer.js';
import type { Size } from '../../terminal/layout.js';
import type { Colour, Theme } from '../../terminal/theme.js';
import { letterOf } from '../wording/phrases.js';
import { Viewport } from './viewport.js';

/** The map has its own dark background, so that one set of colours suits every terminal. */
const SPACE: Colour = [0x090c18, 233, 0];
const IN_RANGE: Colour = [0x1a3060, 237, 0];
const FAINT: Colour = [0x8890a0, 245, 7];
/** Their ships are a light pink, because a pure red is nearly black to a player with protanopia. */
const INKS: Readonly<Record<Alignment, Colour>> = {
  us: [0x6cc4ff, 117, 14],
  them: [0xff9cb0, 218, 13],
  chaotic: [0xffc840, 220, 11],
};
const SIGNS: Readonly<Record<Alignment, string>> = { us: '●', them: '◆', chaotic: '★' };
const NEIGHBOURS = [new Point(1, 0), new Point(-1, 0), new Point(0, 1), new Point(0, -1)];
const HALVES = [new Point(0, -0.25), new Point(0, 0.25)];

export const MAP_HELP = [
  'On the map, ◆B4 is their battleship, fourth to act. As ◆b4 it is out of range',
  'of the ship whose turn it is. An arrow after a tag means "off the map".',
];

/** The type's letter and the ship's number in the order of turns, such as B4. */
export function tagOf(ship: Ship, index: number): string {
  return `${letterOf(ship)}${index + 1}`;
}

/** A sign for the side, so that nothing depends on colour, and a label in the map's colours. */
export function marker(side: Alignment, label: string, theme: Theme): string {
  return theme.colour(INKS[side], SPACE)(theme.strong(SIGNS[side] + label));
}

/** The nearest of eight directions, as an arrow or, where arrows are ambiguous, a compass point. */
export function directionOf({ x, y }: Point, asLetters = false): string {
  const names = asLetters ? 'E NE N NW W SW S SE' : '→ ↗ ↑ ↖ ← ↙ ↓ ↘';
  return names.split(' ').at(Math.round(Math.atan2(y, x) / (Math.PI / 4)))!;
}

export interface MapContents {
  readonly bounds: Bounds;
  readonly ships: readonly Ship[];
  /** The ship whose turn it is. Its range is drawn. */
  readonly actor?: Ship;
  /** The actor's shot, whether it has been fired or is only aimed. */
  readonly shot?: AttackEvent;
  /** The ship that is highlighted. */
  readonly selected?: Ship;
}

interface MapCell {
  readonly text: string;
  readonly ink: Colour;
  readonly paper: Colour;
  /** The ship whose marker covers the cell. */
  readonly ship?: Ship;
}

/** Draws the ships, with the range and the shot of the one whose turn it is. */
export class StarMap {
  /** What is in view, or how many ships had no room to be drawn. */
  readonly title: string;
  readonly #theme: Theme;
  readonly #contents: MapContents;
  readonly #viewport: Viewport;
  readonly #cells: Grid<MapCell>;

  constructor(theme: Theme, contents: MapContents, area: Size) {
    const { bounds, ships, actor, shot, selected } = contents;
    this.#theme = theme;
    this.#contents = contents;
    this.#viewport = new Viewport(bounds, area);
    this.#cells = new Grid(area.width, area.height, (at) => this.#background(at));
    const target = ships.find((ship) => ship.getName() === shot?.target);
    if (actor && target) this.#drawShot(actor, target, shot!);
    // These three choose their cells first. A target stays in view for the shot that destroys it.
    const shown = [...new Set([actor, target, selected, ...ships])].filter(
      (ship): ship is Ship => ship !== undefined && (!isDestroyed(ship) || ship === target),
    );
    const hidden = shown.filter((ship) => !this.#drawShip(ship)).length;
    this.title = hidden > 0 ? `${hidden} more in the crowd` : this.#viewport.extent;
  }

  draw(): string[] {
    const cells = this.#cells;
    // The renderer shares colour codes between neighbours only if they have the very same style.
    let run: (MapCell & Cell) | undefined;
    const styled = new Grid(cells.width, cells.height, (at) => {
      const cell = cells.get(at);
      const isAlike = run?.ink === cell.ink && run.paper === cell.paper;
      run = { ...cell, style: isAlike ? run!.style : this.#theme.colour(cell.ink, cell.paper) };
      return run;
    });
    return new GridRenderer(this.#theme, { width: 1, height: 1 }).draw(styled);
  }

  shipAt(at: Point): Ship | undefined {
    return this.#cells.contains(at) ? this.#cells.get(at).ship : undefined;
  }

  /** The actor's range is a tinted disc, or a ring of dots where there are too few colours. */
  #background(at: Point): MapCell {
    const { colourLevel, asciiOnly } = this.#theme;
    const reaches = (offset: Point): boolean => this.#reaches(at.plus(offset));
    if (colourLevel < 2) {
      const isRim = this.#reaches(at) && !NEIGHBOURS.every(reaches);
      return { text: isRim ? '·' : ' ', ink: FAINT, paper: SPACE };
    }
    const [top, bottom] = HALVES.map(reaches);
    if (top !== bottom && !asciiOnly) return { text: top ? '▀' : '▄', ink: IN_RANGE, paper: SPACE };
    return { text: ' ', ink: IN_RANGE, paper: this.#reaches(at) ? IN_RANGE : SPACE };
  }

  /** A shot that has no effect is faint, and none goes beyond the edge of the range. */
  #drawShot(actor: Ship, target: Ship, { type }: AttackEvent): void {
    const from = this.#viewport.nearestCell(positionOf(actor));
    const { x, y } = this.#viewport.nearestCell(positionOf(target)).minus(from);
    const length = Math.max(Math.abs(x), Math.abs(y));
    const ink = type === 'no-effect' ? FAINT : INKS[actor.getAlignment()];
    for (let step = 1; step < length; step++) {
      const at = from.plus(
        new Point(Math.round((x * step) / length), Math.round((y * step) / length)),
      );
      if (!this.#reaches(at)) return;
      this.#cells.set(at, { ...this.#cells.get(at), text: '•', ink });
    }
  }

  /**
   * Draws a ship's sign with its tag attached, on or beside its cell. A cell is several units wide,
   * so the tag shows the exact answer on range: it is in lower case and off the tint if out of range.
   * @returns false if there is no room.
   */
  #drawShip(ship: Ship): boolean {
    const { ships, actor, selected } = this.#contents;
    const cell = this.#viewport.nearestCell(positionOf(ship));
    const { x, y } = this.#viewport.cellOf(positionOf(ship)).minus(cell);
    const isOut = actor && distanceBetween(actor, ship) > actor.getRange();
    const name = tagOf(ship, ships.indexOf(ship));
    const tag = (isOut ? name.toLowerCase() : name) + (x || y ? directionOf(new Point(x, -y)) : '');
    const sign = isDestroyed(ship) ? '✗' : SIGNS[ship.getAlignment()];
    const place = [0, 1, -1, 2, -2]
      .flatMap((down) => [
        { start: cell.plus(new Point(0, down)), text: sign + tag },
        { start: cell.plus(new Point(-tag.length, down)), text: tag + sign },
      ])
      .find(({ start, text }) => this.#hasRoom(start, text.length));
    if (!place) return false;
    const colours = [INKS[ship.getAlignment()], actor && !isOut ? IN_RANGE : SPACE];
    const [ink, paper] = (ship === selected ? colours.reverse() : colours) as [Colour, Colour];
    for (const [at, text] of Array.from(place.text).entries()) {
      this.#cells.set(place.start.plus(new Point(at, 0)), { text, ink, paper, ship });
    }
    return true;
  }

  /** A marker needs a free cell on each side, so that its tag never touches another ship's sign. */
  #hasRoom({ x, y }: Point, width: number): boolean {
    const row = this.#cells.rows[y];
    if (!row || x < 0 || x + width > row.length) return false;
    return row.slice(Math.max(x - 1, 0), x + width + 1).every(({ ship }) => !ship);
  }

  #reaches(cell: Point): boolean {
    const { actor } = this.#contents;
    const place = this.#viewport.placeAt(cell);
    return (
      actor !== undefined && positionOf(actor).squaredDistanceTo(place) <= actor.getRange() ** 2
    );
  }
}
