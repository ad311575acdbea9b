import type { Point } from '../../core/point.js';
import {
  courseOf,
  distanceBetween,
  isDestroyed,
  positionOf,
  torpedoesOf,
} from '../../core/trekwars/ship-facts.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import type { Ship } from '../../core/trekwars/ships/ship.js';
import type { Key } from '../../terminal/keys.js';
import {
  beside,
  box,
  fit,
  indent,
  spread,
  table,
  widthOf,
  type Size,
} from '../../terminal/layout.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { shortName } from '../wording/phrases.js';
import { directionOf, marker, StarMap, tagOf, type MapContents } from './star-map.js';

/** The narrowest log in which each change takes one line. */
const LOG_WIDTH = 48;
const RANGE_WIDTH = 8;
const LOW_HEALTH = 0.3;

/** Everything that the demo or a mission shows of a battle. */
export interface BattleFrame extends MapContents {
  readonly heading: string;
  /** Draws what stands beside the map. */
  readonly panel: (size: Size) => string[];
  /** The title of the list's last column, and what it says of a ship in place of its type. */
  readonly noteTitle?: string;
  readonly noteOn?: (ship: Ship) => string | undefined;
  /** Adds a ship's hold, if it has one, to the arrow for its course. */
  readonly holdOf?: (ship: Ship, course: string) => string;
  /** Lines to show under the list. */
  readonly caption?: readonly string[];
}

/** What is drawn, and the index of the ship that a mouse event is on. */
export interface BattleView {
  readonly lines: string[];
  readonly indexAt: (key: Key) => number | undefined;
}

export function heading(name: string, progress: string, width: number, theme: Theme): string {
  return spread(` ${theme.good('TREK WARS')}  ${name}`, `  ${progress} `, width);
}

/** Shortens a name so that a sentence with two names fits the screen. */
export function shortenerFor({ width }: Size): Style {
  return (name) => shortName(name, Math.floor(width / 7));
}

/** The bar is full only at full health, and is never empty. */
function healthBar(ship: Ship, width: number, { good, warm, muted }: Theme): string {
  const fraction = ship.getHealth() / ship.getMaxHealth();
  const filled = Math.max(1, Math.floor(fraction * width));
  const style = fraction > LOW_HEALTH ? good : warm;
  return style('▆'.repeat(filled)) + muted('▁'.repeat(width - filled));
}

function inOrOut(actor: Ship, ship: Ship, { good, muted }: Theme): string {
  const distance = distanceBetween(actor, ship);
  const figure = distance.toFixed(distance < 100 ? 1 : 0).padStart(4);
  return distance <= actor.getRange() ? good(`in  ${figure}`) : muted(`out ${figure}`);
}

/** A row of titles, and a row for each of `count` ships from the index `top`. */
function shipList(
  frame: BattleFrame,
  top: number,
  count: number,
  area: Size,
  theme: Theme,
): string[] {
  const { ships, selected, actor, holdOf, noteOn, noteTitle = '' } = frame;
  const barWidth = Math.floor(area.width / 8) - 6;
  const shorten = shortenerFor(area);
  const listed = ships.slice(top, top + count);
  const ranges = listed.map((ship) =>
    actor && actor !== ship && !isDestroyed(ship) ? inOrOut(actor, ship, theme) : '',
  );
  const rangeTitle = actor ? `Range ${actor.getRange()}` : '';
  const rangeWidth = Math.max(RANGE_WIDTH, ...[rangeTitle, ...ranges].map(widthOf));
  // The range and the note share a column, so that a title which names a ship can run over both.
  const withNote = (range: string, note: string): string => `${fit(range, rangeWidth)}  ${note}`;
  const titles = [
    count < ships.length ? ` ${top + 1}-${top + count} of ${ships.length}` : ' In turn order',
    'Health'.padEnd(barWidth + 3) + 'Torp',
    'Move',
    actor && !noteTitle
      ? `${shorten(actor.getName())}'s range is ${actor.getRange()}`
      : withNote(rangeTitle, noteTitle),
  ];
  const rows = listed.map((ship, at) => {
    const pointer = ship === selected ? theme.strong('▶') : ' ';
    const [tag, name] = [tagOf(ship, top + at), shorten(ship.getName())];
    if (isDestroyed(ship))
      return [pointer + theme.muted(`✗${tag} ${name}`), theme.muted('destroyed')];
    const course = directionOf(courseOf(ship), theme.asciiOnly).padStart(2);
    const torpedoes = theme.warm(String(torpedoesOf(ship) ?? '').padStart(3));
    return [
      `${pointer}${marker(ship.getAlignment(), tag, theme)} ${name}`,
      `${healthBar(ship, barWidth, theme)} ${String(ship.getHealth()).padStart(3)}${torpedoes}`,
      holdOf?.(ship, course) ?? course,
      withNote(
        ranges[at]!,
        noteOn?.(ship) ?? theme.muted(`${ship.getType()} at ${positionOf(ship).toString()}`),
      ),
    ];
  });
  return table([titles.map((title) => theme.muted(title)), ...rows]);
}

/** Puts the map beside the panel, over the list of ships. The lines fill the area exactly. */
export function layOutBattle(frame: BattleFrame, area: Size, theme: Theme): BattleView {
  const { ships, selected, actor, caption = [] } = frame;
  // A large fleet is listed a page at a time.
  const rows = Math.min(ships.length, Math.floor(area.height / 3));
  const focus = ships.indexOf(selected ?? actor ?? ships[0]!);
  const top = Math.min(focus - (focus % rows), ships.length - rows);
  const width = Math.min(area.width - LOG_WIDTH, Math.floor(area.width * 0.55));
  const height = area.height - 2 - rows - caption.length;
  const map = new StarMap(theme, frame, { width: width - 2, height: height - 2 });
  const footer = Object.values(Alignment)
    .filter((side) => ships.some((ship) => ship.getAlignment() === side))
    .map((side) => marker(side, ` ${side}`, theme))
    .join('  ');
  const mapBox = box(map.lines, { width, title: map.title, footer, style: theme.muted });
  const lines = [
    frame.heading,
    ...beside(mapBox, frame.panel({ width: area.width - width, height }), width),
    ...shipList(frame, top, rows, area, theme),
    ...indent(caption, 1),
  ];
  const shipUnder = ({ x, y }: Point): Ship | undefined =>
    ships.slice(top, top + rows)[y - height - 2] ?? map.shipAt(x - 1, y - 2);
  return {
    lines: lines.map((line) => fit(line, area.width)),
    // A click counts only if it starts and ends on the same ship.
    indexAt: ({ at, pressedAt = at }): number | undefined => {
      const ship = shipUnder(at!);
      return ship && ship === shipUnder(pressedAt!) ? ships.indexOf(ship) : undefined;
    },
  };
}
