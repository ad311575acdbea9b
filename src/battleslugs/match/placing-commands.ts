import type { Placement } from '../../core/battleslugs/placement.js';
import type { Shape } from '../../core/battleslugs/shape.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import type { CommandTable, PlainCommand } from '../../terminal/command-table.js';
import type { Theme } from '../../terminal/theme.js';
import { drawPlainMap, drawPlainShape } from '../board/plain-board.js';
import { gameCommands, looksLikeSquare } from '../board/plain-commands.js';
import { describeSteps } from '../board/shot-words.js';

/** A shape that is still to be placed, and where on the board its head can go. */
function describeShape(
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

/** What the player has to do next. */
export function placingPrompt({ current, isBlocked, slugs, variant }: Placement): string[] {
  if (!current)
    return [`All ${inWords(slugs.length)} are down. Type ready to confirm, map to look, or undo.`];
  const [shape, room] = describeShape(current, slugs.length, variant);
  return [
    shape,
    isBlocked ? 'It fits nowhere, however it is turned. Type undo, or scatter.' : room,
  ];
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
      return slug ? describePlace(slug, index) : describeShape(shape, index, variant)[0];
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
