import { expect } from '@jest/globals';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HuntGame } from '../../src/battleslugs/hunt/hunt-game.js';
import { Game } from '../../src/battleslugs/match/game.js';
import { MODES } from '../../src/battleslugs/modes.js';
import { GameStore } from '../../src/battleslugs/records/game-store.js';
import { Identity } from '../../src/battleslugs/records/identity.js';
import { DailyTry } from '../../src/battleslugs/records/savable-game.js';
import { SaveCodec } from '../../src/battleslugs/records/save-format.js';
import { QUICK } from '../../src/core/battleslugs/variant.js';

let written = 0;

const FORMATS = MODES.map(({ format }) => format);

export const storeIn = (home, now = () => new Date()) => new GameStore(home, now, FORMATS);

/** A game as its save would hold it. */
export const textOf = (game, savedAt = new Date()) => new SaveCodec(FORMATS).encode(game, savedAt);

export const gameOf = (text, file = 'save.json') => new SaveCodec(FORMATS).decode(file, text).game;

/** The text that an older release would have saved for a game. */
export function olderTextOf(game, version, savedAt) {
  const omitted = ['checksum', 'begunAt', 'owner'];
  const data = JSON.parse(textOf(game, savedAt), (key, value) =>
    omitted.includes(key) ? undefined : value,
  );
  data.version = version;
  const checksum = createHash('sha256').update(JSON.stringify(data)).digest('hex');
  return JSON.stringify({ ...data, checksum });
}

export function writeSave(home, subfolder, id, text) {
  mkdirSync(join(home, subfolder), { recursive: true });
  writeFileSync(join(home, subfolder, `${id}.json`), text);
  return join(home, subfolder, `${id}.json`);
}

/** Checks that saving the game of an older save again changes only its version and its checksum, and adds when it was begun. */
export function expectToOpenWhole(text, added = {}) {
  const saved = JSON.parse(text);
  const again = JSON.parse(textOf(gameOf(text), new Date(saved.savedAt)));
  const solo = again.hunt ?? again;
  if (saved.version < 5 && solo.begunAt === saved.savedAt) delete solo.begunAt;
  expect(again).toEqual({ ...saved, ...added, version: 5, checksum: expect.any(String) });
}

export const identityOf = (name, formerNames = []) =>
  new Identity({ name, formerNames, otherPlayers: [] });

/** For an `Autosave` with no session. */
export const ownerWith = (warn = () => undefined) => ({ warn, namesOf: (name) => [name] });

/** Each game is saved a minute after the one before. */
export function store(home, ...games) {
  for (const game of games) {
    const savedAt = new Date(Date.UTC(2020, 0, 1, 0, ++written));
    const id = game.daily?.id ?? `2020-01-01-${String((written * 7919) % 10007)}`;
    writeSave(home, game.isFinished ? 'finished' : 'unfinished', id, textOf(game, savedAt));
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

export const dailyHunt = (name, date, onTime = true) =>
  HuntGame.daily(name, new DailyTry('daily', name, date, onTime));

let huntSeed = 0;

/** With `par: null` it is over, but not yet scored. Each free hunt has a board of its own. */
export function finishedHunt({
  name = 'Ann',
  misses = 0,
  par = 20,
  accuracy = 0.9,
  seed = ++huntSeed,
  date,
  onTime = true,
  tips = 0,
} = {}) {
  const game = date
    ? dailyHunt(name, date, onTime)
    : HuntGame.laid({ player: name, variant: QUICK, seed });
  for (let taken = 0; taken < tips; taken++) game.takeTip();
  const hits = game.board.slugs.flatMap(({ squares }) => squares);
  const empty = QUICK.squares.filter((square) => !hits.includes(square));
  for (const square of [...empty.slice(0, misses), ...hits]) game.fire(square);
  if (par === null) return game;
  game.learnPar(par);
  game.score(accuracy);
  return game;
}

export function resigned(game, seat = 0) {
  game.resign(seat);
  return game;
}
