import type { Point } from '../../core/point.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { clip, widthOf } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';

export const SIGNS: Readonly<Record<Alignment, string>> = {
  [Alignment.Us]: '●',
  [Alignment.Them]: '◆',
  [Alignment.Chaotic]: '★',
};

export function letterOf(ship: Ship): string {
  const type = ship.getType();
  // Cruisers have the C.
  return type === 'Corvette' ? 'V' : type.charAt(0);
}

/** The type's letter and the ship's number in the order of turns, which no other ship has. */
export function tagOf(ship: Ship, index: number): string {
  return `${letterOf(ship)}${index + 1}`;
}

/** A sign for the alignment and then the tag, so that nothing depends on colour. */
export function markerOf(ship: Ship, index: number): string {
  return SIGNS[ship.getAlignment()] + tagOf(ship, index);
}

/** The nearest of eight directions, in eighths of a turn from east, with y upward. */
function octantOf({ x, y }: Point): number {
  return Math.round(Math.atan2(y, x) / (Math.PI / 4));
}

export function arrowOf(direction: Point): string {
  return '→↗↑↖←↙↓↘'.at(octantOf(direction))!;
}

/** For ASCII, in which opposite diagonals look the same. */
export function bearingOf(direction: Point): string {
  return ['E', 'NE', 'N', 'NW', 'W', 'SW', 'S', 'SE'].at(octantOf(direction))!;
}

/** Keeps a final number, which is often all that tells the ships of a fleet apart. */
export function shortName(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const head = name.replace(/\d{1,4}$/, '');
  const number = name.slice(head.length);
  return clip(head, width - number.length) + number;
}

export function styleOfSide(side: Alignment, theme: Theme): Style {
  return { us: theme.cool, them: theme.bad, chaotic: theme.warm }[side];
}

export function paintedMarker(ship: Ship, index: number, theme: Theme): string {
  return styleOfSide(ship.getAlignment(), theme)(markerOf(ship, index));
}
