import { Shape, SLUG_LENGTH } from '../../core/battleslugs/shape.js';
import { inWords } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import { fit, fitHeight, indent } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { HuntFacts, SeatView } from '../play/views.js';
import { type BoardLayout, ASIDE_MARGIN } from '../board/board-layout.js';
import { markLegend } from '../board/legends.js';
import { drawTray, openTiles } from '../board/shape-tray.js';

const EXAMPLES = ['E SE E NE', 'SE E N E', 'S E NE SE'];

export function describeHunt({ date }: HuntFacts): string {
  return date === undefined ? 'Hunt' : `Daily hunt, ${date}`;
}

export function drawHuntHeading(theme: Theme, hunt: HuntFacts, width: number): string {
  const par = hunt.par === undefined ? '' : `   ${theme.warm(`Par ${hunt.par}`)}`;
  return fit(theme.strong(describeHunt(hunt)) + par, width);
}

/** Beside a hunt's board: the par, what to look for, and perhaps what the answers mean. */
export function drawHuntGuide(
  theme: Theme,
  layout: BoardLayout,
  { match, hunt }: SeatView,
  hasLegend: boolean,
): string[] {
  const width = layout.aside.width - ASIDE_MARGIN;
  const shots = match.shotsBy(0);
  const slugs = `${inWords(match.variant.slugCount)} hidden slugs`;
  const squares = `${inWords(SLUG_LENGTH)} squares`;
  const task = shots.shapes
    ? [`Salt all ${squares} of each hidden slug.`, 'They may be turned, but never mirrored.']
    : [`Salt ${slugs}. Each is any`, `chain of ${squares}, such as these.`];
  const tiles = shots.shapes
    ? openTiles(shots)
    : EXAMPLES.map((steps) => ({ shape: Shape.parse(steps) }));
  const top = [drawHuntHeading(theme, hunt!, width), ...wrap(task, width)];
  const legend = hasLegend ? markLegend(theme) : [];
  const height = layout.aside.height - top.length - legend.length;
  const tray = drawTray(theme, tiles, { width, height: height - Number(hasLegend) }, layout.cell);
  const spaced = tray.length + 2 <= height ? ['', ...tray] : tray;
  return indent(
    [...top, ...fitHeight(spaced, Math.max(height, tray.length)), ...legend],
    ASIDE_MARGIN,
  );
}
