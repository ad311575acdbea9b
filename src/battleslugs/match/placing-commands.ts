import type { Placement } from '../../core/battleslugs/placement.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import type { CommandTable, PlainCommand } from '../../terminal/command-table.js';
import type { Theme } from '../../terminal/theme.js';
import { drawPlainMap, drawPlainShape } from '../board/plain-board.js';
import { gameCommands, looksLikeSquare } from '../board/plain-commands.js';
import { describeSteps } from '../board/shot-words.js';

function describeShape(shape: Shape, index: number): string {
  return `Slug ${index + 1} ${describeSteps(shape)}.`;
}

export function describePlace(slug: Slug, index: number): string {
  return `Slug ${index + 1} lies on ${slug.squares.join(', ')}.`;
}

/** What the player has to do next. */
export function placingPrompt({ current, isBlocked, slugs, variant }: Placement): string[] {
  if (!current)
    return [`All ${inWords(slugs.length)} are down. Type ready to confirm, map to look, or undo.`];
  const heads = variant.squares.filter((head) => Slug.fits(current, head));
  const room = isBlocked
    ? 'It fits nowhere, however it is turned. Type undo, or scatter.'
    : `Its head fits anywhere from ${heads[0]!.name} to ${heads.at(-1)!.name}.`;
  return [describeShape(current, slugs.length), room];
}

function describeChange(before: readonly Slug[], after: readonly Slug[]): string[] {
  if (after.length < before.length) return [`Slug ${before.length} is taken back.`];
  const kept = before.filter((slug) => after.includes(slug)).length;
  return [
    ...(kept < before.length
      ? [`To make room, the slugs from slug ${kept + 1} on were laid afresh.`]
      : []),
    ...after.map(describePlace).slice(kept),
  ];
}

/** The commands with which a player places their slugs in plain mode. */
export function placingCommands(theme: Theme, placement: Placement, random: Random): CommandTable {
  const { variant } = placement;
  /** Runs an action, then says what it changed and what comes next. */
  const step =
    (action: (argument: string) => unknown): PlainCommand['run'] =>
    (argument) => {
      const before = placement.slugs;
      action(argument);
      if (placement.board) return [];
      return [...describeChange(before, placement.slugs), ...placingPrompt(placement)];
    };
  const map = (): string[] => {
    const { slugs, current } = placement;
    const next = current ? ['To place next:', ...drawPlainShape(theme, current, slugs.length)] : [];
    return [...drawPlainMap(theme, variant, { slugs }), ...next];
  };
  const deal = (): string[] =>
    placement.shapes.map((shape, index) => {
      const slug = placement.slugs[index];
      return slug ? describePlace(slug, index) : describeShape(shape, index);
    });
  return gameCommands([
    {
      name: 'place',
      example: 'B3',
      help: 'place the slug with its head there',
      claims: looksLikeSquare,
      run: step((square) => placement.place(Square.parse(square, variant.size))),
    },
    { name: 'rotate', help: 'turn it a quarter clockwise', run: step(() => placement.rotate()) },
    { name: 'undo', help: 'take back the last slug', run: step(() => placement.undo()) },
    {
      name: 'scatter',
      help: 'place the rest at random',
      run: step(() => placement.scatter(random)),
    },
    { name: 'ready', help: 'confirm, once all are down', run: step(() => placement.confirm()) },
    { name: 'map', help: 'draw your board, and the slug to place', run: map },
    { name: 'status', help: 'say what to do next', run: () => placingPrompt(placement) },
    { name: 'slugs', help: 'describe all your slugs', run: deal },
  ]);
}
