// Work that takes a while: making a puzzle, and reading the saves.
import { describe, expect, jest, test } from '@jest/globals';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Dailies } from '../../src/battleslugs/records/dailies.js';
import { addDays } from '../../src/battleslugs/records/dates.js';
import { GameStore } from '../../src/battleslugs/records/game-store.js';
import { Shape } from '../../src/core/battleslugs/shape.js';
import { setDate } from '../support/clock.js';
import { click, KEY } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { launch } from '../support/run.js';
import { finishedHunt, placedMatch, store } from '../support/saves.js';
import { inBattle } from '../support/screens.js';

/** Makes every scan of the saves go on for ever, as with a folder of endless size. */
function stallScans() {
  jest.spyOn(GameStore.prototype, 'scan').mockImplementation(function* () {
    for (;;) yield;
  });
}

async function pick(game, ...labels) {
  for (const label of labels) {
    await game.sees(label);
    game.type(click(game.find(label)));
  }
}

test.each([
  [['Continue'], 'Finding your game.', '▶ Continue'],
  [['Records', 'Statistics'], 'Reading your saved games.', '▶ Statistics'],
  [['Records', 'Saved games'], 'Reading your saved games.', '▶ Saved games'],
  [['Play the computer', 'Start'], 'Reading your saved games.', 'Trek Wars'],
])(
  'while the saves are read for %j, the screen moves and Esc goes back',
  async (labels, message, back) => {
    const home = newFolder();
    store(home, placedMatch());
    writeFileSync(join(home, 'settings.json'), '{"level":"nemesis"}');
    stallScans();
    const game = launch([], { home });
    await pick(game, ...labels);
    await game.sees(RegExp(`${message}[^]*·●`));
    await game.type('?').sees('stop waiting');
    await game.type('x', KEY.escape).sees(back);
    expect(await game.quit()).toBe(0);
  },
);

test('the end of a match and of a hunt are shown, and left, while the records are still read', async () => {
  setDate('2026-03-04T12:00');
  const home = newFolder();
  store(home, finishedHunt({ name: 'Player 1', date: '2026-03-04' }));
  stallScans();
  const game = await inBattle([], { home });
  await game.type(KEY.escape).sees('Paused');
  expect(await game.type('ry').sees('Bob wins!')).not.toContain('so far');
  await game.type('m', 't').sees('Streak: 1 day.');
  expect(await game.quit()).toBe(0);
});

test('a card is completed on leaving, if its streak was still being counted', async () => {
  setDate('2026-03-30T12:00');
  const home = newFolder();
  const days = Array.from({ length: 30 }, (_day, at) => addDays('2026-03-30', -at));
  store(home, ...days.map((date) => finishedHunt({ name: 'Player 1', date })));
  const game = launch([], { home });
  await game.type('tq').exit;
  expect(game.text).toContain('30 days in a row');
});

test('a fault in work that goes on between keys ends the program with its message', async () => {
  jest.spyOn(Dailies.prototype, 'streak').mockImplementation(function* () {
    yield;
    throw new TypeError('a bug');
  });
  const game = launch([]);
  expect([await game.exit, game.system.stderr.text]).toEqual([1, expect.stringContaining('a bug')]);
});

describe('a puzzle that is slow to make', () => {
  const EXPERT = ['puzzle', '--grade', 'expert', '--seed', '4'];

  /** Makes every deal four of one shape, which the generator must keep turning down. */
  function spoilDeals() {
    const alike = Array(4).fill(Shape.parse('E E E E'));
    return jest.spyOn(Shape, 'deal').mockReturnValue(alike);
  }

  test.each([
    ['its command', EXPERT, []],
    ['the menu', [], ['More games', 'Free puzzle', 'Expert']],
  ])('from %s shows that the game is working, and can be given up', async (_from, args, labels) => {
    spoilDeals();
    const game = launch(args);
    await pick(game, ...labels);
    await game.sees('Making your expert puzzle.');
    await game.type(KEY.escape).sees('Trek Wars');
    await game.quit();
  });

  test('is announced in plain mode, and Ctrl-C stops it', async () => {
    spoilDeals();
    const game = launch([...EXPERT, '--plain']);
    await game.sees('Making your expert puzzle.');
    game.system.emit('SIGINT');
    expect(await game.exit).toBe(130);
  });
});
