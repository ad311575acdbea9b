// The grades of puzzle. The generator picks puzzles by this table, and a seed or a date must give
// the same puzzle in every release, so a released row may not change.

export type PuzzleRule =
  'lineMet' | 'lineNeedsAll' | 'onePlacement' | 'allCover' | 'unreached' | 'trial';

export interface GradeLimits {
  readonly slugs: number;
  /** The hardest rules that the solver may use. A puzzle must need one of them. */
  readonly hardestRules: readonly PuzzleRule[];
  /** Listing the placements of a deal costs more than trying a board, so each deal gets many. */
  readonly boardsPerDeal: number;
  /** How many squares the generator reveals, before it takes back those that are spare. */
  readonly firstGiven: number;
  /** The most effort that one step may take. */
  readonly mostEffort: number;
  /** The least and the most steps, apart from those that empty the rest of a met line. */
  readonly steps: readonly [least: number, most: number];
  /** The least and the most placements that are ruled out by trying them. */
  readonly ruledOut: readonly [least: number, most: number];
  readonly leastWrongTurns: number;
}

export const PUZZLE_GRADES = ['easy', 'medium', 'hard', 'expert'] as const;
export type PuzzleGrade = (typeof PUZZLE_GRADES)[number];

export const GRADES: Readonly<Record<PuzzleGrade, GradeLimits>> = {
  easy: {
    slugs: 3,
    hardestRules: ['onePlacement'],
    boardsPerDeal: 30,
    firstGiven: 6,
    mostEffort: 6,
    steps: [5, 14],
    ruledOut: [0, 0],
    leastWrongTurns: 0,
  },
  medium: {
    slugs: 3,
    hardestRules: ['allCover', 'unreached'],
    boardsPerDeal: 30,
    firstGiven: 4,
    mostEffort: 10,
    steps: [7, 14],
    ruledOut: [0, 0],
    leastWrongTurns: 0,
  },
  hard: {
    slugs: 3,
    hardestRules: ['trial'],
    boardsPerDeal: 30,
    firstGiven: 2,
    mostEffort: 20,
    steps: [8, 14],
    ruledOut: [1, 3],
    leastWrongTurns: 0,
  },
  expert: {
    slugs: 4,
    hardestRules: ['trial'],
    boardsPerDeal: 300,
    firstGiven: 7,
    mostEffort: 30,
    steps: [8, 20],
    ruledOut: [2, 6],
    leastWrongTurns: 5,
  },
};
