import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import { STANDARD } from '../../core/battleslugs/variant.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { GridScene } from '../board/drawing/grid-scene.js';
import { Legend } from '../board/legends.js';
import { ANY_SLUG } from '../board/shot-words.js';
import { drawExample, EXAMPLE_CELL, type GuidePage } from '../play/guide-screen.js';

const CORNER: Size = { width: 6, height: 4 };

/** The page of "How to play" for the standard game. */
export function matchGuide(theme: Theme): GuidePage {
  const { squares } = Slug.parse('B2 C3 D3 E2 F3', STANDARD.size);
  const states = ['alive', 'alive', 'salted', 'alive', 'alive'] as const;
  const scene = new GridScene(CORNER).figure({ kind: 'real', index: 0, squares, states });
  for (const miss of ['D1', 'B4']) scene.mark(Square.parse(miss, STANDARD.size), 'miss');
  return {
    title: 'The match',
    paragraphs: [
      'It is Battleships, for two players or against the computer. You each hide five slugs on a board of 12×12.',
      `${ANY_SLUG} You may turn one, and slugs may touch.`,
      'Then take turns to fire salt at one square. The answer is a miss, a hit, or a kill for the hit that finishes a slug.',
      'Salt all 25 of their squares to win.',
      'Aim with the arrows or the mouse, or type a square such as B7, and press Enter.',
    ],
    example: [
      ...drawExample(theme, scene, CORNER),
      '',
      new Legend(theme, EXAMPLE_CELL, scene).line(['miss', 'hit']),
    ],
    caption: 'D1 and B4 missed. D3 hit this slug, and four more hits will kill it.',
  };
}
