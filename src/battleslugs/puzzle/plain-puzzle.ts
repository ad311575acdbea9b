import type { Belief } from '../../core/battleslugs/notes.js';
import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import type { LineProgress, PuzzleSquareState } from '../../core/battleslugs/puzzle/puzzle.js';
import { columnNames, rowNames, Square } from '../../core/battleslugs/square.js';
import { QUICK } from '../../core/battleslugs/variant.js';
import { groupBy } from '../../core/collections.js';
import { Grid } from '../../core/grid.js';
import type { PlainCommand } from '../../terminal/command-table.js';
import type { Dialogue } from '../../terminal/dialogue.js';
import { GridRenderer } from '../../terminal/grid-renderer.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import type { Theme } from '../../terminal/theme.js';
import { drawPlainShape } from '../board/plain-board.js';
import { gameCommands, readingCommands, shapeCommand } from '../board/plain-commands.js';
import { ANY_SLUG, describeSteps } from '../board/shot-words.js';
import { capitalise } from './hint-phrases.js';
import { hintLines, nudgeLine } from './hint-words.js';
import type { PuzzleView } from './puzzle-game.js';
import {
  describeBrokenClues,
  describeGoal,
  describeLine,
  describePuzzle,
  drawCount,
  puzzleRules,
  squaresLeftToMark,
} from './puzzle-words.js';

// A puzzle in sentences. Everything that the map shows can also be had in words.

/** For each state of a square: its glyph on the map, and the words that go before its name. */
const STATES: Readonly<Record<PuzzleSquareState | 'unknown', [glyph: string, words: string]>> = {
  givenSlug: ['#', 'given slug on'],
  slug: ['O', 'slug on'],
  givenEmpty: ['=', 'given no slug on'],
  empty: ['x', 'no slug on'],
  shaded: ['-', 'a met count rules out'],
  unknown: ['·', 'unknown'],
};
const LEGEND = '# given slug   = given empty   O slug   x empty   - ruled out by a met count';

function linesOf(game: PuzzleView): LineProgress[] {
  return game.puzzle.lines(game.marks());
}

/** Such as "slug on A3; unknown B3, C3". */
function describeSquares(game: PuzzleView, squares: readonly Square[]): string {
  const states = game.puzzle.squares(game.marks());
  const groups = groupBy(squares, (square): string => states.get(square) ?? 'unknown');
  return Object.entries(STATES)
    .filter(([state]) => groups.has(state))
    .map(([state, [, words]]) => `${words} ${groups.get(state)!.join(', ')}`)
    .join('; ');
}

function describeShapes({ puzzle }: PuzzleView): string[] {
  return puzzle.shapes.map((shape, at) => `Shape ${at + 1} ${describeSteps(shape)}.`);
}

function describeStatus(game: PuzzleView): string[] {
  const lines = linesOf(game);
  const { slug, empty } = game.marks();
  const known = new Set([...game.clues.given.map(({ square }) => square), ...slug, ...empty]);
  const short = lines.filter(({ found, count }) => found < count);
  const needs = short.map(({ name, found, count }) => `${name} needs ${count - found}`);
  return [
    `${capitalise(describeSquares(game, [...known]))}.`,
    ...(needs.length > 0 ? [`Still to find: ${needs.join(', ')}.`] : []),
    ...describeBrokenClues(lines),
  ];
}

function drawMap(theme: Theme, game: PuzzleView): string[] {
  const states = game.puzzle.squares(game.marks());
  const grid = new Grid(PUZZLE_SIZE, PUZZLE_SIZE, (at) => ({
    text: STATES[states.get(Square.at(at, PUZZLE_SIZE)) ?? 'unknown'][0],
    style: theme.plain,
  }));
  const axes = { columns: columnNames(PUZZLE_SIZE), rows: rowNames(PUZZLE_SIZE) };
  const [heading, ...rows] = new GridRenderer(theme, { width: 4, height: 1 }, axes).draw(grid);
  const counts = linesOf(game).map((line) => drawCount(theme, line));
  return [
    ...game.puzzle.shapes.flatMap((shape, at) => [
      `Shape ${at + 1}:`,
      ...drawPlainShape(theme, shape, at),
    ]),
    heading!,
    ...rows.map((row, y) => row + counts[y]!),
    ` ${counts.slice(PUZZLE_SIZE).join(' ')}`,
    LEGEND,
  ];
}

/** Makes a change, and says which squares it changed and which lines are now in another state. */
function report(game: PuzzleView, change: () => void): string[] {
  const [marksBefore, linesBefore] = [game.marks(), linesOf(game)];
  change();
  const [marks, lines] = [game.marks(), linesOf(game)];
  const changed = QUICK.squares.filter((square) =>
    (['slug', 'empty'] as const).some(
      (belief) => marks[belief].includes(square) !== marksBefore[belief].includes(square),
    ),
  );
  if (changed.length === 0) return ['No square has changed.'];
  const marked = `${capitalise(describeSquares(game, changed))}.`;
  if (game.isOver) return [marked];
  const moved = lines.filter(({ state }, at) => state !== linesBefore[at]!.state);
  const news = moved.map((line) => `${describeLine(line)}.`);
  const rest = squaresLeftToMark(game, marks);
  const offer =
    rest.length > 0 ? [`The rest must be slug. To mark it, type: slug ${rest.join(' ')}`] : [];
  return [marked, ...new Set([...news, ...describeBrokenClues(lines).slice(0, 1)]), ...offer];
}

function commandsOf(dialogue: Dialogue, theme: Theme, game: PuzzleView): PlainCommand[] {
  const marking = (belief: Belief | undefined, help: string): PlainCommand => {
    const run = (_folded: string, text: string): string[] => {
      // Every square is read before any is marked, so that a refused line changes nothing.
      const names = text.match(/[^\s,]+/g) ?? [text];
      const squares = new Set(names.map((name) => Square.parse(name, PUZZLE_SIZE)));
      return report(game, () => game.mark([...squares], belief));
    };
    return { name: belief ?? 'clear', example: 'B3 C4', help, run };
  };
  const read = (label: string, squares: readonly Square[]): string => {
    const line = linesOf(game).find(({ name }) => capitalise(name) === label);
    return `${line ? describeLine(line) : label}: ${describeSquares(game, squares)}.`;
  };
  const question = `Give up this puzzle?${game.daily ? ' There is no second try.' : ''}`;
  return [
    marking('slug', 'mark these squares as slug'),
    marking('empty', 'mark these squares as having no slug'),
    marking(undefined, 'rub out the marks on these squares'),
    {
      name: 'undo',
      help: 'undo the last change',
      run: () => report(game, () => game.notes.undo()),
    },
    { name: 'nudge', help: 'where to look next', run: () => [nudgeLine(game.takeNudge(false))] },
    { name: 'hint', help: 'the next step, and why', run: () => hintLines(game.takeHint(false)) },
    ...readingCommands(PUZZLE_SIZE, read),
    { name: 'shapes', help: 'describe the shapes', run: () => describeShapes(game) },
    shapeCommand(() => game.puzzle.shapes),
    {
      name: 'status',
      help: 'your marks, and what each line needs',
      run: () => describeStatus(game),
    },
    { name: 'map', help: 'draw the shapes and the board', run: () => drawMap(theme, game) },
    {
      name: 'resign',
      help: 'give up, and see the answer',
      run: () => dialogue.confirm(question, () => game.giveUp()),
    },
  ];
}

/** Plays a puzzle until it is over. Its clock runs until then, except while the program is suspended. */
export async function playPlainPuzzle(
  dialogue: Dialogue,
  theme: Theme,
  game: PuzzleView,
  { clock, jobControl }: Lifetime,
): Promise<void> {
  const { rows, columns } = game.clues;
  const commands = gameCommands(commandsOf(dialogue, theme, game));
  dialogue.say([
    `${describePuzzle(game)}.`,
    ...puzzleRules(game),
    describeGoal(game),
    `${ANY_SLUG} Slugs may touch.`,
    ...describeShapes(game),
    `Rows 1 to 8 have ${rows.join(', ')} slug squares.`,
    `Columns A to H have ${columns.join(', ')}.`,
    describeStatus(game)[0]!,
    'Type slug B3 C4 or empty B3 to mark squares, or nudge, hint, status, map, help.',
  ]);
  const suspension = {
    before: (): void => game.stopClock(),
    after: (): void => game.startClock(clock),
  };
  game.startClock(clock);
  jobControl.add(suspension);
  try {
    while (!game.isOver) await dialogue.obey(commands);
  } finally {
    jobControl.remove(suspension);
    game.stopClock();
  }
}
