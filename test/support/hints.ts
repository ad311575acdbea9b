import { readFileSync } from 'node:fs';
import { placementsOf, PuzzlePosition } from '../../src/core/battleslugs/puzzle/position.js';
import { Puzzle } from '../../src/core/battleslugs/puzzle/puzzle.js';
import { rulingsOf } from '../../src/core/battleslugs/puzzle/rulings.js';
import { CLUES, cluesFrom, PINNED_EXPERTS } from './puzzles.js';

const HINTED = JSON.parse(readFileSync('test/fixtures/hinted-puzzles.json', 'utf8'));
const CLUES_BY_NAME = new Map([
  ['easy 0', CLUES],
  ...[...HINTED, ...PINNED_EXPERTS].map((json) => [`${json.grade} ${json.seed}`, cluesFrom(json)]),
]);
const puzzles = new Map();

/** The puzzle of a grade and a seed, such as "hard 5", without the wait for the generator. */
export function pinnedPuzzle(name) {
  if (!puzzles.has(name)) puzzles.set(name, new Puzzle(CLUES_BY_NAME.get(name)));
  return puzzles.get(name);
}

export const startOf = (clues) =>
  PuzzlePosition.blank(clues, placementsOf(clues.shapes)).withGiven(clues.given);

/** The marks and rulings of a player who has followed so many hints, and the hint that is next. */
export function follow(name, count, { isShaded = true, remembers = true } = {}) {
  const [marks, rulings] = [{ slug: [], empty: [] }, []];
  const next = () => pinnedPuzzle(name).hint(marks, { isShaded, rulings });
  for (let taken = 0; taken < count; taken++) {
    const hint = next();
    marks[hint.isSlug ? 'slug' : 'empty'].push(...hint.squares);
    if (remembers) rulings.push(...rulingsOf(hint));
  }
  return { marks, rulings, hint: next() };
}

export const hintAfter = (name, count, options?) => follow(name, count, options).hint;
