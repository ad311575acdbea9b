import { defaultName } from '../../core/battleslugs/player-names.js';
import { SEATS } from '../../core/battleslugs/seats.js';
import { SLUG_LENGTH, type Direction, type Shape } from '../../core/battleslugs/shape.js';
import type { ShotHistory, ShotResult } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { VariantSetup } from '../../core/battleslugs/variant.js';
import { inWords, plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import { clip, widthOf } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { deduce } from '../computer/deduction.js';
import type { Tip } from '../computer/tip.js';

// Shots and boards in sentences, for plain mode and for the full screen.

const RESULT_WORDS: Readonly<Record<ShotResult, string>> = {
  miss: 'miss',
  hit: 'hit',
  kill: 'hit, slug killed',
};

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

export const YOU = 'You';

export const ANY_SLUG = `A slug is a chain of ${inWords(SLUG_LENGTH)} squares, joined at sides or corners.`;

/** Scripts read this line, so its wording is fixed. */
export function shotLine(name: string, square: Square, result: ShotResult): string {
  return `${name} fires at ${square.name}: ${RESULT_WORDS[result]}.`;
}

/** Scripts read this line, so its wording is fixed, even where that gives "1 shots". */
export function scoreLine(name: string, { count, hits, hitPercentage }: ShotHistory): string {
  return `${name}: ${count} shots, ${hits} hits, ${hitPercentage.toFixed(1)}%`;
}

/** What the full screen calls someone who plays alone: "You", unless they have given a name. */
export function nameWhenAlone(name: string): string {
  return SEATS.some((seat) => name === defaultName(seat)) ? YOU : name;
}

/** What follows a name in the full screen's news of a shot, such as " fires at B7: hit." */
export function describeShotBy(name: string, square: Square, result: ShotResult): string {
  return ` ${name === YOU ? 'fire' : 'fires'} at ${square.name}: ${result}.`;
}

/** Such as "Shape 1 or 3 is dead: they share an outline." */
export function describeLookAlikes(shots: ShotHistory): string[] {
  return deduce(shots).partlyDead.map(({ indices, deadCount }) => {
    const numbers = indices.map((index) => index + 1);
    const dead =
      deadCount === 1
        ? `Shape ${numbers.join(' or ')} is`
        : `Of shapes ${numbers.join(', ')}, ${inWords(deadCount)} are`;
    return `${dead} dead: they share an outline.`;
  });
}

/** Fits a name and the words after it into a width, by shortening only the name. */
export function named(name: string, words: string, width: number): string {
  return clip(name, width - widthOf(words)) + words;
}

/** Such as "Ann's shots" or "Your slugs", shortened to a width. */
export function possessive(name: string, noun: string, width: number): string {
  return name === YOU ? `Your ${noun}` : named(name, `'s ${noun}`, width);
}

/** The title of the board that a player fires at. It is picked out while the shot is theirs. */
export function drawShotsTitle(
  theme: Theme,
  name: string,
  isTheirShot: boolean,
  width: number,
): string {
  if (!isTheirShot) return possessive(name, 'shots', width);
  return theme.selected(`▶ ${possessive(name, 'shots ', width - 2)}`);
}

export function describeKills({ kills, variant }: ShotHistory): string {
  return `killed ${kills} of ${variant.slugCount}`;
}

/** Such as "8×8, open shapes". Hidden shapes go without saying. */
export function describeSetup({ size, shapes }: VariantSetup): string {
  return `${size}×${size}${shapes === 'open' ? ', open shapes' : ''}`;
}

export function describeTip(tip: Tip): string {
  return `Tip: the best square is ${tip.best.name}, with a ${tip.percentAt(tip.best)} chance of a hit.`;
}

export function describeSteps({ steps }: Shape): string {
  return `goes from its head ${steps.map((step) => DIRECTION_WORDS[step]).join(', ')}`;
}

/** Such as "3 of 5 alive" or "dead". */
export function describeHealth({ squares }: Slug, incoming: ShotHistory): string {
  const alive = squares.filter((square) => !incoming.resultAt(square)).length;
  return alive === 0 ? 'dead' : `${alive} of ${squares.length} alive`;
}

/** Where each slug of an uncovered board lay, and what became of it. */
export function describeFates(slugs: readonly Slug[], incoming: ShotHistory): string[] {
  return slugs.map(
    (slug, at) =>
      `Slug ${at + 1}, ${describeHealth(slug, incoming)}, lay on ${slug.squares.join(', ')}.`,
  );
}

export function describeProgress(name: string, shots: ShotHistory): string {
  const { count, hits, kills, variant } = shots;
  const killed = `${kills} of ${variant.slugCount} slugs killed`;
  return `${name} has taken ${plural(count, 'shot')}, with ${plural(hits, 'hit')} and ${killed}.`;
}

/** Says nothing before the first hit. */
export function describeOpenHits(name: string, shots: ShotHistory): string[] {
  if (shots.hits === 0) return [];
  const { openHits } = deduce(shots);
  return openHits.length > 0
    ? [`${name}'s hits that may be on a living slug: ${openHits.join(', ')}.`]
    : [`None of ${name}'s hits is on a living slug.`];
}

/** Says nothing before the first shot. */
export function describeLastShot(name: string, shots: ShotHistory): string[] {
  return shots.squares
    .slice(-1)
    .map((last) => `${name}'s last shot was ${last.name}: ${RESULT_WORDS[shots.resultAt(last)!]}.`);
}

/** The top of a game's help page: its rules, and the legend of its board if it has one. */
export function explainGame(
  theme: Theme,
  { shapes }: VariantSetup,
  rules: string,
  legend: readonly string[] = [],
): string[] {
  const open = shapes === 'open' ? ' You see the shapes to find, but not how they are turned.' : '';
  return [
    theme.strong('How to play'),
    ...wrap(`${rules} ${ANY_SLUG}${open} Every move is saved.`, 76),
    ...legend,
    theme.muted('If the board looks crooked, choose ASCII drawing in Settings, or use --ascii.'),
  ];
}
