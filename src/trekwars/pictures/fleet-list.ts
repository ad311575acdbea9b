import { courseOf, isDestroyed, torpedoesOf } from '../../core/trekwars/readings.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import { box, fit, fitHeight, spaces, widthOf, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { arrowOf, bearingOf, markerOf, paintedMarker, shortName } from './markers.js';

/** The pointer, health figure and torpedo count, with the gaps between the columns. */
const FIXED_COLUMNS = 11;
const LOW_HEALTH = 0.3;
const TYPES = ['  B battleship  C cruiser', '  V corvette    R repair ship'];

export interface Listing {
  readonly ships: readonly Ship[];
  /** The place in the fleet of the ship that the pointer is on. */
  readonly chosen: number;
  /** What to say under a ship in place of its type. With this, each has a second line. */
  readonly noteOn?: (ship: Ship) => string | undefined;
}

function describe(ship: Ship, theme: Theme): string {
  const heading = (theme.asciiOnly ? bearingOf : arrowOf)(courseOf(ship));
  return theme.muted(`${ship.getType()}, range ${ship.getRange()}, moves ${heading}`);
}

/** Every ship's health and torpedoes, a page at a time. */
export class FleetList {
  readonly #theme: Theme;
  readonly #listing: Listing;
  readonly #size: Size;
  readonly #linesEach: number;
  readonly #top: number;
  readonly #page: readonly Ship[];

  constructor(theme: Theme, listing: Listing, size: Size) {
    const { ships, chosen, noteOn } = listing;
    const room = size.height - 2;
    this.#theme = theme;
    this.#listing = listing;
    this.#size = size;
    this.#linesEach = noteOn || 2 * ships.length <= room ? 2 : 1;
    const perPage = Math.floor(room / this.#linesEach);
    this.#top = chosen - (chosen % perPage);
    this.#page = ships.slice(this.#top, this.#top + perPage);
  }

  draw(): string[] {
    const theme = this.#theme;
    const { length } = this.#listing.ships;
    const lines = this.#page.flatMap((ship, at) =>
      fitHeight(this.#linesOf(ship, this.#top + at), this.#linesEach),
    );
    const span = `${this.#top + 1}-${this.#top + this.#page.length} of ${length}`;
    const room = this.#size.height - 2;
    const legend = this.#linesEach === 1 && lines.length < room - TYPES.length ? TYPES : [];
    const title = this.#listing.noteOn ? 'Ships, and plans if you pass' : 'Ships, in turn order';
    return box(
      [...fitHeight(lines, room - legend.length), ...legend.map((line) => theme.muted(line))],
      {
        width: this.#size.width,
        title: this.#page.length < length ? `Ships ${span}` : title,
        footer: `${theme.warm('✦')} torpedoes`,
        style: theme.muted,
      },
    );
  }

  /** The place in the fleet of the ship on a line of the drawing. */
  shipAt(line: number): number | undefined {
    const at = Math.floor((line - 1) / this.#linesEach);
    return this.#page[at] && this.#top + at;
  }

  #linesOf(ship: Ship, index: number): string[] {
    const theme = this.#theme;
    const { ships, chosen, noteOn } = this.#listing;
    const markerWidth = String(ships.length).length + 2;
    const room = this.#size.width - 2 - FIXED_COLUMNS - markerWidth;
    const barWidth = Math.floor(room * 0.4);
    const pointer = index === chosen ? theme.strong('▶') : ' ';
    const name = fit(shortName(ship.getName(), room - barWidth), room - barWidth);
    if (isDestroyed(ship)) {
      return [
        pointer + theme.muted(`${fit(markerOf(ship, index), markerWidth)} ${name} destroyed`),
      ];
    }
    const marker = fit(paintedMarker(ship, index, theme), markerWidth);
    const health = String(ship.getHealth()).padStart(3);
    const note = noteOn?.(ship) ?? describe(ship, theme);
    const torpedoes = torpedoesOf(ship);
    const arms = torpedoes === undefined ? '' : ` ${theme.warm('✦')}${torpedoes}`;
    return [
      `${pointer}${marker} ${name} ${this.#gauge(ship, barWidth)} ${health}${arms}`,
      spaces(Math.min(markerWidth + 2, this.#size.width - 2 - widthOf(note))) + note,
    ];
  }

  /** Full only when unhurt, and never empty. Low blocks keep the rows apart. */
  #gauge(ship: Ship, width: number): string {
    const { good, bad, muted } = this.#theme;
    const fraction = ship.getHealth() / ship.getMaxHealth();
    const filled = Math.max(1, Math.floor(fraction * width));
    const style = fraction > LOW_HEALTH ? good : bad;
    return style('▆'.repeat(filled)) + muted('▁'.repeat(width - filled));
  }
}
