import type { Playback } from '../../core/trekwars/playback.js';
import {
  beside,
  box,
  centre,
  fitHeight,
  indent,
  spread,
  type Size,
} from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { battleLog } from './battle-log.js';
import { fleetList } from './fleet-list.js';
import { legend } from './markers.js';
import { StarMap } from './star-map.js';

/** What the viewer has asked for. */
export interface Viewing {
  readonly isPlaying: boolean;
  /** The place of a ship in the fleet. */
  readonly chosen: number;
  readonly showsStatus: boolean;
}

const BORDERS = 2;
const HEADING_AND_LEGEND = 2;
const STATUS_LINES = 5;

function heading(playback: Playback, isPlaying: boolean, width: number, theme: Theme): string {
  const { scenario, round: lastRound } = playback.battle;
  const pace = isPlaying ? theme.good('▶ playing') : theme.warm('   paused');
  const state = playback.isAtEnd ? theme.strong('  the end') : pace;
  const title = ` ${theme.good('TREK WARS')}  ${scenario.name}`;
  return spread(title, `  Round ${playback.round} of ${lastRound}  ${state} `, width);
}

function mapPanel(playback: Playback, viewing: Viewing, size: Size, theme: Theme): string[] {
  const { ships, step } = playback;
  const inside = { width: size.width - BORDERS, height: size.height - BORDERS };
  const map = new StarMap(theme, ships, step, inside);
  return box(map.draw(viewing.showsStatus ? ships[viewing.chosen] : undefined), {
    width: size.width,
    title: 'Star map',
    footer: map.sharedCells,
    style: theme.muted,
  });
}

function shipsPanel({ ships }: Playback, viewing: Viewing, size: Size, theme: Theme): string[] {
  const { width, height } = size;
  const lines = fitHeight(indent(ships[viewing.chosen]!.status().split('\n'), 1), STATUS_LINES);
  const status = viewing.showsStatus
    ? box(lines, { width, title: 'Status', heavy: true, style: theme.cool })
    : [];
  const list = fleetList(ships, viewing.chosen, { width, height: height - status.length }, theme);
  return [...list, ...status];
}

/** The whole picture: the map beside the ships, over the log. It fills the area exactly. */
export function battleView(
  playback: Playback,
  viewing: Viewing,
  { width, height }: Size,
  theme: Theme,
): string[] {
  const logRoom = Math.floor(height / 4) - 1;
  const upper = height - HEADING_AND_LEGEND - logRoom - BORDERS;
  const shipsWidth = Math.round(15 + width / 4);
  const mapWidth = width - shipsWidth;
  const log = fitHeight(battleLog(playback, width - BORDERS, logRoom, theme), logRoom);
  return [
    heading(playback, viewing.isPlaying, width, theme),
    ...beside(
      mapPanel(playback, viewing, { width: mapWidth, height: upper }, theme),
      shipsPanel(playback, viewing, { width: shipsWidth, height: upper }, theme),
      mapWidth,
    ),
    centre(legend(theme), width),
    ...box(log, { width, title: 'Log', style: theme.muted }),
  ];
}
