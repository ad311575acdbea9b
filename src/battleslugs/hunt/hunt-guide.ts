import { Slug } from '../../core/battleslugs/slug.js';
import { Square } from '../../core/battleslugs/square.js';
import { QUICK } from '../../core/battleslugs/variant.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { GridScene } from '../board/drawing/grid-scene.js';
import { Legend } from '../board/legends.js';
import { drawExample, EXAMPLE_CELL, type GuidePage } from '../play/guide-screen.js';

const CORNER: Size = { width: 6, height: 4 };

/** The page of "How to play" for a hunt. */
export function huntGuide(theme: Theme): GuidePage {
  const at = (name: string): Square => Square.parse(name, QUICK.size);
  const { squares } = Slug.parse('B3 C2 D2 E3 E4', QUICK.size);
  const scene = new GridScene(CORNER).mark(at('D2'), 'hit').mark(at('E3'), 'hit');
  for (const miss of ['D3', 'E1', 'F2']) scene.mark(at(miss), 'miss');
  scene.figure({ kind: 'pinned', index: 0, squares, states: squares.map(() => 'alive') });
  return {
    title: 'The hunt',
    paragraphs: [
      'You play alone, and nobody fires back. Kill three hidden slugs in as few shots as you can. You see their shapes, but not how they are turned.',
      'Par is what the hard computer takes on that very board, on average. One score against par is mostly luck.',
      'Accuracy shows your skill. It is the chances that you took, as a share of the best chances on offer.',
      'The daily hunt is the same for everyone, and you get one try. Clear it each day for a streak.',
    ],
    example: [
      ...drawExample(theme, scene, CORNER),
      '',
      new Legend(theme, EXAMPLE_CELL, scene).line(['miss', 'pin']),
    ],
    caption:
      'S pins a shape as a guess. This one covers both hits and no miss, so C2 is worth a shot.',
  };
}
