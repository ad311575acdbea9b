import { Point } from '../../core/point.js';
import { widthOf } from '../../terminal/layout.js';
import type { Style } from '../../terminal/theme.js';
import type { Chart } from './chart.js';

/** How one ship is to be shown on the map. */
export interface Blip {
  readonly index: number;
  readonly cell: Point;
  readonly sign: string;
  readonly tag: string;
  readonly name: string;
  readonly style: Style;
}

export interface Placed extends Blip {
  /** Where its sign went, which is beside its cell if another ship has that. */
  readonly at: Point;
}

function around(origin: Point, ...offsets: [number, number][]): Point[] {
  return offsets.map(([x, y]) => origin.plus(new Point(x, y)));
}

/** Earlier ships have first choice. One with no free cell near its own is left out. */
export function placeSigns(chart: Chart, blips: readonly Blip[]): Placed[] {
  return blips.flatMap((blip) => {
    const places = around(blip.cell, [0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]);
    const at = chart.claim(places, blip.sign, blip.style, blip.index);
    return at ? [{ ...blip, at }] : [];
  });
}

/** A label there would lie between two ships, where it would be cut short or hide a shot. */
function isCrowdedOnRight({ at, name }: Placed, ships: readonly Placed[]): boolean {
  return ships.some(({ at: { x, y } }) => y === at.y && x > at.x && x <= at.x + name.length + 5);
}

/** Every tag goes in before any name, so that no name takes the room that a tag needs. */
export function placeLabels(chart: Chart, ships: readonly Placed[]): void {
  const tagged = ships.flatMap((ship) => {
    const { at, tag, style, index } = ship;
    const sides = around(at, [1, 0], [-tag.length, 0]);
    const places = [
      ...(isCrowdedOnRight(ship, ships) ? sides.reverse() : sides),
      ...around(at, [0, -1], [0, 1]),
    ];
    const start = chart.claim(places, tag, style, index);
    return start ? [{ ship, start }] : [];
  });
  const unnamed = tagged.filter(({ ship, start }) => !placeName(chart, ship, inLine(ship, start)));
  for (const { ship } of unnamed) {
    const middle = -Math.floor(widthOf(ship.name) / 2) - 1;
    placeName(chart, ship, around(ship.at, [middle, 1], [middle, -1]));
  }
}

/** The places for a name at either end of a ship's sign and tag, the tag's end first. */
function inLine({ at, tag, name }: Placed, tagStart: Point): Point[] {
  const after = new Point(Math.max(tagStart.x + tag.length, at.x + 1), tagStart.y);
  const before = new Point(Math.min(tagStart.x, at.x) - widthOf(name) - 2, tagStart.y);
  return tagStart.x < at.x ? [before, after] : [after, before];
}

/** The spaces keep a name from running into the next ship's. */
function placeName(chart: Chart, { name, style, index }: Placed, places: Point[]): boolean {
  return chart.claim(places, ` ${name} `, style, index) !== undefined;
}
