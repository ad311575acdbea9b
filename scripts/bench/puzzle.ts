import { quantile, row, timed, type Row } from './figures.js';
import { generatePuzzle } from '../../src/core/battleslugs/puzzle/generator.js';
import type { Puzzle } from '../../src/core/battleslugs/puzzle/puzzle.js';
import { PUZZLE_GRADES } from '../../src/core/battleslugs/puzzle/grades.js';
import type { StepHint } from '../../src/core/battleslugs/puzzle/hint.js';
import { rulingsOf } from '../../src/core/battleslugs/puzzle/rulings.js';
import type { Square } from '../../src/core/battleslugs/square.js';

const SEEDS = 300;

/** Makes puzzles of every grade in this process, and solves each by following its hints. */
export async function measure(): Promise<Row[]> {
  const rows: Row[] = [];
  const hintTimes: number[] = [];
  for (const grade of PUZZLE_GRADES) {
    const times: number[] = [];
    for (let seed = 0; seed < SEEDS; seed++) {
      let puzzle!: Puzzle;
      times.push(await timed(() => (puzzle = generatePuzzle(grade, seed))));
      const marks = { slug: [] as Square[], empty: [] as Square[] };
      const rulings: string[] = [];
      while (!puzzle.isSolved(marks)) {
        let step!: StepHint;
        hintTimes.push(
          await timed(() => (step = puzzle.hint(marks, { isShaded: true, rulings }) as StepHint)),
        );
        rulings.push(...rulingsOf(step));
        marks[step.isSlug ? 'slug' : 'empty'].push(...step.squares);
      }
    }
    const target = grade === 'expert' ? 1500 : 300;
    rows.push(row(`Making a puzzle that is ${grade}, p99`, quantile(times, 0.99), 'ms', target));
  }
  return [...rows, row('The slowest hint in a puzzle', Math.max(...hintTimes), 'ms', 50)];
}
