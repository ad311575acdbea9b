import type { MatchRecord } from '../../core/battleslugs/match.js';
import { opponentOf, type Seat } from '../../core/battleslugs/players.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import { clip } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { BoardLayout } from './board-layout.js';
import { SHOT_GLYPHS, shotStyle, type BoardPicture } from './board-picture.js';
import { shotLegend } from './help-pages.js';
import { describeMove } from './phrases.js';
import { drawSegments, drawSlugCount } from './slug-views.js';

/** Room for the words around a name in a panel's title. */
const TITLE_WORDS_WIDTH = 20;

export interface TargetPanel {
  readonly match: MatchRecord;
  readonly shooter: Seat;
  readonly picture: BoardPicture;
  /** The slugs under fire, if the viewer may see them. */
  readonly slugs: readonly Slug[];
  readonly isActive: boolean;
  readonly focus?: Square;
}

/** One player's shots at the other's board, and under it the state of the slugs there. */
export function drawTargetPanel(theme: Theme, layout: BoardLayout, panel: TargetPanel): string[] {
  const { match, shooter, picture, slugs, isActive, focus } = panel;
  const owner = opponentOf(shooter);
  const shots = match.shotsBy(shooter);
  const isOpen = slugs.length > 0;
  const name = clip(match.names[isOpen ? owner : shooter], layout.panel.width - TITLE_WORDS_WIDTH);
  const title = `${name}'s ${isOpen ? 'slugs' : 'shots'}`;
  return [
    ...layout.boardPanel(picture, {
      title: isActive ? theme.selected(` ▶ ${title} `) : title,
      footer: `${plural(shots.count, 'shot')}, ${plural(shots.hits, 'hit')}`,
      heavy: isActive,
      style: isActive ? theme.good : theme.muted,
      focus,
    }),
    isOpen
      ? drawSegments(theme, slugs, shots)
      : drawSlugCount(theme, match.livingSlugs(owner), match.variant),
  ];
}

/** The squares of a player's latest turn, which under house rules may be several. */
export function latestVolley({ moves }: MatchRecord, shooter: Seat): Square[] {
  const upToLatest = moves.slice(0, moves.findLastIndex(({ seat }) => seat === shooter) + 1);
  const start = upToLatest.findLastIndex(({ seat }) => seat !== shooter) + 1;
  return upToLatest.slice(start).map(({ square }) => square);
}

/** The latest shots, newest first. Before there are any, the key to the marks. */
export function drawLog(theme: Theme, match: MatchRecord, length: number): string[] {
  const moves = match.moves.slice(-length).reverse();
  if (moves.length === 0) return ['', ` ${shotLegend(theme)}`];
  return moves.map((move, age) => {
    const mark = shotStyle(theme, move.result)(` ${SHOT_GLYPHS[move.result]} `);
    const fresh = move.result === 'miss' ? theme.plain : theme.warm;
    return ` ${mark} ${(age < 2 ? fresh : theme.muted)(describeMove(match, move))}`;
  });
}
