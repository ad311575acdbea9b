import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { HuntGame } from '../../src/battleslugs/hunt/hunt-game.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { QUICK } from '../../src/core/battleslugs/variant.js';
import { cellsOf } from './boards.js';
import { savesIn } from './games.js';
import { launch } from './run.js';
import { dailyHunt } from './saves.js';

export const freeHunt = (seed, variant = QUICK) => HuntGame.laid({ player: 'Ann', variant, seed });

export const dailyCells = (date) => cellsOf(dailyHunt('Ann', date).board);
export const huntCells = (seed, variant = QUICK) => cellsOf(freeHunt(seed, variant).board);

/** The only save in a home folder, as JSON. */
export function onlySaveIn(home) {
  expect(savesIn(home)).toHaveLength(1);
  return JSON.parse(readFileSync(savesIn(home)[0], 'utf8'));
}

/** Ann's free hunt with seed 5, on a full screen without colour. */
export async function hunting(args = [], options = {}) {
  const game = launch(['hunt', '--player', 'Ann', '--seed', '5', '--no-color', ...args], options);
  await game.sees('Aiming at');
  return game;
}

/** The first `count` squares of the small board that are not among `cells`. */
export const missesOf = (cells, count) =>
  Square.all(8)
    .map(String)
    .filter((cell) => !cells.includes(cell))
    .slice(0, count);
