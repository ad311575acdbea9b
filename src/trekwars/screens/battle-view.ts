import { Point } from '../../core/point.js';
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
  fitHeight,
  indent,
  spread,
  table,
  type Size,
} from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { shortName } from '../wording/phrases.js';
import type { BattleLog, LogRange } from './battle-log.js';
import { directionOf, marker, StarMap, tagOf, type MapContents } from './star-map.js';

const BORDERS = 2;
const STATUS_LINES = 5;
/** The narrowest log in which each change takes one line. */
const LOG_WIDTH = 48;
const LOW_HEALTH = 0.3;

/** Everything that the demo or a mission shows of a battle. */
export interface BattleFrame extends MapContents {
  readonly name: string;
  /** It is shown at the right of the heading. */
  readonly progress: string;
  readonly log: BattleLog;
  readonly logRange: LogRange;
  /** The title of the list's last column, and what it says of a ship in place of its type. */
  readonly noteTitle?: string;
  readonly noteOn?: (ship: Ship) => string | undefined;
  /** Adds a ship's hold, if it has one, to the arrow for its course. */
  readonly holdOf?: (ship: Ship, course: string) => string;
  /** Lines to show under the list. */
  readonly caption?: readonly string[];
  /** Whether the `status()` of the selected ship is shown. */
  readonly showsStatus?: boolean;
}

export function heading(name: string, progress: string, width: number, theme: Theme): string {
  return spread(` ${theme.good('TREK WARS')}  ${name}`, `  ${progress} `, width);
}

/** The most columns that a name may take, so that a sentence with two names fits the screen. */
export function nameWidthFor({ width }: Size): number {
  return Math.floor(width / 7);
}

/** The map beside the log, over the list of ships. It fills the area exactly. */
export class BattleView {
  readonly #theme: Theme;
  readonly #frame: BattleFrame;
  readonly #size: Size;
  readonly #mapSize: Size;
  readonly #map: StarMap;
  /** The index of the first ship in the list, which shows a large fleet a page at a time. */
  readonly #top: number;
  readonly #listed: readonly Ship[];

  constructor(theme: Theme, frame: BattleFrame, size: Size) {
    const { ships, selected, actor, caption = [] } = frame;
    const rows = Math.min(ships.length, Math.floor(size.height / 3));
    const focus = ships.indexOf(selected ?? actor ?? ships[0]!);
    const width = Math.min(size.width - LOG_WIDTH, Math.floor(size.width * 0.55));
    const height = size.height - 2 - rows - caption.length;
    this.#theme = theme;
    this.#frame = frame;
    this.#size = size;
    this.#mapSize = { width, height };
    this.#map = new StarMap(theme, frame, { width: width - BORDERS, height: height - BORDERS });
    this.#top = Math.min(focus - (focus % rows), ships.length - rows);
    this.#listed = ships.slice(this.#top, this.#top + rows);
  }

  draw(): string[] {
    const { name, progress, log, logRange, caption = [] } = this.#frame;
    const width = this.#size.width - this.#mapSize.width;
    const status = this.#status(width);
    const logSize = { width, height: this.#mapSize.height - status.length };
    const right = [...log.draw(logRange, logSize, this.#theme), ...status];
    return [
      heading(name, progress, this.#size.width, this.#theme),
      ...beside(this.#mapPanel(), right, this.#mapSize.width),
      ...this.#list(),
      ...indent(caption, 1),
    ].map((line) => fit(line, this.#size.width));
  }

  /** The ship under the mouse, on the map or in the list. A click must start and end on it. */
  shipAt({ at, pressedAt = at }: Key): Ship | undefined {
    const [start, end] = [pressedAt!, at!].map(
      ({ x, y }) =>
        this.#listed[y - this.#mapSize.height - 2] ?? this.#map.shipAt(new Point(x - 1, y - 2)),
    );
    return start === end ? end : undefined;
  }

  #mapPanel(): string[] {
    const theme = this.#theme;
    const { title } = this.#map;
    const footer = Object.values(Alignment)
      .filter((side) => this.#frame.ships.some((ship) => ship.getAlignment() === side))
      .map((side) => marker(side, ` ${side}`, theme))
      .join('  ');
    return box(this.#map.draw(), { width: this.#mapSize.width, title, footer, style: theme.muted });
  }

  #status(width: number): string[] {
    const { selected, showsStatus } = this.#frame;
    if (!showsStatus) return [];
    const lines = fitHeight(indent(selected!.status().split('\n'), 1), STATUS_LINES);
    return box(lines, { width, title: 'Status', heavy: true, style: this.#theme.cool });
  }

  #list(): string[] {
    const { ships, actor, noteTitle = '' } = this.#frame;
    const span = `${this.#top + 1}-${this.#top + this.#listed.length} of ${ships.length}`;
    const titles = [
      this.#listed.length < ships.length ? ` ${span}` : ' In turn order',
      'Health'.padEnd(this.#gaugeWidth + 3) + 'Torp',
      'Move',
      (actor ? `Range ${actor.getRange()}` : '').padEnd(8),
      noteTitle,
    ];
    return table([
      titles.map((title) => this.#theme.muted(title)),
      ...this.#listed.map((ship, at) => this.#row(ship, this.#top + at)),
    ]);
  }

  #row(ship: Ship, index: number): string[] {
    const theme = this.#theme;
    const { selected, actor, holdOf, noteOn } = this.#frame;
    const pointer = ship === selected ? theme.strong('▶') : ' ';
    const [tag, name] = [tagOf(ship, index), shortName(ship.getName(), nameWidthFor(this.#size))];
    if (isDestroyed(ship))
      return [pointer + theme.muted(`✗${tag} ${name}`), theme.muted('destroyed')];
    const course = directionOf(courseOf(ship), theme.asciiOnly).padStart(2);
    const arms = theme.warm(String(torpedoesOf(ship) ?? '').padStart(3));
    return [
      `${pointer}${marker(ship.getAlignment(), tag, theme)} ${name}`,
      `${this.#gauge(ship)} ${String(ship.getHealth()).padStart(3)}${arms}`,
      holdOf?.(ship, course) ?? course,
      actor && actor !== ship ? this.#reach(actor, ship) : '',
      noteOn?.(ship) ?? theme.muted(`${ship.getType()} at ${positionOf(ship).toString()}`),
    ];
  }

  #reach(actor: Ship, ship: Ship): string {
    const distance = distanceBetween(actor, ship);
    const figure = distance.toFixed(distance < 100 ? 1 : 0).padStart(4);
    const { good, muted } = this.#theme;
    return distance <= actor.getRange() ? good(`in  ${figure}`) : muted(`out ${figure}`);
  }

  get #gaugeWidth(): number {
    return Math.floor(this.#size.width / 8) - 6;
  }

  /** The bar is full only at full health, and is never empty. */
  #gauge(ship: Ship): string {
    const { good, warm, muted } = this.#theme;
    const fraction = ship.getHealth() / ship.getMaxHealth();
    const filled = Math.max(1, Math.floor(fraction * this.#gaugeWidth));
    const style = fraction > LOW_HEALTH ? good : warm;
    return style('▆'.repeat(filled)) + muted('▁'.repeat(this.#gaugeWidth - filled));
  }
}
