import { HuntGame } from '../../src/battleslugs/play/hunt-game.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { QUICK } from '../../src/core/battleslugs/variant.js';
import { cellsOf } from './boards.js';

export const dailyCells = (date) => cellsOf(HuntGame.daily('Ann', date, true).boardOf(1));
export const huntCells = (seed, variant = QUICK) =>
  cellsOf(HuntGame.laid({ name: 'Ann', variant, seed }).boardOf(1));

/** So many squares of the small board that are none of these. */
export const missesOf = (cells, count) =>
  Square.all(8)
    .map(String)
    .filter((cell) => !cells.includes(cell))
    .slice(0, count);
