import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Identity } from '../../../src/battleslugs/records/identity.js';
import { Settings } from '../../../src/battleslugs/records/settings.js';
import { setDate } from '../../support/clock.js';
import { click } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn, shotLines } from '../../support/games.js';
import { launch, run, start } from '../../support/run.js';
import { finishedHunt, finishedMatch, gameOf, identityOf, store } from '../../support/saves.js';

const TODAY = '2026-03-10';
const march = (day) => `2026-03-${String(day).padStart(2, '0')}`;

let home;
const players = async () => JSON.parse((await run(['stats', '--json'], { home })).out).players;
const writeSettings = (settings) =>
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));

beforeEach(() => {
  home = newFolder();
  setDate(`${TODAY}T12:00`);
});

/** Changes the name in a menu of its own. `answer` is the choice to make, if one is asked for. */
async function rename(name, answer) {
  const game = launch([], { home });
  for (const label of ['Settings', 'Your name']) {
    await game.sees(label);
    game.type(click(game.find(label)));
  }
  await game.sees('Your name: (');
  game.type(`${name}\r`);
  if (answer) {
    await game.sees(answer);
    game.type(click(game.find(answer)));
  }
  await game.sees(RegExp(`Your name: ${name}[^]*Level`));
  await game.quit();
}

test('names once joined stay joined, and going back to a player restores only what was theirs', async () => {
  store(home, ...[7, 8, 9].map((day) => finishedHunt({ name: 'Player 1', date: march(day) })));
  await rename('Ann', 'Yes, it is still me');
  store(home, finishedHunt({ name: 'Ann', date: TODAY }));
  await rename('Bob', 'No, a new player');
  store(home, finishedHunt({ name: 'Bob', date: TODAY }));
  const records = [
    { name: 'Ann', daily: { played: 4, streak: 4 } },
    { name: 'Bob', daily: { played: 1, streak: 1 } },
  ];
  expect(await players()).toMatchObject(records);
  await rename('Ann');
  expect(await players()).toMatchObject(records);
  const { out } = await run(['daily', '--date', march(8)], { home });
  expect(out).toContain('Player 1 cleared the board');
});

test('however the menu is renamed, no two names are parted, and no two players are joined', () => {
  const names = ['Ann', 'ANN', 'Bob', 'Cy', 'Player 1'];
  const renames = fc.array(fc.tuple(fc.constantFrom(...names), fc.boolean()), { maxLength: 8 });
  const property = fc.property(renames, (steps) => {
    let identity = identityOf('Player 1');
    for (const [name, isSamePlayer] of steps) {
      const known = names.filter((each) => identity.knows(each));
      const pairs = (who) => known.flatMap((a) => known.map((b) => who.keyOf(a) === who.keyOf(b)));
      const next = new Identity(identity.renamed(name, isSamePlayer));
      expect([pairs(next), next.namesOf(name)[0]]).toEqual([pairs(identity), name]);
      identity = next;
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each(['settings-v2.json', 'settings-v3.json'])('%s keeps its meaning', (name) => {
  copyFileSync(`test/fixtures/${name}`, join(home, 'settings.json'));
  const warn = jest.fn();
  const identity = new Identity(new Settings(home, warn).choices);
  expect([identity.namesOf('Player 1'), warn.mock.calls]).toEqual([['Ann', 'Player 1'], []]);
});

test('a rename in one menu gives no second try at the daily in another', async () => {
  const other = launch([], { home });
  await other.sees('Daily hunt');
  await rename('Ann', 'Yes, it is still me');
  await run(['daily'], { home, input: ['A1', 'quit'] });
  expect(await other.type('t').sees('Aiming at')).toContain('Ann fires at A1');
  await other.quit();
});

test('nor does it in a window that already had the board open', async () => {
  const other = start(['daily'], { home });
  await other.says('to fire');
  await rename('Ann', 'Yes, it is still me');
  await run(['daily'], { home, input: ['A1', 'quit'] });
  other.send('B2');
  expect([await other.exit, shotLines(other.out)]).toEqual([1, []]);
  expect(savesIn(join(home, 'unfinished'))).toHaveLength(1);
});

describe('a network game', () => {
  const text = readFileSync('test/fixtures/save-v2-network.json', 'utf8');
  const { players: seats } = JSON.parse(text);
  const [here, remote] = ['person', 'remote'].map(
    (role) => seats.find((seat) => seat.role === role).name,
  );
  const records = async () => {
    store(home, gameOf(text));
    return (await players()).map(({ name, games }) => `${name} ${games}`).sort();
  };

  test.each([
    ['a former name', { name: here, formerNames: [remote] }],
    ['the name of an earlier player', { name: here, otherPlayers: [[remote], []] }],
    ['the present name', { name: remote }],
  ])('never gives the remote seat to the player here, if it has %s', async (_what, settings) => {
    writeSettings(settings);
    expect(await records()).toEqual([`${here} 1`, `${remote} (opponent) 1`].sort());
  });

  test('lists any other remote player by their own name', async () => {
    expect(await records()).toEqual([`${here} 1`, `${remote} 1`].sort());
  });
});

test('at one keyboard, a friend who takes a former name is not the player', async () => {
  writeSettings({ name: 'Ann', formerNames: ['Player 1', 'Player 2'] });
  const game = (names) => finishedMatch({ names, rival: 'person' });
  store(home, game(['Player 1', 'Ann']), game(['Player 1', 'Player 2']));
  expect((await players()).map(({ name, games, wins }) => [name, games, wins])).toEqual([
    ['Ann', 2, 1],
    ['Player 1 (opponent)', 1, 1],
    ['Player 2 (opponent)', 1, 0],
  ]);
});
