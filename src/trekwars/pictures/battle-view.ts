import { Point } from '../../core/point.js';
import { Alignment } from '../../core/trekwars/ships/alignment.js';
import { attackIn } from '../../core/trekwars/events.js';
import type { Playback } from '../../core/trekwars/playback.js';
import {
  beside,
  box,
  fit,
  fitHeight,
  indent,
  spread,
  widthOf,
  type Size,
} from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { battleLog } from './battle-log.js';
import { FleetList, type Listing } from './fleet-list.js';
import { SIGNS, styleOfSide } from './markers.js';
import { paintsSpace } from './space.js';
import { StarMap, type Sighting } from './star-map.js';
import type { Story } from './story.js';

const BORDERS = 2;
const STATUS_LINES = 5;

/** Everything on the screen that the demo and a mission share. */
export interface Scene extends Omit<Sighting, 'ships'>, Omit<Listing, 'ships'> {
  readonly playback: Playback;
  readonly story: Story;
  /** For the right of the heading. */
  readonly progress: string;
  /** Shown under the log, which gives up the room. */
  readonly caption: readonly string[];
  readonly showsStatus?: boolean;
}

export function heading(name: string, progress: string, width: number, theme: Theme): string {
  return spread(` ${theme.good('TREK WARS')}  ${name}`, `  ${progress} `, width);
}

/** The attack that was just played, and the ship that made it. */
export function latestShot(playback: Playback): Pick<Scene, 'actor' | 'shot'> {
  const shot = attackIn(playback.step);
  return { shot, actor: shot && playback.ship(shot.ship) };
}

/** The map beside the ships, over the log. It fills the area exactly. */
export class BattleView {
  readonly #theme: Theme;
  readonly #scene: Scene;
  readonly #size: Size;
  readonly #mapSize: Size;
  readonly #map: StarMap;
  readonly #list: FleetList;

  constructor(theme: Theme, scene: Scene, size: Size) {
    const { ships } = scene.playback;
    const listWidth = Math.round(20 + size.width / 5);
    const height = size.height - 1 - BORDERS - Math.floor((size.height - 3) / 4);
    const width = size.width - listWidth;
    const listHeight = height - (scene.showsStatus ? STATUS_LINES + BORDERS : 0);
    this.#theme = theme;
    this.#scene = scene;
    this.#size = size;
    this.#mapSize = { width, height };
    const inside = { width: width - BORDERS, height: height - BORDERS };
    this.#map = new StarMap(theme, { ...scene, ships }, inside);
    this.#list = new FleetList(
      theme,
      { ...scene, ships },
      { width: listWidth, height: listHeight },
    );
  }

  draw(): string[] {
    const theme = this.#theme;
    const { playback, story, progress, caption } = this.#scene;
    const { width, height } = this.#size;
    const room = height - 1 - this.#mapSize.height - BORDERS - caption.length;
    const log = battleLog(playback, story, { width: width - BORDERS, height: room }, theme);
    return [
      heading(playback.battle.scenario.name, progress, width, theme),
      ...beside(this.#mapPanel(), [...this.#list.draw(), ...this.#status()], this.#mapSize.width),
      ...box(fitHeight(log, room), { width, title: 'Log', style: theme.muted }),
      ...caption.map((line) => fit(` ${line}`, width)),
    ];
  }

  /** The place in the fleet of the ship under a character, on the map or in the list. */
  shipAt({ x, y }: Point): number | undefined {
    if (x >= this.#mapSize.width) return this.#list.shipAt(y - 1);
    return this.#map.shipAt(new Point(x - 1, y - 2));
  }

  #mapPanel(): string[] {
    const theme = this.#theme;
    const { width } = this.#mapSize;
    const { hidden } = this.#map;
    const present = new Set(this.#scene.playback.ships.map((ship) => ship.getAlignment()));
    const entries = [
      ...Object.values(Alignment)
        .filter((side) => present.has(side))
        .map((side) => `${styleOfSide(side, theme)(SIGNS[side])} ${side}`),
      `${theme.muted(paintsSpace(theme) ? '○' : '··')} range`,
      `${theme.good('↗')} course`,
      '•• shot',
    ];
    const fits = (_entry: string, at: number): boolean =>
      widthOf(entries.slice(0, at + 1).join('  ')) <= width - 6;
    const title = hidden > 0 ? `Star map: ${hidden} more in the crowd` : 'Star map';
    const footer = entries.filter(fits).join('  ');
    return box(this.#map.draw(), { width, title, footer, style: theme.muted });
  }

  #status(): string[] {
    const { playback, chosen, showsStatus } = this.#scene;
    if (!showsStatus) return [];
    const lines = fitHeight(indent(playback.ships[chosen]!.status().split('\n'), 1), STATUS_LINES);
    const width = this.#size.width - this.#mapSize.width;
    return box(lines, { width, title: 'Status', heavy: true, style: this.#theme.cool });
  }
}
