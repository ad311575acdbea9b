import type { Bounds } from '../../core/bounds.js';
import { Point } from '../../core/point.js';
import type { AttackEvent } from '../../core/trekwars/events.js';
import { distanceBetween, isDestroyed, positionOf } from '../../core/trekwars/ship-facts.js';
import type { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { Canvas } from '../../terminal/canvas.js';
import { GridRenderer } from '../../terminal/grid-renderer.js';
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

/** Draws the ships, with the range and the shot of the one whose turn it is. */
export class StarMap {
  /** What is in view, or how many ships had no room to be drawn. */
  readonly title: string;
  readonly lines: readonly string[];
  readonly #contents: MapContents;
  readonly #viewport: Viewport;
  readonly #canvas: Canvas;
  /** For each row and column, the ship whose marker covers it. */
  readonly #covered: (Ship | undefined)[][];

  constructor(theme: Theme, contents: MapContents, area: Size) {
    const { bounds, ships, actor, shot, selected } = contents;
    this.#contents = contents;
    this.#viewport = new Viewport(bounds, area);
    this.#canvas = new Canvas(area, SPACE);
    this.#covered = Array.from({ length: area.height }, () => Array<undefined>(area.width));
    for (let y = 0; actor && y < area.height; y++) {
      for (let x = 0; x < area.width; x++) this.#drawRange(x, y, theme);
    }
    const target = ships.find((ship) => ship.getName() === shot?.target);
    if (actor && target) this.#drawShot(actor, target, shot!);
    // These three choose their cells first. A target stays in view for the shot that destroys it.
    const shown = [...new Set([actor, target, selected, ...ships])].filter(
      (ship): ship is Ship => ship !== undefined && (!isDestroyed(ship) || ship === target),
    );
    const hidden = shown.filter((ship) => !this.#drawShip(ship)).length;
    this.title = hidden > 0 ? `${hidden} more in the crowd` : this.#viewport.extent;
    this.lines = new GridRenderer(theme, { width: 1, height: 1 }).drawCanvas(this.#canvas);
  }

  shipAt(x: number, y: number): Ship | undefined {
    return this.#covered[y]?.[x];
  }

  /** Draws one cell of the actor's range: a tinted disc, or with few colours a ring of dots. */
  #drawRange(x: number, y: number, { colourLevel, asciiOnly }: Theme): void {
    const reaches = (right: number, down: number): boolean => this.#reaches(x + right, y + down);
    if (colourLevel < 2) {
      const isInside = reaches(1, 0) && reaches(-1, 0) && reaches(0, 1) && reaches(0, -1);
      if (reaches(0, 0) && !isInside) this.#canvas.write(x, y, '·', FAINT);
      return;
    }
    // ASCII has no half blocks, so there both pixels of a cell take the colour of its middle.
    const offset = asciiOnly ? 0 : 0.25;
    if (reaches(0, -offset)) this.#canvas.plot(x, 2 * y, IN_RANGE);
    if (reaches(0, offset)) this.#canvas.plot(x, 2 * y + 1, IN_RANGE);
  }

  /** A shot that has no effect is faint, and none goes beyond the edge of the range. */
  #drawShot(actor: Ship, target: Ship, { type }: AttackEvent): void {
    const from = this.#viewport.nearestCell(positionOf(actor));
    const { x, y } = this.#viewport.nearestCell(positionOf(target)).minus(from);
    const length = Math.max(Math.abs(x), Math.abs(y));
    const ink = type === 'no-effect' ? FAINT : INKS[actor.getAlignment()];
    for (let step = 1; step < length; step++) {
      const column = from.x + Math.round((x * step) / length);
      const row = from.y + Math.round((y * step) / length);
      if (this.#reaches(column, row)) this.#canvas.write(column, row, '•', ink);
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
    const width = tag.length + 1;
    const place = [0, 1, -1, 2, -2]
      .flatMap((down) => [
        { column: cell.x, row: cell.y + down, text: sign + tag },
        { column: cell.x - tag.length, row: cell.y + down, text: tag + sign },
      ])
      .find(({ column, row }) => this.#hasRoom(column, row, width));
    if (!place) return false;
    const colours = [INKS[ship.getAlignment()], actor && !isOut ? IN_RANGE : SPACE];
    const [ink, paper] = ship === selected ? colours.reverse() : colours;
    this.#canvas.write(place.column, place.row, place.text, ink!, paper);
    this.#covered[place.row]!.fill(ship, place.column, place.column + width);
    return true;
  }

  /** A marker needs a free cell on each side, so that its tag never touches another ship's sign. */
  #hasRoom(x: number, y: number, width: number): boolean {
    const row = this.#covered[y];
    if (!row || x < 0 || x + width > row.length) return false;
    return !row.slice(Math.max(x - 1, 0), x + width + 1).some(Boolean);
  }

  #reaches(column: number, row: number): boolean {
    const actor = this.#contents.actor!;
    const place = this.#viewport.placeAt(column, row);
    return positionOf(actor).squaredDistanceTo(place) <= actor.getRange() ** 2;
  }
}
