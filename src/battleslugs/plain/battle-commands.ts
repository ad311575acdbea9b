import { opponentOf, type Seat } from '../../core/battleslugs/seat.js';
import { COLUMN_NAMES, parseColumn, parseRow, Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import type { PlainCommand } from '../../terminal/command-table.js';
import type { Theme } from '../../terminal/theme.js';
import { openBoard } from '../pictures/board-picture.js';
import { heatLegend, shotLegend } from '../pictures/help-pages.js';
import { describeLine, describeSlugState, drawPlainBoard } from '../pictures/narration.js';
import { describeTip } from '../pictures/phrases.js';
import type { Game } from '../play/game.js';
import type { Tip } from '../play/tip.js';

/** The commands that only look. `keepPrivate` is given whatever the opponent must not see. */
export function lookingCommands(
  theme: Theme,
  game: Game,
  seat: Seat,
  keepPrivate: (lines: string[]) => string[],
): PlainCommand[] {
  const { match } = game;
  const opponent = opponentOf(seat);
  const shots = match.shotsBy(seat);
  const map = (): string[] => [
    ...drawPlainBoard(theme, openBoard(theme, [], shots).lastShot(shots.last)),
    shotLegend(theme),
    `${match.names[opponent]} has ${plural(match.livingSlugs(opponent), 'slug')} left.`,
  ];
  const ownSlugs = (): string[] => {
    const { slugs } = game.boardOf(seat)!;
    const salt = match.shotsBy(opponent);
    return keepPrivate([
      ...drawPlainBoard(theme, openBoard(theme, slugs, salt)),
      ...slugs.map((slug, index) => describeSlugState(slug, index, salt)),
    ]);
  };
  const row = (text: string): string[] => {
    const y = parseRow(text);
    return [
      describeLine(
        `Row ${y + 1}`,
        Square.all.filter((square) => square.y === y),
        shots,
      ),
    ];
  };
  const column = (text: string): string[] => {
    const x = parseColumn(text);
    return [
      describeLine(
        `Column ${COLUMN_NAMES[x]!}`,
        Square.all.filter((square) => square.x === x),
        shots,
      ),
    ];
  };
  return [
    { name: 'map', help: 'draw your shots so far', run: map },
    { name: 'slugs', help: 'show your own board, and each slug segment by segment', run: ownSlugs },
    { name: 'row', example: '7', help: 'read out your shots in a row', run: row },
    { name: 'column', example: 'B', help: 'read out your shots in a column', run: column },
  ];
}

/** Made anew for each shot. Asking twice before a shot counts as one tip. */
export function tipCommand(theme: Theme, game: Game): PlainCommand {
  let tip: Tip | undefined;
  const run = (): string[] => {
    tip ??= game.takeTip();
    const picture = openBoard(theme, [], game.match.shotsBy(game.match.turn), tip);
    return [...drawPlainBoard(theme, picture), heatLegend(theme), describeTip(tip)];
  };
  return { name: 'tip', help: 'draw a heat map and name the best square', run };
}
