import { STANDARD } from '../src/core/battleslugs/variant.js';

export const ALL_CELLS = STANDARD.squares.map(({ name }) => name);

/** Plain-mode input that takes one player through a game of any size, whatever the boards. */
export const WHOLE_GAME = ['scatter', 'ready', ...ALL_CELLS, ''].join('\n');
