import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src/battleslugs/match/game.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { STANDARD } from '../../src/core/battleslugs/variant.js';
import { cellsOf } from './boards.js';

export const SEED = 7;
export const ANN_AND_BOB = ['play', '--player', 'Ann', '--player', 'Bob', '--seed', `${SEED}`];
export const annAgainst = (level) => [
  'play',
  '--player',
  'Ann',
  '--computer',
  level,
  '--seed',
  `${SEED}`,
];
export const BOTH_SCATTER = ['scatter', 'ready', 'scatter', 'ready'];

export const seededGame = (setup = {}) =>
  Game.local({
    names: ['Ann', 'Bob'],
    roles: ['person', 'person'],
    variant: STANDARD,
    seed: SEED,
    ...setup,
  });

/** The game that `ANN_AND_BOB` becomes when both scatter. */
function scatteredGame() {
  const game = seededGame();
  for (const seat of [0, 1]) {
    game.placementOf(seat).scatter(game.randomFor('scatter', seat));
    game.placementOf(seat).confirm();
  }
  return game;
}

export const ALL_CELLS = Square.all(12).map(String);
export const emptyCells = (cells) => ALL_CELLS.filter((cell) => !cells.includes(cell));

export const ANNS_SLUGS = cellsOf(scatteredGame().boardOf(0));
export const BOBS_SLUGS = cellsOf(scatteredGame().boardOf(1));
export const BOBS_MISSES = emptyCells(ANNS_SLUGS);
export const ANNS_MISSES = emptyCells(BOBS_SLUGS);

/** Ann hits 25 times running, and Bob misses 24 times. */
export const ANN_WINS = BOBS_SLUGS.flatMap((cell, at) => [cell, BOBS_MISSES[at]]).slice(0, -1);

export const savesIn = (home) =>
  readdirSync(home, { recursive: true })
    .filter((path) => path.endsWith('.json') && path !== 'settings.json')
    .map((path) => join(home, path));

export const shotLines = (text) => text.split(/\r?\n/).filter((line) => / fires at /.test(line));
