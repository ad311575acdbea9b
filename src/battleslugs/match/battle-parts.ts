import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { wrap } from '../../terminal/flow.js';
import type { Theme } from '../../terminal/theme.js';
import { isDead } from '../board/board-scene.js';
import { DEAD, slugColours, WOUND } from '../board/drawing/palette.js';
import { describeHealth, named } from '../board/shot-words.js';

// The parts of the battle screen that are text: the log of shots, and the health of the slugs.

/** One player's turns, newest first. Under salvo or streak rules a turn may be several shots. */
export function volleysOf({ moves }: MatchRecord, shooter: Seat): Move[][] {
  const volleys: Move[][] = [];
  for (const [at, move] of moves.entries()) {
    if (move.seat !== shooter) continue;
    if (moves[at - 1]?.seat === shooter) volleys[0]!.push(move);
    else volleys.unshift([move]);
  }
  return volleys;
}

function describeVolley(name: string, volley: readonly Move[], width: number): string[] {
  const { square, result } = volley[0]!;
  if (volley.length === 1) return [named(name, ` fires at ${square.name}: ${result}.`, width)];
  const shots = volley.map(
    (shot, at) => `${shot.square.name} ${shot.result}${at === volley.length - 1 ? '.' : ','}`,
  );
  return wrap(shots, width);
}

/** One player's latest turns, newest first, in at most `length` lines. */
export function drawLog(
  theme: Theme,
  match: MatchRecord,
  shooter: Seat,
  width: number,
  length: number,
): string[] {
  return volleysOf(match, shooter)
    .slice(0, length)
    .flatMap((volley, age) => {
      const newest = volley.every(({ result }) => result === 'miss') ? theme.plain : theme.warm;
      const lines = describeVolley(match.names[shooter], volley, width).slice(-length);
      return lines.map((line) => (age === 0 ? newest : theme.muted)(line));
    })
    .slice(0, length);
}

function drawHealth(theme: Theme, slug: Slug, index: number, incoming: ShotHistory): string {
  if (isDead(slug, incoming))
    return theme.colour(DEAD.ink, DEAD.body)('-'.repeat(slug.squares.length));
  const { ink, body } = slugColours(index);
  return slug.squares
    .map((square) =>
      incoming.resultAt(square)
        ? theme.colour(WOUND.ink, WOUND.body)('X')
        : theme.colour(ink, body)('•'),
    )
    .join('');
}

/** Shows which segments of each slug are hit, head first, on one line. Only its owner may see it. */
export function drawSegments(theme: Theme, slugs: readonly Slug[], incoming: ShotHistory): string {
  return slugs.map((slug, index) => drawHealth(theme, slug, index, incoming)).join(' ');
}

/** Two lines for each slug: how much of it is alive, and the square of each segment. */
export function drawSlugDetails(
  theme: Theme,
  slugs: readonly Slug[],
  incoming: ShotHistory,
): string[] {
  return slugs.flatMap((slug, index) => {
    const squares = slug.squares.map((square) =>
      incoming.resultAt(square) ? theme.bad(`×${square.name}`) : square.name,
    );
    const health = `${drawHealth(theme, slug, index, incoming)} ${describeHealth(slug, incoming)}`;
    return [`${theme.strong(`Slug ${index + 1}`)} ${health}`, `       ${squares.join(' ')}`];
  });
}
