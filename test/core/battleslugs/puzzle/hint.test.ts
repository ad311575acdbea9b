/**
 * Shapes are numbered from 0. “Hard 5” is the hard puzzle of seed 5, and so on. The open position
 * has no square known, two straight shapes, and a count of 8 for each column.
 */
import { describe } from '@jest/globals';
import { explainStep, explainWrongMark } from '../../../../src/core/battleslugs/puzzle/hint.js';
import { tryPlacements } from '../../../../src/core/battleslugs/puzzle/near-miss.js';
import { placementsOf, PuzzlePosition } from '../../../../src/core/battleslugs/puzzle/position.js';
import { excludedBy, rulingsOf } from '../../../../src/core/battleslugs/puzzle/rulings.js';
import { nextPuzzleStep } from '../../../../src/core/battleslugs/puzzle/solver.js';
import { black, white } from '../../../support/cases.js';
import { follow, hintAfter, pinnedPuzzle, startOf } from '../../../support/hints.js';
import { CLUES, shapes, squares } from '../../../support/puzzles.js';

const [A1, B1] = squares('A1 B1');
const STRAIGHT = placementsOf(shapes('E E E E', 'E E E E'));
const [ROW_1, COLUMN_A] = ['A1 B1 C1 D1 E1', 'A1 A2 A3 A4 A5'].map((text) =>
  STRAIGHT.find(({ slug }) => String(slug) === text),
);

/** No square known, with two straight shapes. Each row has this count, and each column has 8. */
const open = (count = 8) =>
  PuzzlePosition.blank({ rows: Array(8).fill(count), columns: Array(8).fill(8) }, STRAIGHT);

/** The explained step of a pinned puzzle after so many hints, which are remembered. */
function explained(name, count) {
  const [puzzle, { marks, rulings }] = [pinnedPuzzle(name), follow(name, count)];
  const all = placementsOf(puzzle.shapes);
  const excluded = excludedBy(rulings, marks.slug, all);
  const marked = PuzzlePosition.blank(puzzle, all)
    .withGiven(puzzle.given)
    .with(marks.slug, true)
    .with(marks.empty, false);
  const position = marked.with(marked.inMetLines, false).without(excluded);
  return explainStep(position, nextPuzzleStep(position, puzzle.grade), all, excluded);
}

describe('tryPlacements', () => {
  /** In the open position, each row's count is 5. Which placements over A1 fit, and which miss? */
  black.valid(
    'HNT-1 boundary: counts of five stop nothing',
    () => tryPlacements(open(5), A1, STRAIGHT),
    { fitting: { length: 8 }, misses: [] },
    'P5',
  );
  /** In the open position, each row's count is 4. A1 to E1 and A1 to A5 are tried. */
  black.valid(
    'HNT-2 boundary: a count of four is overfilled by one',
    () => tryPlacements(open(4), A1, [ROW_1, COLUMN_A]),
    {
      fitting: [{ slug: 'A1 A2 A3 A4 A5' }],
      misses: [{ obstacle: { name: 'row 1' }, excess: 1, blocked: 0 }],
    },
    'P5',
  );
  /** In the open position, each row's count is 3, and B1 is empty. Why does A1 to E1 miss? */
  white.valid(
    'HNT-3 an empty square is named before a count',
    () => tryPlacements(open(3).with([B1], false), 0, [ROW_1]).misses,
    [{ obstacle: 'B1', clashes: ['B1'], blocked: 1 }],
  );
  /**
   * In the open position, shape 0 lies on A1 to E1. Both shapes are tried on A1 to A5. What misses?
   */
  white.valid(
    'HNT-4 a placed shape is in the way, and is not tried itself',
    () =>
      tryPlacements(open().withPlaced(ROW_1), A1, [COLUMN_A, { ...COLUMN_A, shapeIndex: 1 }])
        .misses,
    [{ placement: { shapeIndex: 1 }, obstacle: 0, clashes: ['A1'] }],
  );
  /**
   * In the open position, each row's count is 1, and A2 is empty. A1 to A5 and A1 to E1 are tried.
   * In what order are the misses?
   */
  white.valid(
    'HNT-5 a miss by a count is nearer than one that is blocked',
    () => tryPlacements(open(1).with(squares('A2'), false), A1, [COLUMN_A, ROW_1]).misses,
    [
      { blocked: 0, excess: 4 },
      { blocked: 1, excess: 0 },
    ],
  );
});

describe('explainWrongMark', () => {
  /** In easy 0, B1 is the only mark, and is explained as wrong. */
  black.valid(
    'HNT-6 the only mark',
    () => explainWrongMark(startOf(CLUES), B1, [B1]),
    { squares: ['B1'], focus: { name: 'row 1' } },
    'P5',
  );
  /**
   * In easy 0, B1, B2, C2 and D2 are marked, and B1 is explained as wrong. Which line is pointed
   * at?
   */
  white.valid(
    'HNT-7 its column has more marks than its row',
    () => explainWrongMark(startOf(CLUES), B1, squares('B1 B2 C2 D2')).focus.name,
    'column B',
  );
});

describe('explainStep', () => {
  /** The first hint of medium 0 is explained. */
  black.valid(
    'HNT-8 a step about a slug square',
    () => explained('medium 0', 0),
    { focus: 'G6', misses: [], uncounted: [] },
    'P5',
  );
  /** The second hint of medium 0 is explained. */
  black.valid(
    'HNT-9 four squares that no shape reaches',
    () => explained('medium 0', 1),
    {
      focus: { name: 'row 1' },
      misses: ['A', 'B', 'F'].map((letter) => ({ obstacle: { name: `column ${letter}` } })),
    },
    'P5',
  );
  /** The third hint of hard 5 is explained. Why is a placement ruled out? */
  white.valid('HNT-10 a trial that leaves a line short', () => explained('hard 5', 2).ruledOut, [
    { broken: { name: 'column C' }, needs: 3, room: 2 },
  ]);
  /** The fifth hint of hard 9377 is explained. */
  white.valid(
    'HNT-11 a trial that shuts out a shape, after an earlier trial',
    () => explained('hard 9377', 4),
    {
      ruledOut: [{ miss: { placement: { slug: 'A3 B3 B4 C3 D4' }, obstacle: 1 } }],
      uncounted: [{ slug: 'F5 F6 E6 F7 E8' }],
    },
  );
  /** The fourth hint of hard 12 is explained. Why is a placement ruled out? */
  white.valid('HNT-12 a trial that cuts off a square', () => explained('hard 12', 3).ruledOut, [
    { broken: 'E2', miss: { obstacle: 0 } },
  ]);
});

describe('what a trial leads to', () => {
  const trailOf = (name, count) => explained(name, count).trail.map((each) => each.name ?? each);
  /** The fifth hint of hard 19 is explained. Which places does it lead through? */
  black.valid(
    'HNT-19 the steps that it forces',
    () => trailOf('hard 19', 4),
    ['row 4', 'column C'],
    'P5',
  );
  /** The fourth hint of hard 12 is explained. Which places does it lead through? */
  white.valid('HNT-20 squares that are still unknown', () => trailOf('hard 12', 3), ['row 2']);
  /**
   * One trial goes by shape 0 and breaks shape 1. Another goes by B1 and breaks A1. Which places
   * are named?
   */
  white.valid(
    'HNT-21 boundary: with four places to name, only the broken clues are',
    () => {
      const ruledOut = [
        [0, 1],
        [B1, A1],
      ].map(([about, broken]) => ({ placement: ROW_1, steps: [{ about, squares: [] }], broken }));
      const step = { rule: 'trial', about: 0, squares: [], placed: [], ruledOut };
      return explainStep(open().with([A1, B1], true), step, STRAIGHT, []).trail;
    },
    [1, 'A1'],
  );
  /** The third hint of hard 5 is explained. Which squares does it show to be empty? */
  black.valid(
    'HNT-22 the squares that only a failed try reached',
    () => explained('hard 5', 2).emptied,
    ['H5', 'F6', 'E7'],
    'P5',
  );
  /**
   * In easy 0, shape 0 is pinned on A1 to A5 and shape 2 on A1 to E1. B1 is explained as wrong.
   * Which pin is blamed?
   */
  black.valid(
    'HNT-23 a wrong square under a pin',
    () =>
      explainWrongMark(
        startOf(CLUES),
        B1,
        [B1],
        new Map([
          [0, COLUMN_A.slug],
          [2, ROW_1.slug],
        ]),
      ).pinnedShape,
    2,
    'P5',
  );
});

describe('rulingsOf', () => {
  /**
   * What is remembered from the fourth hint of hard 9377: the square settled, and the shape and
   * placement ruled out?
   */
  black.valid(
    'HNT-13 a trial',
    () => rulingsOf(hintAfter('hard 9377', 3)),
    ['G4, not 0 F5 F6 E6 F7 E8'],
    'P5',
  );
  /** In easy 0, B1 is explained as a wrong mark. What is remembered from that hint? */
  white.valid(
    'HNT-14 a wrong mark',
    () => rulingsOf(explainWrongMark(startOf(CLUES), B1, [B1])),
    [],
  );
});

describe('excludedBy', () => {
  /**
   * A hint settled B1 and C5 by ruling out shape 1 on A1 to A5. B1 is marked. Which placements stay
   * ruled out?
   */
  black.valid(
    'HNT-15 boundary: one of its squares is marked',
    () => excludedBy(['B1 C5, not 1 A1 A2 A3 A4 A5'], [B1], STRAIGHT),
    [{ shapeIndex: 1, slug: 'A1 A2 A3 A4 A5' }],
    'P5',
  );
  /**
   * A hint settled B1 and C5 by ruling out shape 1 on A1 to A5. Only A1 is marked. Which placements
   * stay ruled out?
   */
  white.valid(
    'HNT-16 boundary: none of its squares is marked',
    () => excludedBy(['B1 C5, not 1 A1 A2 A3 A4 A5'], [A1], STRAIGHT),
    [],
  );
  /**
   * The remembered rulings are empty text, `B1` and `B1, not 7`. Which placements are ruled out?
   */
  black.invalid(
    'HNT-17 text that is no ruling',
    () => excludedBy(['', 'B1', 'B1, not 7'], [B1], STRAIGHT),
    [],
  );
});

describe('Puzzle.hint', () => {
  /**
   * In easy 0, B1 is marked, and a remembered ruling excludes the true place of shape 0. Which
   * placement does the hint give?
   */
  white.invalid(
    'HNT-18 a ruling against the answer is ignored',
    () =>
      pinnedPuzzle('easy 0').hint(
        { slug: [B1], empty: [] },
        { isShaded: true, rulings: ['B1, not 0 A2 B2 C1 C2 B1'] },
      ).placements,
    [{ slug: 'A2 B2 C1 C2 B1' }],
  );
});
