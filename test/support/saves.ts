import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src/battleslugs/play/game.js';
import { HuntGame } from '../../src/battleslugs/play/hunt-game.js';
import { fixedIdOf } from '../../src/battleslugs/records/game-store.js';
import { encodeGame } from '../../src/battleslugs/records/save-format.js';
import { QUICK } from '../../src/core/battleslugs/variant.js';

let written = 0;

/** Each game is saved a minute after the one before. */
export function store(home, ...games) {
  for (const game of games) {
    const folder = join(home, game.isFinished ? 'finished' : 'unfinished');
    const savedAt = new Date(Date.UTC(2020, 0, 1, 0, ++written));
    const id = fixedIdOf(game) ?? `2020-01-01-${String((written * 7919) % 10007)}`;
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${id}.json`), encodeGame(game, savedAt));
  }
}

/** The winner misses so many times and then never again. The loser only misses. */
function playOut(game, winner, misses) {
  while (!game.match.isOver) {
    const { turn, variant } = game.match;
    const [shots, board] = [game.match.shotsBy(turn), game.boardOf(1 - turn)];
    const wantsHit = turn === winner && shots.count >= misses;
    const square = variant.squares.find(
      (each) => !shots.resultAt(each) && board.slugs.some((slug) => slug.covers(each)) === wantsHit,
    );
    game.record(square, board.answer(square, shots));
  }
  return game;
}

export function placedMatch({
  names = ['Ann', 'Computer'],
  rival = 'hard',
  variant = QUICK,
  seed = 1,
  tips,
} = {}) {
  const game = Game.local({ names, roles: ['person', rival], variant, seed, tips });
  for (const seat of [0, 1]) {
    game.placementOf(seat).scatter(game.randomFor('scatter', seat));
    game.placementOf(seat).confirm();
  }
  return game;
}

export const finishedMatch = ({ winner = 0, misses = 0, ...setup } = {}) =>
  playOut(placedMatch(setup), winner, misses);

export function finishedHunt({
  name = 'Ann',
  misses = 0,
  par = 20,
  date,
  onTime = true,
  tips,
} = {}) {
  const game = date
    ? HuntGame.daily(name, date, onTime)
    : HuntGame.laid({ name, variant: QUICK, seed: 1, tips });
  playOut(game, 0, misses);
  if (par !== null) game.setPar(par);
  return game;
}

export function resigned(game, seat = 0) {
  game.resign(seat);
  return game;
}
