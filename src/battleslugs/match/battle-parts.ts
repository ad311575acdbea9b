import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import type { Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { wrap } from '../../terminal/flow.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { statesOf } from '../board/board-scene.js';
import type { Tile } from '../board/shape-tray.js';
import { describeShotBy, named } from '../board/shot-words.js';

// The parts of the battle screen besides its boards: the log of shots, and a player's own slugs.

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
  if (volley.length === 1) return [named(name, describeShotBy(name, square, result), width)];
  const shots = volley.map(
    (shot, at) => `${shot.square.name} ${shot.result}${at === volley.length - 1 ? '.' : ','}`,
  );
  return wrap(shots, width);
}

/** One player's latest turns, newest first, in as many lines as the area has. */
export function drawLog(
  theme: Theme,
  name: string,
  volleys: readonly Move[][],
  { width, height: length }: Size,
): string[] {
  return volleys
    .slice(0, length)
    .flatMap((volley, age) => {
      const newest = volley.every(({ result }) => result === 'miss') ? theme.plain : theme.warm;
      const lines = describeVolley(name, volley, width).slice(-length);
      return lines.map((line) => (age === 0 ? newest : theme.muted)(line));
    })
    .slice(0, length);
}

/** Each of a player's own slugs as it lies, with its dead segments. Only its owner may see this. */
export function ownTiles(theme: Theme, slugs: readonly Slug[], incoming: ShotHistory): Tile[] {
  return slugs.map((slug, index) => {
    const states = statesOf(slug, incoming);
    const alive = states.filter((state) => state === 'alive').length;
    const caption = alive === 0 ? theme.bad('dead') : `${alive}/${states.length} alive`;
    return { shape: slug.shape, index, states, caption };
  });
}
