import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime, skipTime } from '../../support/clock.js';
import { click, hover, KEY } from '../../support/emulator.js';
import {
  ANN_WINS,
  annAgainst,
  ANNS_MISSES,
  ANNS_SLUGS,
  BOBS_MISSES,
  BOBS_SLUGS,
  shotLines,
} from '../../support/games.js';
import { launch } from '../../support/run.js';
import { BOTH_PLACE, cellOn, inBattle, shoot, SLUG_HEAD, spot } from '../../support/screens.js';

beforeEach(freezeTime);

test('a whole game typed in one burst loses no key, and its result stays in the shell', async () => {
  const game = await inBattle();
  const screen = await game.type(shoot(ANN_WINS), KEY.enter).sees('Ann wins!');
  expect(screen).toContain('Ann: 25 shots, 25 hits, 100.0%');
  expect(screen).toContain('Bob: 24 shots, 0 hits, 0.0%');
  expect(screen).toContain('Tips taken: Ann 0, Bob 0.');
  expect([cellOn(game, 0, BOBS_SLUGS[0]), cellOn(game, 1, ANNS_SLUGS[0])]).toEqual([' X1', ' @1']);
  await game.loses('✦');
  await game.type('?').sees('How to play');
  await game.type('xr').sees('Ann, hide your slugs');
  await game.type('s').sees(SLUG_HEAD);
  expect(cellOn(game, 0, ANNS_SLUGS[0])).not.toBe(' @1');
  expect(await game.quit()).toBe(0);
  expect(game.lines.slice(0, 3)).toEqual([
    'Ann wins!',
    'Ann: 25 shots, 25 hits, 100.0%',
    'Bob: 24 shots, 0 hits, 0.0%',
  ]);
});

test.each([
  ['without colour', ['--no-color'], [' X ', '(★)', ' ○ ', '[·]', '▶ Bob']],
  ['with --ascii', ['--ascii'], [' X ', '(*)', ' o ', '[.]', '> Bob']],
])('hit, kill, miss, cursor and the active grid differ %s', async (_how, args, expected) => {
  const game = await inBattle(args);
  await game.type(shoot(ANN_WINS.slice(0, 9)), 'L12').sees('Bob to fire. Aiming at L12.');
  const cells = [
    [0, BOBS_SLUGS[0]],
    [0, BOBS_SLUGS[4]],
    [1, BOBS_MISSES[0]],
    [1, 'L12'],
  ];
  await game.loses(/✦| \+ {2}/);
  expect(cells.map(([side, cell]) => cellOn(game, side, cell))).toEqual(expected.slice(0, 4));
  expect(game.text).toContain(expected[4]);
  expect(game.text).toMatch(/^ 4 left .* 5 left /m);
  expect(shotLines(game.text)[0]).toContain(`Ann fires at ${BOBS_SLUGS[4]}: hit, slug killed.`);
  await game.quit();
});

test('a hit throws sparks, which delay no key and then stop', async () => {
  const game = await inBattle();
  await game.type(shoot([BOBS_SLUGS[0], BOBS_MISSES[0]])).sees('shot 3');
  expect(game.system.stdout.text).toContain('✦');
  await game.loses('✦');
  await game.quit();
});

test("a double Enter or double click never fires the other player's shot", async () => {
  const game = await inBattle();
  await game.type(KEY.enter, KEY.enter, ' ', 'z').sees('Bob to fire. Typing Z_');
  await game.type(click(spot(1, 'C3')), click(spot(1, 'C3'))).sees('Bob fires at C3');
  skipTime(1000);
  await game
    .type(click(spot(1, 'C4')), hover(spot(0, 'B2')), hover(spot(0, 'J9')))
    .sees('Ann to fire. Aiming at J9.');
  expect(shotLines(game.text)).toHaveLength(2);
  await game.quit();
});

test('a double click that slips along the key bar is still one shot', async () => {
  const game = await inBattle();
  const { x, y } = game.find('Enter fire');
  await game.type(click({ x, y }), click({ x: x + 4, y }), 'z').sees('Bob to fire. Typing Z_');
  expect(shotLines(game.text)).toHaveLength(1);
  await game.quit();
});

test('a mistyped or repeated square is refused on screen and fires nothing', async () => {
  const game = await inBattle();
  await game.type('A13\r').sees('There is no row "13"');
  await game.type('m1\r').sees('There is no column "M"');
  await game.type('a0\r').sees('There is no row "0"');
  await game.type('A1\r\nb 7\n', 'a1\r').sees('Already fired at A1');
  await game.type('7b3', KEY.escape).sees('Aiming at B3');
  await game.type('\x12', KEY.home, '10c', KEY.enter).sees('Ann fires at C10');
  expect(shotLines(game.text).map((line) => /\w+ fires at \w+/.exec(line)[0])).toEqual([
    'Ann fires at C10',
    'Bob fires at B7',
    'Ann fires at A1',
  ]);
  await game.quit();
});

test("My slugs shows each segment, and closes before the other player's turn", async () => {
  const game = await inBattle();
  await game.type(shoot([ANNS_MISSES[0], ANNS_SLUGS[1]])).sees('shot 3');
  expect(game.text).not.toMatch(SLUG_HEAD);
  await game
    .type(click({ x: 0, y: 23 }), click(game.find('My slugs')), click(game.find('My slugs')))
    .sees("Ann's slugs");
  expect(cellOn(game, 1, ANNS_SLUGS[0])).toBe(' @1');
  expect(game.text).toContain('1●X●●●  2●●●●●');
  expect(game.text).toMatch(new RegExp(`${ANNS_SLUGS[0]} *×${ANNS_SLUGS[1]}.* 4 of 5 alive`));
  await game.type(KEY.tab).loses(SLUG_HEAD);
  await game.type('v').sees(SLUG_HEAD);
  expect(await game.type(shoot([ANNS_MISSES[1]])).sees('Bob to fire')).not.toMatch(SLUG_HEAD);
  expect(
    await game.type(KEY.tab).sees("Already closed. Press it again for Bob's slugs."),
  ).not.toMatch(SLUG_HEAD);
  await game.type(KEY.tab).sees(SLUG_HEAD);
  await game.quit();
});

test('a tip lays a heat map over the grid until the shot', async () => {
  const game = await inBattle(['--no-color']);
  const screen = await game.type('t').sees(/Tip: the best square is \w+, with a [\d.]+% chance/);
  expect(cellOn(game, 0, /best square is (\w+)/.exec(screen)[1])).toContain('◆');
  expect(screen).toMatch(/Aiming at F6: \d+\.\d%/);
  expect(screen).toMatch(/░░░.*▓▓▓/s);
  await game.type('t').loses('░');
  expect(await game.type('t', KEY.enter).sees('Bob to fire')).not.toContain('░');
  await game.type('?').sees('How to play');
  await game.quit();
});

test('salvo shows the shots left in a turn', async () => {
  const game = await inBattle(['--rules', 'salvo']);
  expect(game.text).toContain('Ann to fire, 5 shots left.');
  await game.type(shoot(BOBS_SLUGS.slice(0, 5))).sees('Bob to fire, 4 shots left.');
  expect(shotLines(game.text)).toHaveLength(4);
  expect(game.text.match(/\([X★]\)/g)).toHaveLength(5);
  await game.quit();
});

test("against the computer the player's board is always in view, and the computer's never", async () => {
  const game = launch(annAgainst('hard'));
  await game.type('s\r\r\r').sees('Computer fires at');
  expect(game.system.stdout.text).toContain('Computer to fire.');
  expect(shotLines(game.text)).toHaveLength(2);
  expect(game.lines.some((line) => SLUG_HEAD.test(line.slice(0, 40)))).toBe(false);
  expect(game.text).toContain("Ann's slugs");
  expect(game.text).toMatch(SLUG_HEAD);
  await game.quit();
});

test.each(['Zoë', '漢字🐌', '♟️', '漢'.repeat(24)])(
  'the name %s moves no part of either grid',
  async (name) => {
    const game = launch(['play', '--player', name, '--player', `2${name}`.slice(0, 24)]);
    await game.type(BOTH_PLACE).sees('to fire');
    const corners = [
      [0, 1],
      [39, 1],
      [40, 1],
      [79, 1],
      [39, 15],
      [79, 15],
    ];
    expect(corners.map(([x, y]) => game.charAt({ x, y })).join('')).toBe('┏┓╭╮┛╯');
    await game.quit();
  },
);
