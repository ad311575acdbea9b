import { Alignment } from '../../core/trekwars/alignment.js';
import type { Ship } from '../../core/trekwars/ship.js';
import { clip, widthOf } from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';

const SIGNS: Readonly<Record<Alignment, string>> = {
  [Alignment.Us]: '●',
  [Alignment.Them]: '◆',
  [Alignment.Chaotic]: '★',
};

/** A sign for the alignment and a letter for the type, so that neither needs colour. */
export function markerOf(ship: Ship): string {
  const type = ship.getType();
  // Cruisers have the C.
  return SIGNS[ship.getAlignment()] + (type === 'Corvette' ? 'V' : type.charAt(0));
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

export function paintedMarker(ship: Ship, theme: Theme): string {
  return styleOfSide(ship.getAlignment(), theme)(markerOf(ship));
}

export function legend(theme: Theme): string {
  const sides = Object.values(Alignment).map(
    (side) => `${styleOfSide(side, theme)(SIGNS[side])} ${side}`,
  );
  const types = ['B battleship', 'C cruiser', 'V corvette', 'R repair'].map(
    (entry) => theme.strong(entry.charAt(0)) + entry.slice(1),
  );
  return `${sides.join('  ')}    ${types.join('  ')}`;
}
