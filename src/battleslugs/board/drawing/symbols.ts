import type { Point } from '../../../core/point.js';
import type { Colour } from '../../../terminal/theme.js';
import { BLACK, DEAD, FAINT, GOLD, GROUND, HOTTEST, WHITE, WOUND } from './palette.js';

export interface Lettering {
  readonly text: string;
  /** For a mark on a tile that is two characters wide. By default it is the middle of `text`. */
  readonly onTile?: string;
  readonly ink: Colour;
  readonly paper?: Colour;
}

/**
 * Marks that say what a square holds. They take its grass away, and their middle character shows
 * through a held or pinned shape. The last four belong to puzzles.
 */
export const SETTLING_MARKS = {
  miss: { text: '.:.', onTile: '⣠⣄', ink: WHITE },
  hit: { text: '#X#', onTile: '><', ink: WOUND.ink, paper: WOUND.body },
  kill: { text: ' ★ ', ink: GOLD, paper: [DEAD.body[0], DEAD.body[1], 0] },
  deadHit: { text: ' x ', ink: DEAD.ink, paper: DEAD.body },
  slug: { text: '(●)', ink: BLACK, paper: [0xe0b98a, 180, 3] },
  empty: { text: ' × ', ink: WHITE },
  givenSlug: { text: '#■#', ink: BLACK, paper: WHITE },
  givenEmpty: { text: '.:.', onTile: '⣠⣄', ink: WHITE },
} satisfies Record<string, Lettering>;

export type Mark = keyof typeof SETTLING_MARKS | 'pencil' | 'best' | 'spark' | 'shaded';

export const MARKS: Readonly<Record<Mark, Lettering>> = {
  ...SETTLING_MARKS,
  pencil: { text: ' ? ', ink: BLACK, paper: [0x93b89a, 108, 6] },
  best: { text: '█◈█', ink: BLACK, paper: HOTTEST },
  spark: { text: ' ✦ ', ink: GOLD },
  shaded: { text: ' - ', ink: FAINT },
};

/** The brackets that can surround a square. */
export const FRAMES = {
  aim: { text: '[]', ink: WHITE, paper: GROUND.aimed },
  latest: { text: '()', ink: GOLD },
  hint: { text: '><', ink: WHITE, paper: GROUND.hinted },
} satisfies Record<string, Lettering>;

export type Frame = keyof typeof FRAMES;

/** `clashing` is a segment of a held or pinned shape that cannot lie where it is. */
export type SegmentState = 'alive' | 'salted' | 'dead' | 'clashing';

/** A slug to draw: a real one, the shape in hand, or a shape that is pinned as a guess. */
export interface Figure {
  readonly kind: 'real' | 'held' | 'pinned';
  /**
   * Counted from 0. It chooses the colour, and the number on a pinned shape. It is undefined for a
   * dead slug that could be either of two shapes.
   */
  readonly index: number | undefined;
  /** Head first. */
  readonly squares: readonly Point[];
  readonly states: readonly SegmentState[];
}

/** One segment of a slug. Its `place` is 0 for the head, and 1 if it is not known. */
export interface Segment extends Pick<Figure, 'kind' | 'index'> {
  readonly place: number;
  readonly state: SegmentState;
}

/** What a legend can explain: a mark, or a segment of a living, a dead or a pinned slug. */
export type Sign = Mark | 'livingSlug' | 'deadSlug' | 'pin';
