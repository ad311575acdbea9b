import { expect, test } from '@jest/globals';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recall } from '../../../src/battleslugs/match/results.js';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn, seededGame } from '../../support/games.js';
import {
  finishedHunt,
  finishedMatch,
  identityOf,
  placedMatch,
  resigned,
  store,
  storeIn,
} from '../../support/saves.js';

const identity = identityOf('Player 1');
const recallFrom = (home, name, size) => recall(storeIn(home).list(), identity, name, size);

test("hunts, other sizes and other people's games are not recalled", () => {
  const home = newFolder();
  const others = finishedMatch({ names: ['Anna', 'Computer'] });
  store(home, finishedHunt(), finishedMatch({ variant: STANDARD }), others);
  expect(recallFrom(home, 'Ann', 8)).toEqual([]);
  expect(recallFrom(home, 'ANNA', 8)).toHaveLength(1);
});

test.each([
  ['Zoë', (text) => text.replace('ë', '\\u00eb')],
  ['Zoë', (text) => text.replaceAll('": ', '"\r\n\t:')],
  ['Al "hunt": 1', (text) => text],
  ['"size": 12', (text) => text],
])('a save of %s is recalled however its JSON is written', (name, rewrite) => {
  const home = newFolder();
  store(home, finishedMatch({ names: [name, 'Computer'] }));
  const [file] = savesIn(home);
  writeFileSync(file, rewrite(readFileSync(file, 'utf8')));
  expect(recallFrom(home, name, 8)).toHaveLength(1);
});

test('a version 1 save names no size, and is recalled for the standard board alone', () => {
  const home = newFolder();
  const text = readFileSync(
    new URL('../../fixtures/save-v1-network.json', import.meta.url),
    'utf8',
  );
  mkdirSync(join(home, 'finished'));
  writeFileSync(join(home, 'finished', 'old.json'), text);
  const { name } = JSON.parse(text).players.find(({ role }) => role === 'person');
  expect([12, 8].map((size) => recallFrom(home, name, size).length)).toEqual([1, 0]);
});

test('a game that is still going on reveals nothing', () => {
  const home = newFolder();
  store(home, placedMatch());
  expect(recallFrom(home, 'Ann', 8)).toEqual([]);
});

test('nemesis is reviewed by the odds that its memory gave it, and its opponent by none', () => {
  const game = placedMatch({ rival: 'nemesis' });
  const { slugs } = game.boardOf(0);
  game.memory.remember(Array.from({ length: 8 }, () => ({ slugs, shots: [] })));
  const [mine, its] = [0, 1].map((seat) => game.tips.oddsFacing(seat, game.match.shotsBy(seat)));
  expect(its.bestChance).toBeGreaterThan(mine.bestChance + 0.1);
  expect(slugs.some((slug) => slug.covers(its.best))).toBe(true);
});

test('a network game that ended before the player had placed shows no board', () => {
  const game = resigned(seededGame({ roles: ['person', 'remote'] }), 1);
  expect(recall([{ game }], identity, 'Ann', 12)).toEqual([]);
});
