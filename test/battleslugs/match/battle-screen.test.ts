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
import {
  BOTH_PLACE,
  cellOn,
  inBattle,
  shoot,
  SLUG_HEAD,
  spot,
  tileOn,
} from '../../support/screens.js';

beforeEach(freezeTime);

test('a whole game typed in one burst loses no key, and its result stays in the shell', async () => {
  const game = await inBattle();
  const screen = await game.type(shoot(ANN_WINS), KEY.enter).sees('Ann wins!');
  expect(screen).toMatch(/Ann's shots +killed 5 of 5 +Bob's shots +killed 0 of 5/);
  expect(screen).toMatch(/Shots +Hits +Hit %.*\n.*Ann +25 +25 +100\.0%.*\n.*Bob +24 +0 +0\.0%/);
  await game.loses('✦');
  expect(game.text.match(/××/g)).toHaveLength(5);
  expect(game.text.match(/••/g)).toHaveLength(5);
  await game.type('?').sees('Hit % is the share of shots that hit.');
  await game.type('xr').sees('Pass the keyboard to Ann.');
  expect(await game.quit()).toBe(0);
  expect(game.lines.slice(0, 3)).toEqual([
    'Ann wins!',
    'Ann: 25 shots, 25 hits, 100.0%',
    'Bob: 24 shots, 0 hits, 0.0%',
  ]);
});

test.each([
  ['without colour', ['--no-color'], ['-x-', '(★)', '.:.', '[·]', '▶ Bob']],
  ['with --ascii', ['--ascii'], ['-x-', '(*)', '.:.', '[ ]', '> Bob']],
])(
  'a dead hit, a kill, a miss, the cursor and the active grid differ %s',
  async (_how, args, expected) => {
    const game = await inBattle(args);
    await game.type(shoot(ANN_WINS.slice(0, 9)), 'L12').sees('Bob to fire. Aiming at L12.');
    const cells = [
      [0, BOBS_SLUGS[0]],
      [0, BOBS_SLUGS[4]],
      [1, BOBS_MISSES[0]],
      [1, 'L12'],
    ];
    await game.loses(/✦|\+/);
    expect(cells.map(([side, cell]) => cellOn(game, side, cell))).toEqual(expected.slice(0, 4));
    expect(game.text).toContain(expected[4]);
    expect(game.text).toMatch(/4 slugs alive, no open hits +5 slugs alive, no open hits/);
    expect(shotLines(game.text)[0]).toContain(`Ann fires at ${BOBS_SLUGS[4]}: kill.`);
    await game.quit();
  },
);

test('a hit throws sparks, which delay no key and then stop', async () => {
  const game = await inBattle();
  await game.type(shoot([BOBS_SLUGS[0], BOBS_MISSES[0]])).sees('Bob fires at');
  expect(game.system.stdout.text).toContain('✦');
  await game.loses('✦');
  await game.quit();
});

test("a double Enter or double click never fires the other player's shot", async () => {
  const game = await inBattle();
  await game.type(KEY.enter, KEY.enter, ' ', 'z').sees('Bob to fire. Typing Z_');
  await game.type(click(spot(game, 1, 'C3')), click(spot(game, 1, 'C3'))).sees('Bob fires at C3');
  skipTime(1000);
  await game
    .type(click(spot(game, 1, 'C4')), hover(spot(game, 0, 'B2')), hover(spot(game, 0, 'J9')))
    .sees('Ann to fire. Aiming at J9.');
  expect(game.text).toMatch(/Ann's shots +1 shot .*Bob's shots +1 shot$/m);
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
  await game.type('7b3', 'c').sees('Aiming at C3');
  await game.type('z').sees('Typing Z_');
  await game.type(KEY.escape).sees('Aiming at C3');
  await game.type('c12', KEY.backspace, '0').sees('Aiming at C10');
  await game.type('\x12', KEY.home, KEY.up, '10c', KEY.enter).sees('Ann fires at C10');
  expect(game.text.match(/\w+ fires at \w+/g)).toEqual([
    'Ann fires at C10',
    'Ann fires at A1',
    'Bob fires at B7',
  ]);
  await game.quit();
});

test('the count of open hits falls, and they turn grey, when their slug is proved dead', async () => {
  const game = await inBattle(['--no-color', '--rules', 'streak']);
  await game.type(shoot(BOBS_SLUGS.slice(0, 4)), 'L12').sees('5 slugs alive, 4 open hits');
  expect(cellOn(game, 0, BOBS_SLUGS[0])).toContain('X');
  await game.type(shoot([BOBS_SLUGS[4]])).sees('4 slugs alive, no open hits');
  expect(cellOn(game, 0, BOBS_SLUGS[0])).toContain('x');
  await game.quit();
});

test('at one keyboard, My slugs waits for the other to look away, and closes for their turn', async () => {
  const game = await inBattle();
  await game.type(shoot([ANNS_MISSES[0], ANNS_SLUGS[1]])).sees('Bob fires at');
  expect(await game.type(KEY.tab).sees('Bob, look away!')).not.toMatch(SLUG_HEAD);
  await game.type(KEY.pause, KEY.tab).sees('Ann to fire');
  await game.type(click(game.find('My slugs'))).sees("Show Ann's slugs");
  await game.type('y').sees('Slug by slug');
  expect(tileOn(game, 1, ANNS_SLUGS[0])).toBe('••');
  const left = game.lines.map((line) => line.slice(0, 40)).join('\n');
  expect(left.match(/\d\/5 alive/g).join()).toBe('4/5 alive' + ',5/5 alive'.repeat(4));
  expect([left.match(/• ?•/g).length, left.match(/><|X/g).length]).toEqual([5, 1]);
  await game.type(hover({ x: 9, y: 9 }), KEY.tab).loses(SLUG_HEAD);
  for (const close of [KEY.escape, KEY.enter, click({ x: 9, y: 9 })]) {
    await game.type('vy').sees(SLUG_HEAD);
    skipTime(1000);
    expect(await game.type(close).loses(SLUG_HEAD)).toContain('Ann to fire');
  }
  await game.type('vy').sees(SLUG_HEAD);
  expect(await game.type(shoot([ANNS_MISSES[1]])).sees('Bob to fire')).not.toMatch(SLUG_HEAD);
  await game.quit();
});

test('the help on My slugs has the signs and keys of that page', async () => {
  const game = await inBattle();
  await game.type('vy').sees('Slug by slug');
  const help = await game.type('?').sees('a part not yet hit');
  expect(help).toMatch(/Tab +or any other key/);
  expect(help).not.toMatch(/pencil|pause/);
  await game.quit();
});

test('a tip lays a heat map over the grid, and Enter fires at its best square', async () => {
  const game = await inBattle(['--no-color']);
  const [, best, chance] = /Tip: (\w+) is best, at (\S+)\./.exec(await game.type('t').sees('Tip:'));
  expect(cellOn(game, 0, best)).toBe('[◈]');
  expect(game.text).toContain(`Aiming at ${best}: ${chance}.`);
  expect(game.text).toMatch(/░░░|▒▒▒/);
  await game.type('t').loses('░');
  expect(await game.type('t', KEY.enter).sees(`Ann fires at ${best}`)).not.toContain('░');
  await game.type('A1\r', 't', best).sees(`Aiming at ${best}.`);
  await game.type('?').sees('How to play');
  await game.quit();
});

test.each([
  [80, 24],
  [120, 30],
])(
  'at %d×%d salvo shows the shots left, and the whole of the last volley',
  async (columns, rows) => {
    const game = await inBattle(['--rules', 'salvo'], { columns, rows });
    expect(game.text).toContain('Ann to fire, 5 shots left.');
    const volley = BOBS_SLUGS.slice(0, 5);
    await game.type(shoot(volley)).sees('Bob to fire, 4 shots left.');
    expect(game.text.match(/\w+ (hit,|kill\.)/g).filter((shot) => /^[A-L]/.test(shot))).toEqual(
      volley.map((cell, at) => `${cell} ${at < 4 ? 'hit,' : 'kill.'}`),
    );
    await game.quit();
  },
);

test.each([
  [80, 24],
  [120, 30],
  [200, 50],
])('at %d×%d a click fires at the square under it, on either board', async (columns, rows) => {
  const game = await inBattle(['--shapes', 'open'], { columns, rows });
  for (const [side, name, cell] of [
    [0, 'Ann', 'L12'],
    [1, 'Bob', 'A1'],
  ]) {
    skipTime(1000);
    await game.type(click(spot(game, side, cell))).sees(`${name} fires at ${cell}:`);
  }
  expect(game.text).toContain('To find');
  await game.quit();
});

test("against the computer the player's board is always in view, and the computer's never", async () => {
  const game = launch(annAgainst('hard'));
  await game.type('s\r', KEY.pause, '\r\r').sees('Computer fires at');
  expect(game.system.stdout.text).toContain('Computer to fire.');
  expect(game.text).toMatch(/Computer fires at.*\n +Ann fires at/);
  expect(game.lines.some((line) => SLUG_HEAD.test(line.slice(0, 40)))).toBe(false);
  expect(game.text).toMatch(/Your slugs +against hard/);
  expect(game.text).toMatch(SLUG_HEAD);
  expect(await game.type(KEY.tab).sees('Slug by slug')).not.toContain('look away');
  await game.quit();
});

test.each(['Zoë', '漢字🐌', '♟️', '漢'.repeat(24)])(
  'the name %s moves no part of either grid',
  async (name) => {
    const game = launch(['play', '--player', name, '--player', `2${name}`.slice(0, 24)]);
    await game.type(BOTH_PLACE).sees('to fire');
    expect([cellOn(game, 0, 'F6'), cellOn(game, 1, 'F6')]).toEqual(['[▇▇', ' ▇▇']);
    const { y } = game.find('0 shots');
    expect([38, 79].map((x) => game.charAt({ x, y }))).toEqual(['s', 's']);
    await game.quit();
  },
);

test.each([
  [[], '(><'],
  [['--no-color'], '(X)'],
])('the latest shot, on a head, reads as a hit %j', async (args, expected) => {
  const game = await inBattle(args);
  await game.type(shoot([ANNS_MISSES[0], ANNS_SLUGS[0]])).sees('Bob fires at');
  await game.type('vy').sees('Slug by slug');
  expect(cellOn(game, 1, ANNS_SLUGS[0])).toBe(expected);
  await game.quit();
});

test('a long name is shortened in a title, and the words after it are not', async () => {
  const game = launch(['play', '--player', 'W'.repeat(24), '--size', '8']);
  expect(await game.type(BOTH_PLACE).sees('fire.')).toMatch(/▶ W+…'s shots +0 shots/);
  await game.quit();
});

test.each([
  ['hidden', ['T tip'], /^ +Type a square to aim at it\. P pencils it in\. T gives a tip\.$/m],
  [
    'open',
    ['S shape', 'T tip'],
    /^ +Type a square to aim at it\. P pencils it in\. S tries a shape\. T gives a tip\.$/m,
  ],
])('at 80×24 with %s shapes, a newcomer is shown the main keys', async (shapes, keys, aids) => {
  const game = await inBattle(['--shapes', shapes]);
  expect(game.lines.at(-1).trim().split(/ {2,}/)).toEqual([
    ...['←↑↓→ aim', 'Enter fire', '[ Tab My slugs ]', ...keys],
    ...['Esc menu', '? help', 'Q quit'],
  ]);
  expect(game.text).toMatch(aids);
  await game.type('A1\r').loses('P pencils');
  await game.quit();
});

test('the help lists every key of a battle, and fits 80×24 without scrolling', async () => {
  const game = await inBattle(['--shapes', 'open', '--rules', 'salvo']);
  const help = await game.type('?').sees('How to play');
  const keys = ['←↑↓→', 'Enter', 'Tab', 'R', 'S', 'T', 'P', 'U', 'X', 'Esc'];
  expect(keys.filter((key) => !RegExp(`^ *${key}  +\\w`, 'm').test(help))).toEqual([]);
  expect(help).toMatch(/pencil: your own mark[^]*pin: a shape/);
  expect(game.lines.at(-1).trim()).toBe('Esc back   Q quit');
  await game.quit();
});

test.each([
  [80, 24, '⣠⣄'],
  [120, 30, '⣠⣾⣄'],
])(
  "at %d×%d the legend has the board's own salt, and its own dead slug",
  async (columns, rows, salt) => {
    const game = await inBattle([], { columns, rows });
    expect(game.text).toMatch(RegExp(`^ +${salt} +miss .* hit +★ +kill$`, 'm'));
    await game
      .type(shoot([ANNS_MISSES[0], BOBS_MISSES[0], ANNS_MISSES[1], BOBS_MISSES[1]]))
      .sees('2 shots');
    await game.sees(`Bob fires at ${BOBS_MISSES[1]}`);
    expect(cellOn(game, 1, BOBS_MISSES[0])).toContain(salt);
    await game.type('?').sees(RegExp(`${salt} +miss: [^]*× +dead slug: `));
    await game.quit();
  },
);

test("whose turn it is, their tip and their refusal are all under that player's board", async () => {
  const game = await inBattle();
  expect(game.find('Ann to fire').x).toBe(game.find("▶ Ann's shots").x);
  await game.type(shoot(['A1']), 't').sees('Tip:');
  const { x } = game.find("▶ Bob's shots");
  expect(['Bob to fire', 'Tip:', 'unlikely'].map((text) => game.find(text).x)).toEqual([x, x, x]);
  await game.type('m1\r').sees('There is no column');
  expect(game.find('There is no column').x).toBe(x);
  await game.quit();
});

test('a player with no name of their own is "you" against the computer', async () => {
  const game = launch(['play', '--computer', 'easy', '--seed', '7']);
  await game.sees('Hide your slugs');
  await game.type('s\r', 'A1\r').sees(/Your turn to fire[^]*You fire at A1/);
  expect(game.text).toMatch(/▶ Your shots.*Your slugs/);
  expect(game.text).not.toContain('Player 1');
  await game.quit();
});

test('My slugs draws a dead slug as dead', async () => {
  const game = await inBattle(['--rules', 'salvo']);
  await game.type(shoot(BOBS_SLUGS.slice(0, 5))).sees('Bob to fire');
  await game.type('vy').sees(/Slug by slug\n.* dead /);
  expect(game.lines.filter((line) => line.slice(40).includes('××'))).toHaveLength(1);
  await game.quit();
});
