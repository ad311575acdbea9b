import type { Placement } from '../../core/battleslugs/placement.js';
import { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import { CommandTable, type PlainCommand } from '../../terminal/command-table.js';
import { indent } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { describePlace, describeShape } from '../pictures/narration.js';
import { drawPlainMap, drawPlainShape } from '../pictures/plain-board.js';

/** What the player has to do next. */
export function placingPrompt(theme: Theme, { current, slugs, variant }: Placement): string[] {
  if (!current)
    return [`All ${inWords(slugs.length)} are down. Type ready to confirm, map to look, or undo.`];
  const sketch = drawPlainShape(theme, current, slugs.length);
  return [
    ...describeShape(current, slugs.length, variant),
    ...indent(sketch, 2).map((line) => line.trimEnd()),
  ];
}

export function placingCommands(theme: Theme, placement: Placement, random: Random): CommandTable {
  /** Runs an action, then says where any new slugs lie and what comes next. */
  const step =
    (action: (argument: string) => unknown): PlainCommand['run'] =>
    (argument) => {
      const before = placement.slugs.length;
      action(argument);
      const news = placement.slugs.map(describePlace).slice(before);
      if (placement.slugs.length < before) news.push(`Slug ${before} is taken back.`);
      return placement.board ? [] : [...news, ...placingPrompt(theme, placement)];
    };
  const map = (): string[] => drawPlainMap(theme, placement.variant, { slugs: placement.slugs });
  const deal = (): string[] =>
    placement.shapes.map((shape, index) => {
      const slug = placement.slugs[index];
      return slug ? describePlace(slug, index) : describeShape(shape, index, placement.variant)[0]!;
    });
  return new CommandTable(
    [
      { name: 'rotate', help: 'turn it a quarter clockwise', run: step(() => placement.rotate()) },
      { name: 'undo', help: 'take back the last slug', run: step(() => placement.undo()) },
      {
        name: 'scatter',
        help: 'place the rest at random',
        run: step(() => placement.scatter(random)),
      },
      {
        name: 'ready',
        help: 'confirm, once all are down',
        run: step(() => placement.confirm()),
      },
      { name: 'map', help: 'draw your board', run: map },
      { name: 'slugs', help: 'describe all your slugs', run: deal },
    ],
    {
      name: 'place',
      example: 'B3',
      help: 'place the slug with its head there',
      run: step((square) => placement.place(Square.parse(square, placement.variant.size))),
    },
  );
}
