import { readFileSync, writeFileSync } from 'node:fs';
import { expect, jest, test } from '@jest/globals';
import { Game } from '../../../src/battleslugs/play/game.js';
import { GameStore } from '../../../src/battleslugs/saves/game-store.js';
import { recall } from '../../../src/battleslugs/saves/recall.js';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn } from '../../support/games.js';
import { finishedHunt, finishedMatch, store } from '../../support/saves.js';

const recallFrom = (home, name, size) => recall(new GameStore(home, () => new Date()), name, size);

test("hunts, other sizes and other people's games are not even opened", () => {
  const home = newFolder();
  const others = finishedMatch({ names: ['Anna', 'Computer'] });
  store(home, finishedHunt(), finishedMatch({ variant: STANDARD }), others);
  const replayed = jest.spyOn(Game.prototype, 'record');
  expect([recallFrom(home, 'Ann', 8), replayed.mock.calls.length]).toEqual([[], 0]);
  expect(recallFrom(home, 'ANNA', 8)).toHaveLength(1);
  expect(replayed).toHaveBeenCalledTimes(others.shots.length);
  replayed.mockRestore();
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
