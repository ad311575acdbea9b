import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime, skipTime } from '../../support/clock.js';
import { click, KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { ANNS_MISSES, BOBS_MISSES } from '../../support/games.js';
import { launch } from '../../support/run.js';
import { cellOn, inBattle, shoot } from '../../support/screens.js';

const OPEN = ['--shapes', 'open', '--no-color'];

beforeEach(freezeTime);

/** How many pins of this shape are on the screen. */
const pinned = (game, shape) => game.text.split(`{${shape}}`).length - 1;

/** Ann pencils L12 and pins shape 1, and Bob pencils K12 and pins shape 2. Each then fires. */
async function bothTakeNotes(home) {
  const game = await inBattle(OPEN, { home });
  await game.type('L12p', 'sF6').sees('Shape 1 fits');
  await game.type(KEY.enter, KEY.pause, shoot([ANNS_MISSES[0]])).sees('Bob to fire');
  expect([pinned(game, 1), cellOn(game, 0, 'L12')]).toEqual([0, ' · ']);
  await game.type('K12p', 'ssF6').sees('Shape 2 fits');
  await game.type(KEY.enter, KEY.pause, shoot([BOBS_MISSES[0]])).sees('Ann to fire');
  return game;
}

async function expectEachToHaveTheirOwn(game) {
  await game.type('A2').sees('Ann to fire. Aiming at A2');
  const seen = () => [
    pinned(game, 1),
    pinned(game, 2),
    cellOn(game, 0, 'L12'),
    cellOn(game, 1, 'K12'),
  ];
  expect(seen()).toEqual([1, 0, ' ? ', ' · ']);
  await game.type(KEY.pause, KEY.enter, 'A2').sees('Bob to fire. Aiming at A2');
  expect(seen()).toEqual([0, 1, ' · ', ' ? ']);
}

test('at one keyboard each player sees only their own pins and pencil marks', async () => {
  const game = await bothTakeNotes();
  await expectEachToHaveTheirOwn(game);
  await game.quit();
});

test('pins and pencil marks survive a visit to the menu', async () => {
  const game = await bothTakeNotes();
  await game.type(KEY.escape).sees('Paused');
  await game.type('m').sees('Continue');
  skipTime(1000);
  await game.type(click(game.find('Continue'))).sees('Ann to fire');
  await expectEachToHaveTheirOwn(game);
  await game.quit();
});

test('they are saved, and X and U after a resume touch only those of the player to fire', async () => {
  const home = newFolder();
  await (await bothTakeNotes(home)).quit();
  const game = launch(['resume', '--no-color'], { home });
  await game.sees('{1}');
  await game.type('x').loses('{1}');
  await game.type('u').sees('{1}');
  await expectEachToHaveTheirOwn(game);
  await game.quit();
});

test.each([
  ['below', 12, 80, 24],
  ['below', 12, 80, 22],
  ['between', 8, 80, 24],
  ['between', 12, 120, 30],
])(
  '%s boards of size %d at %d×%d, a click takes each shape in hand',
  async (where, size, columns, rows) => {
    const game = await inBattle([...OPEN, '--size', `${size}`], { columns, rows });
    const label = game.find('To find');
    expect(label.y > game.find('slugs alive').y).toBe(where === 'below');
    const right = where === 'below' ? columns : game.find("Bob's shots").x - 2;
    const bottom = where === 'below' ? rows - 1 : game.find('slugs alive').y + 1;
    // A tile's number is above it. The segments of a shape have numbers too, but in brackets.
    const tileOf = (shape) => {
      const number = RegExp(`(?<![(\\[])${shape}(?![)\\]])`);
      const lines = game.lines.slice(label.y, bottom).map((line) => line.slice(label.x, right));
      const y = lines.findIndex((line) => number.test(line));
      return { x: label.x + lines[y].search(number), y: label.y + y };
    };
    const shapes = size === 8 ? [3, 1, 2] : [5, 1, 4, 2, 3];
    for (const [shape, tile] of shapes.map((each) => [each, tileOf(each)])) {
      skipTime(1000);
      await game.type(click(tile)).sees(`Shape ${shape} fits`);
    }
    await game.quit();
  },
);

test('at 80×24 the shapes below the boards leave room for the latest shots', async () => {
  const game = await inBattle(OPEN);
  const screen = await game.type(shoot(['A1', 'A1'])).sees('Bob fires at A1');
  expect(screen).toMatch(/Bob fires at A1: miss\.\n +Ann fires at A1: miss\.[^]*To find/);
  await game.quit();
});
