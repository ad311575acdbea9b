import type { Direction, Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { describeHealth } from './phrases.js';

// The board in sentences, for a player who cannot see a grid.

const DIRECTION_WORDS: Readonly<Record<Direction, string>> = {
  N: 'up',
  NE: 'up-right',
  E: 'right',
  SE: 'down-right',
  S: 'down',
  SW: 'down-left',
  W: 'left',
  NW: 'up-left',
};

export function describeSteps({ steps }: Shape): string {
  return `goes from its head ${steps.map((step) => DIRECTION_WORDS[step]).join(', ')}`;
}

export function describeShape(
  shape: Shape,
  index: number,
  { squares }: Variant,
): [shape: string, room: string] {
  const heads = squares.filter((head) => Slug.fits(shape, head));
  return [
    `Slug ${index + 1} ${describeSteps(shape)}.`,
    `Its head fits anywhere from ${heads[0]!.name} to ${heads.at(-1)!.name}.`,
  ];
}

export function describePlace(slug: Slug, index: number): string {
  return `Slug ${index + 1} lies on ${slug.squares.join(', ')}.`;
}

export function describeSlugState(slug: Slug, index: number, incoming: ShotHistory): string {
  const segments = slug.squares.map(
    (square) => `${square.name} ${incoming.resultAt(square) ? 'dead' : 'alive'}`,
  );
  return `Slug ${index + 1}, ${describeHealth(slug, incoming)}: ${segments.join(', ')}.`;
}

export function describeFate(slug: Slug, index: number, incoming: ShotHistory): string {
  return `Slug ${index + 1}, ${describeHealth(slug, incoming)}, lay on ${slug.squares.join(', ')}.`;
}

/** One row or column of a target grid. */
export function describeLine(
  label: string,
  squares: readonly Square[],
  shots: ShotHistory,
): string {
  const groups = (['kill', 'hit', 'miss', undefined] as const).flatMap((result) => {
    const found = squares.filter((square) => shots.resultAt(square) === result);
    if (found.length === squares.length && !result) return ['nothing fired at yet'];
    return found.length > 0 ? [`${result ?? 'not fired'} at ${found.join(', ')}`] : [];
  });
  return `${label}: ${groups.join('; ')}.`;
}
