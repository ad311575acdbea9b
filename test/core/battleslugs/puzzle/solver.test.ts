import { expect, test } from '@jest/globals';
import { placementsOf, PuzzlePosition } from '../../../../src/core/battleslugs/puzzle/position.js';
import { nextPuzzleStep } from '../../../../src/core/battleslugs/puzzle/solver.js';
import { Shape } from '../../../../src/core/battleslugs/shape.js';
import { Square } from '../../../../src/core/battleslugs/square.js';

test('the hard rule does not rule out a placement that takes five easy steps to break a clue', () => {
  const shapes = ['NE N SW SE', 'NW S SW SW', 'SW N NW SW'].map((text) => Shape.parse(text));
  const counts = { rows: [0, 3, 3, 2, 4, 2, 1, 0], columns: [1, 1, 2, 1, 1, 4, 3, 2] };
  let position = PuzzlePosition.blank(counts, placementsOf(shapes)).with(
    [Square.parse('A3', 8)],
    true,
  );
  for (let step; (step = nextPuzzleStep(position, 'hard'));)
    position = position.with(step.squares, step.isSlug);

  // Ruling out this one would settle B4, C5, D5 and C6.
  const left = position.choices[0].left.map(({ slug }) => String(slug));
  expect(left).toContain('D3 C4 C3 B2 A3');
  expect(position.slugSquares.map(String)).toEqual(['A3']);
});
