import { Board } from '../../src/core/battleslugs/board.js';
import { Slug } from '../../src/core/battleslugs/slug.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { STANDARD } from '../../src/core/battleslugs/variant.js';

export const sq = (name) => Square.parse(name, 12);

/** Five straight slugs, from column A to E of rows 1 to 5. */
export const STRAIGHT = [1, 2, 3, 4, 5].map((row) => [...'ABCDE'].map((c) => c + row).join(' '));
export const straightBoard = () =>
  new Board(
    STRAIGHT.map((text) => Slug.parse(text, 12)),
    STANDARD,
  );

export const cellsOf = (board) => board.slugs.flatMap((slug) => slug.squares.map(String));
