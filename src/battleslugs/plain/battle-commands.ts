import { opponentOf } from '../../core/battleslugs/players.js';
import { columnNames, parseColumn, parseRow } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import type { PlainCommand } from '../../terminal/command-table.js';
import type { Theme } from '../../terminal/theme.js';
import { describeLine, describeSlugState } from '../pictures/narration.js';
import { describeTip } from '../pictures/phrases.js';
import { drawPlainMap, plainHeatLegend, plainShotLegend } from '../pictures/plain-board.js';
import type { Tip } from '../play/tip.js';
import type { SeatView } from '../play/views.js';

/** The commands that only look. `keepPrivate` is given whatever the opponent must not see. */
export function lookingCommands(
  theme: Theme,
  { match, seat, slugs, resign }: SeatView,
  keepPrivate: (lines: string[]) => string[],
): PlainCommand[] {
  const { size, squares } = match.variant;
  const opponent = opponentOf(seat);
  const shots = match.shotsBy(seat);
  const map = (): string[] => [
    ...drawPlainMap(theme, match.variant, { shots, latest: shots.squares.at(-1) }),
    plainShotLegend(theme),
    `${match.names[opponent]} has ${plural(match.livingSlugs(opponent), 'slug')} left.`,
  ];
  const ownSlugs = (): string[] => {
    const incoming = match.shotsBy(opponent);
    return keepPrivate([
      ...drawPlainMap(theme, match.variant, { slugs, shots: incoming }),
      ...slugs.map((slug, index) => describeSlugState(slug, index, incoming)),
    ]);
  };
  const row = (text: string): string[] => {
    const y = parseRow(text, size);
    return [
      describeLine(
        `Row ${y + 1}`,
        squares.filter((square) => square.y === y),
        shots,
      ),
    ];
  };
  const column = (text: string): string[] => {
    const x = parseColumn(text, size);
    return [
      describeLine(
        `Column ${columnNames(size)[x]!}`,
        squares.filter((square) => square.x === x),
        shots,
      ),
    ];
  };
  return [
    { name: 'map', help: 'draw your shots so far', run: map },
    { name: 'slugs', help: 'show your own board, and each slug segment by segment', run: ownSlugs },
    { name: 'row', example: '7', help: 'read out your shots in a row', run: row },
    { name: 'column', example: 'B', help: 'read out your shots in a column', run: column },
    { name: 'resign', help: 'give up this game', run: () => (resign(), []) },
  ];
}

/** Made anew for each shot. Asking twice before a shot counts as one tip. */
export function tipCommand(theme: Theme, view: SeatView): PlainCommand {
  let tip: Tip | undefined;
  const run = (): string[] => {
    tip ??= view.takeTip();
    const shots = view.match.shotsBy(view.seat);
    return [
      ...drawPlainMap(theme, view.match.variant, { shots, tip }),
      plainHeatLegend(theme),
      describeTip(tip),
    ];
  };
  return { name: 'tip', help: 'draw a heat map and name the best square', run };
}
