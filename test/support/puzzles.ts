import { readFileSync } from 'node:fs';
import { DAILY_PUZZLE, PuzzleGame } from '../../src/battleslugs/puzzle/puzzle-game.js';
import { DailyTry } from '../../src/battleslugs/records/savable-game.js';
import { generatePuzzle } from '../../src/core/battleslugs/puzzle/generator.js';
import { Shape } from '../../src/core/battleslugs/shape.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { ManualClock } from './manual-clock.js';

export const squares = (names) => (names.match(/\S+/g) ?? []).map((name) => Square.parse(name, 8));
export const shapes = (...texts) => texts.map((text) => Shape.parse(text));
export const given = (name, isSlug, size = 8) => ({ square: Square.parse(name, size), isSlug });

/** The easy puzzle of seed 0. Its slugs are A2 B2 C1 C2 B1, D6 D7 E8 F8 G8 and D4 E4 F5 F4 G5. */
export const CLUES = {
  grade: 'easy',
  shapes: shapes('E NE S NW', 'N NW W W', 'E SE N SE'),
  rows: [2, 3, 0, 3, 2, 1, 1, 3],
  columns: [1, 2, 2, 3, 2, 3, 2, 0],
  given: [given('D8', false), given('A2', true)],
};
export const TO_MARK = 'B1 C1 B2 C2 D4 E4 F4 F5 G5 D6 D7 E8 F8 G8';
export const EASY_PUZZLE = ['puzzle', '--grade', 'easy', '--seed', '0', '--player', 'Ann'];

export const PINNED_EXPERTS = JSON.parse(readFileSync('test/fixtures/expert-puzzles.json', 'utf8'));

/** Reads clues as `puzzle --json` prints them. */
export const cluesFrom = (json) => ({
  ...json,
  shapes: shapes(...json.shapes),
  given: json.given.map(({ cell, slug }) => given(cell, slug)),
});

/** The expert puzzle of seed 4, which is quick to make. */
export const EXPERT = cluesFrom(PINNED_EXPERTS[0]);

/** The squares of a puzzle's answer that are not given. */
export const toMark = (puzzle) =>
  puzzle.answer.flatMap(({ slug }) => slug.squares).filter((square) => !puzzle.givenAt(square));

const made = new Map();

/** A new game of a seed's puzzle. Each puzzle is made only once. */
export function freePuzzle(grade, seed, player = 'Ann') {
  const key = `${grade} ${seed}`;
  if (!made.has(key)) made.set(key, generatePuzzle(grade, seed));
  return new PuzzleGame({ player, seed, clues: made.get(key) });
}

export const dailyPuzzleGame = (date, onTime = true, player = 'Player 1') =>
  DAILY_PUZZLE.create(player, new DailyTry('puzzle', player, date, onTime));

export function solved(game, { seconds = 0, hasHint = false } = {}) {
  const clock = new ManualClock();
  game.startClock(clock);
  clock.advance(seconds * 1000);
  if (hasHint) game.takeHint(true);
  game.mark(toMark(game.puzzle), 'slug');
  return game;
}
