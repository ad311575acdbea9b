import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Board } from '../../src/core/battleslugs/board.js';
import { Slug } from '../../src/core/battleslugs/slug.js';
import { Square } from '../../src/core/battleslugs/square.js';
import { Game } from '../../src/play/game.js';

export const sq = (name) => Square.parse(name);

/** Five straight slugs, from column A to E of rows 1 to 5. */
export const STRAIGHT = [1, 2, 3, 4, 5].map((row) => [...'ABCDE'].map((c) => c + row).join(' '));
export const straightBoard = () => new Board(STRAIGHT.map((text) => Slug.parse(text)));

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

export const newGame = (setup = {}) =>
  Game.local({
    names: ['Ann', 'Bob'],
    roles: ['person', 'person'],
    rules: 'classic',
    seed: SEED,
    ...setup,
  });

/** The game that `ANN_AND_BOB` becomes when both scatter. */
export function scatteredGame(setup) {
  const game = newGame(setup);
  for (const seat of [0, 1]) {
    game.placementOf(seat).scatter(game.randomFor('scatter', seat));
    game.placementOf(seat).confirm();
  }
  return game;
}

export const cellsOf = (board) => board.slugs.flatMap((slug) => slug.squares.map(String));
export const ALL_CELLS = Square.all.map(String);
export const emptyCells = (cells) => ALL_CELLS.filter((cell) => !cells.includes(cell));

export const ANNS_SLUGS = cellsOf(scatteredGame().boardOf(0));
export const BOBS_SLUGS = cellsOf(scatteredGame().boardOf(1));
export const BOBS_MISSES = emptyCells(ANNS_SLUGS);
export const ANNS_MISSES = emptyCells(BOBS_SLUGS);

/** Ann hits 25 times running, and Bob misses 24 times. */
export const ANN_WINS = BOBS_SLUGS.flatMap((cell, at) => [cell, BOBS_MISSES[at]]).slice(0, -1);

export function fire(game, cells) {
  for (const square of cells.map(sq)) {
    const { turn } = game.match;
    game.record(square, game.boardOf(1 - turn).answer(square, game.match.shotsBy(turn)));
  }
  return game;
}

export const savesIn = (home) =>
  readdirSync(home, { recursive: true })
    .filter((path) => path.endsWith('.json'))
    .map((path) => join(home, path));

export const shotLines = (text) => text.split(/\r?\n/).filter((line) => / fires at /.test(line));
