import { HuntGame } from '../../src/battleslugs/hunt/hunt-game.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { QUICK } from '../../src/core/battleslugs/variant.js';
import { cellsOf } from './boards.js';
import { dailyHunt } from './saves.js';

export const dailyCells = (date) => cellsOf(dailyHunt('Ann', date).board);
export const huntCells = (seed, variant = QUICK) =>
  cellsOf(HuntGame.laid({ player: 'Ann', variant, seed }).board);

/** So many squares of the small board that are none of these. */
export const missesOf = (cells, count) =>
  Square.all(8)
    .map(String)
    .filter((cell) => !cells.includes(cell))
    .slice(0, count);
