import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import { clip, widthOf } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import { isDead } from '../board/board-scene.js';
import { DEAD, slugColours, WOUND } from '../board/drawing/palette.js';
import { describeHealth, describeSetup } from './phrases.js';

export function describeVariant(variant: Variant): string {
  return describeSetup(variant) + (variant.rules === 'classic' ? '' : `, ${variant.rules} rules`);
}

/** Shortens the name, never the words after it. */
export function named(name: string, words: string, width: number): string {
  return clip(name, width - widthOf(words)) + words;
}

/** One player's turns, newest first. Under house rules a turn may be several shots. */
export function volleysOf({ moves, seats }: MatchRecord, shooter: Seat): Move[][] {
  const volleys: Move[][] = [];
  for (const [at, move] of moves.entries()) {
    if (move.seat !== shooter) continue;
    if (seats.length > 1 && moves[at - 1]?.seat === shooter) volleys[0]!.push(move);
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

/** What both players know of a board under fire. */
export function describeTarget(theme: Theme, shots: ShotHistory): string {
  const { length } = deduce(shots).openHits;
  const open = length === 0 ? 'no open hits' : theme.warm(plural(length, 'open hit'));
  return `${plural(shots.variant.slugCount - shots.kills, 'slug')} alive, ${open}`;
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
