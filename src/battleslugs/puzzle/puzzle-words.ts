import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import type { LineProgress, PuzzleMarks } from '../../core/battleslugs/puzzle/puzzle.js';
import { Square } from '../../core/battleslugs/square.js';
import { inWords, plural } from '../../core/text.js';
import type { Theme } from '../../terminal/theme.js';
import { capitalise } from './hint-phrases.js';
import type { PuzzleGame, PuzzleView } from './puzzle-game.js';

/** Each line fits beside the board in 80 columns. */
export function puzzleRules({ clues: { shapes } }: PuzzleView): string[] {
  return [
    "Numbers count each line's slug squares.",
    `${capitalise(inWords(shapes.length))} slugs, turned but never mirrored.`,
  ];
}

export function describeGoal({ puzzle }: PuzzleView): string {
  return `Mark all ${puzzle.segmentCount} slug squares. You never need to guess.`;
}

/** The unknown squares, if each line needs exactly those that it has. This uses only what is on show. */
export function squaresLeftToMark({ puzzle }: PuzzleView, marks: PuzzleMarks): Square[] {
  const states = puzzle.squares(marks);
  const isUnknown = (square: Square): boolean => !states.has(square);
  const isForced = puzzle
    .lines(marks)
    .every(({ squares, found, count }) => found + squares.filter(isUnknown).length === count);
  return isForced ? Square.all(PUZZLE_SIZE).filter(isUnknown) : [];
}

/** Such as "Puzzle 2026-12-29, easy". */
export function describePuzzle({ daily, clues }: PuzzleView): string {
  return `${daily ? `Puzzle ${daily.date}` : 'Free puzzle'}, ${clues.grade}`;
}

export function describeSeconds(seconds: number): string {
  return `${seconds < 60 ? '' : `${Math.floor(seconds / 60)} min `}${seconds % 60} s`;
}

export function describeTimeAndHints({ seconds, hintCount }: PuzzleView): string {
  return `${describeSeconds(seconds)}, ${hintCount === 0 ? 'no hints' : plural(hintCount, 'hint')}`;
}

/** Such as "Row 3 has 1 of 2" or "Column B has 3 of 2, which is too many". */
export function describeLine({ name, found, count, state }: LineProgress): string {
  const endings = {
    short: '',
    met: ', and is met',
    exceeded: ', which is too many',
    blocked: ', and too few squares left',
  };
  return `${capitalise(name)} has ${found} of ${count}${endings[state]}`;
}

/** The visible clues that the marks of an unsolved puzzle break, in a sentence each. */
export function describeBrokenClues(lines: readonly LineProgress[]): string[] {
  if (lines.every(({ state }) => state === 'met'))
    return ['Every count is met, but these squares do not make the shapes.'];
  return ['exceeded', 'blocked']
    .flatMap((fault) => lines.filter(({ state }) => state === fault))
    .map((line) => `${describeLine(line)}.`);
}

/** For plain mode's map: three characters, such as `1/3`, that tell the four states of a line apart without colour. */
export function drawCount(theme: Theme, { found, count, state }: LineProgress): string {
  if (state === 'met') return theme.good(` ✓${count}`);
  if (state === 'short') return theme.muted(`${found}/`) + theme.strong(String(count));
  return theme.bad(`${found}${state === 'exceeded' ? '>' : '!'}${count}`);
}

/** A puzzle that is over, to paste to a friend. It names no square, so it spoils nothing. */
export function drawPuzzleCard(game: PuzzleGame, note: string): string[] {
  const { daily, seed } = game;
  const { grade } = game.clues;
  const score = `${game.isSolved ? 'Solved in' : 'Gave up after'} ${describeTimeAndHints(game)}${note}`;
  if (daily) return [`Battleslugs puzzle ${daily.date}, ${grade}`, score];
  const command = `battleslugs puzzle --grade ${grade} --seed ${seed!}`;
  return [`Battleslugs puzzle, ${grade}`, score, command];
}
