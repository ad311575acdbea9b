// Prints the table in docs/puzzles.md, or stops at the first fault: npm run check-puzzles [SEEDS]
import { PUZZLE_GRADES } from '../src/core/battleslugs/puzzle/grades.js';
import { generatePuzzle } from '../src/core/battleslugs/puzzle/generator.js';
import { Random } from '../src/core/random.js';
import { quantile } from './bench/figures.js';
import { checkPuzzle, written } from './puzzles/check-puzzle.js';
import { Reference } from './puzzles/reference.js';
import { wrongTurns } from './puzzles/wrong-turns.js';

const seeds = Number(process.argv[2] ?? 1000);

function spread(counts: readonly number[]): string {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return `${mean.toFixed(1)} (${Math.min(...counts)} to ${Math.max(...counts)})`;
}

if (!Number.isInteger(seeds) || seeds < 1) {
  console.error('Give the number of seeds as a whole number, 1 or more.');
  process.exit(1);
}
console.log('| Grade | Given squares | Steps | Wrong turns | Hints checked |');
for (const grade of PUZZLE_GRADES) {
  const given: number[] = [];
  const steps: number[] = [];
  const turns: number[] = [];
  let hints = 0;
  for (let seed = 1; seed <= seeds; seed++) {
    const puzzle = generatePuzzle(grade, seed);
    try {
      const taken = checkPuzzle(puzzle, new Random(seed, 'marks'), (marks, options) => {
        const hint = puzzle.hint(marks, options);
        if (hint) hints++;
        return hint;
      });
      given.push(puzzle.given.length);
      steps.push(taken.length);
      turns.push(wrongTurns(new Reference(written(puzzle))));
    } catch (cause) {
      throw new Error(`The ${grade} puzzle of seed ${seed} fails.`, { cause });
    }
  }
  const cells = [
    grade,
    spread(given),
    spread(steps),
    [0.1, 0.5, 0.9].map((fraction) => quantile(turns, fraction)).join(', '),
    hints,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
