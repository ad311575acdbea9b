import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { wrap } from '../../terminal/flow.js';
import { clip, widthOf } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { isDead } from '../board/board-scene.js';
import { DEAD, slugColours, WOUND } from '../board/drawing/palette.js';
import { describeHealth } from '../board/shot-words.js';

// The parts of the battle screen that are text: the log of shots, and the health of the slugs.

/** Shortens the name, never the words after it. */
export function named(name: string, words: string, width: number): string {
  return clip(name, width - widthOf(words)) + words;
}

/** One player's turns, newest first. Under house rules a turn may be several shots. */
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
  const [only] = volley;
  if (volley.length === 1)
    return [named(name, ` fires at ${only!.square.name}: ${only!.result}.`, width)];
  const shots = volley.map(
    ({ square, result }, at) => `${square.name} ${result}${at === volley.length - 1 ? '.' : ','}`,
  );
  return wrap(shots, width);
}

/** One player's latest turns, newest first. A turn that is too long keeps its last shots. */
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
      const fresh = volley.every(({ result }) => result === 'miss') ? theme.plain : theme.warm;
      const lines = describeVolley(match.names[shooter], volley, width).slice(-length);
      return lines.map((line) => (age === 0 ? fresh : theme.muted)(line));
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

/** What only the owner knows: every segment of every slug, head first, on one line. */
export function drawSegments(theme: Theme, slugs: readonly Slug[], incoming: ShotHistory): string {
  return slugs.map((slug, index) => drawHealth(theme, slug, index, incoming)).join(' ');
}

/** Two lines a slug: how it is, and each segment's square. */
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
