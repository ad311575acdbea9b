import { PUZZLE_SIZE } from '../../core/battleslugs/puzzle/position.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { beside, widthOf, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { GridScene } from '../board/drawing/grid-scene.js';
import { drawExample, EXAMPLE_CELL, type GuidePage } from '../play/guide-screen.js';
import { drawClue, placeClues } from './clues.js';

const CORNER: Size = { width: 5, height: 4 };

/** The page of "How to play" for a puzzle. Its example is a board of its own, with one slug. */
export function puzzleGuide(theme: Theme): GuidePage {
  const { squares } = Slug.parse('A2 B2 C3 D2 D1', PUZZLE_SIZE);
  const states = squares.map(() => 'alive' as const);
  const scene = new GridScene(CORNER).figure({ kind: 'real', index: 0, squares, states });
  const cluesAlong = (axis: 'x' | 'y', length: number): string[] =>
    Array.from({ length }, (_line, at) =>
      drawClue(theme, {
        count: squares.filter((square) => square[axis] === at).length,
        state: 'short',
      }),
    );
  const drawn = drawExample(theme, scene, CORNER);
  const { margin, footer } = placeClues(
    cluesAlong('y', CORNER.height),
    cluesAlong('x', CORNER.width),
    EXAMPLE_CELL,
  );
  return {
    title: 'The puzzle',
    paragraphs: [
      'There are no shots. Three slugs hide on the board, or four in an expert puzzle. You see their shapes, which may be turned but never mirrored.',
      'Each number counts the slug squares in its row or column, and a few squares are given.',
      'Enter or a drag marks slug squares, and P or a right drag crosses squares out. S tries a shape on the board.',
      'There is one answer, and you never need to guess. T gives a nudge, and T again a hint.',
    ],
    example: [...beside(drawn, margin.slice(1), widthOf(drawn[1]!)), ` ${footer}`],
    caption: 'Row 2 holds three squares of this slug, and column E holds none.',
  };
}
