import { beforeEach, expect, jest, test } from '@jest/globals';
import { localDay } from '../../../src/battleslugs/records/dates.js';
import { Review } from '../../../src/battleslugs/review/review.js';
import { freezeTime, setDate } from '../../support/clock.js';
import { click, KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { dailyCells, huntCells, hunting, missesOf, onlySaveIn } from '../../support/hunts.js';
import { launch, run } from '../../support/run.js';
import { finishedHunt, store } from '../../support/saves.js';
import { shoot } from '../../support/screens.js';

const SLUGS = huntCells(5);
const [MISS] = missesOf(SLUGS, 1);

beforeEach(freezeTime);

test('the first screen shows the shapes, the legend and how to try a shape, and then par', async () => {
  const game = await hunting();
  expect(game.text.match(/o\.o/g)).toHaveLength(3);
  expect(game.text).toContain('Salt all five squares of each hidden slug.');
  expect(game.text).toMatch(/\.:\. +miss +#X# +hit +-★- +kill$/m);
  expect(game.text).toContain('press S or click on it');
  await game.sees(/Hunt +Par 23/);
  const help = await game.type('?').sees(/Par is what the\s+hard\s+computer takes/);
  expect(help).toMatch(/miss: no slug here.*hit: part of a slug\n.*kill: .*last part[^]*tip:/);
  expect(help).not.toContain('…');
  await game.quit();
});

test('with hidden shapes, it shows what a slug can look like', async () => {
  const game = await hunting(['--shapes', 'hidden']);
  expect(game.text).toContain('pencil it in with P or a right click');
  expect(game.text).toContain('chain of five squares, such as these.');
  expect(game.text.match(/o\.o/g)).toHaveLength(3);
  await game.quit();
});

test('a shape is ticked off once the answers prove it dead', async () => {
  const game = await hunting();
  expect(await game.type(shoot(SLUGS.slice(0, 4))).sees('4 open hits')).not.toContain('✓');
  await game.type(shoot([SLUGS[4]])).sees('2 slugs alive');
  expect(game.text.match(/✓/g)).toHaveLength(1);
  // The only dead head is in the list of shapes, as this shape fits its squares either way round.
  expect(game.text.match(/x\.x/g)).toHaveLength(1);
  await game.quit();
});

test('the legend gains a dead slug and an old hit only once the board shows one', async () => {
  const game = await hunting();
  await game.type(shoot(SLUGS.slice(0, 5))).sees(/ kill +-x- +dead slug$/m);
  await game.quit();
  const hidden = await hunting(['--shapes', 'hidden']);
  // Slug 1 touches slug 2, so its kill leaves in doubt which of these hits were its own.
  await hidden.type(shoot(['F4', 'E1', 'F1', 'F2', 'G3', 'F3'])).sees(/ kill +x +old hit$/m);
  await hidden.quit();
});

test('someone who plays alone reads "Your shots", and is "You" until they give a name', async () => {
  const game = launch(['hunt', '--seed', '5']);
  expect(await game.type(shoot([MISS])).sees(`You fire at ${MISS}: miss.`)).toContain('Your shots');
  expect(await game.type(shoot(SLUGS)).sees('You cleared the board')).not.toMatch(
    /Player 1|hit rate/,
  );
  await game.quit();
});

test('a hunt can be given up, which shows the slugs', async () => {
  const game = await hunting();
  await game.type(shoot([MISS]), KEY.escape).sees('Give up');
  await game.type('r').sees('This ends the hunt');
  const screen = await game.type('y').sees('Ann gave up.');
  expect(screen.match(/o\.o/g)).toHaveLength(3);
  expect(screen).not.toMatch(/★ ★|resigned/);
  await game.quit();
});

test('a hunt given up before any shot does not offer a replay of its shots', async () => {
  const game = await hunting();
  await game.type(KEY.escape).sees('Give up');
  await game.type('r').sees('This ends the hunt');
  const screen = await game.type('y').sees('Gave up without a shot');
  expect(screen).not.toMatch(/replay|0 shots|accuracy/i);
  await game.quit();
});

test("a daily's end has par, accuracy, the card, the streak, the next daily and the replay", async () => {
  setDate('2026-03-04T12:00');
  const game = launch(['daily', '--player', 'Ann']);
  expect(await game.sees('Daily hunt, 2026-03-04')).not.toContain('T tip');
  await game.type('t').sees('Tips are off in the daily hunt.');
  expect(await game.type('?').sees('How to play')).not.toContain('tip:');
  await game.type(KEY.pause, '?', shoot(dailyCells('2026-03-04'))).sees('Streak:');
  expect(game.text).toMatch(/★ ★ ★ {2}Ann cleared the board, 10 under par!/);
  expect(game.text).toMatch(/▀█ {2}█▀▀.*\n.* █ {2}▀▀█.*\n.*▀▀▀ ▀▀▀.*\n.*shots +par +% accuracy/);
  expect(game.text).toMatch(/Battleslugs daily 2026-03-04.*\n.*15 shots.*\n.*Accuracy \d+%/);
  expect(game.text).toMatch(/XXXX★XXXX★XXXX★[^]*Streak: 1 day\.[^]*W replay/);
  expect(game.text).toContain('The next daily hunt is in 12 h 0 min.');
  expect(game.text).not.toContain('hunt again');
  expect(await game.type('rw').sees('Shot 1 of 15')).toMatch(/accuracy \d+%, luck \+\d+ hits/);
  await game.type(KEY.escape).sees('Your card');
  await game.type('?').sees('mostly luck');
  await game.quit();
});

test('giving up the daily warns that there is no second try', async () => {
  const game = launch(['daily']);
  await game.type(KEY.escape).sees('Give up');
  await game.type('r').sees('There is no second try.');
  await game.quit();
});

test('S shows the card, copies it in both ways, and the same card is all that is left in the shell', async () => {
  const game = await hunting();
  await game.type(shoot([MISS, ...SLUGS])).sees('Your card');
  await game.type('s').sees('Copied.');
  const copied = game.system.stdout.text.split('\x1b]52;c;')[1].split('\x07')[0];
  const card = Buffer.from(copied, 'base64').toString();
  expect(card.split('\n')).toEqual([
    'Battleslugs hunt, 8×8, open shapes',
    '16 shots, 7 under par',
    expect.stringMatching(/^Accuracy \d+% of the best odds$/),
    '⬜🟩🟩🟩🟩💀🟩🟩🟩🟩',
    '💀🟩🟩🟩🟩💀',
    'battleslugs hunt --size 8 --shapes open --seed 5',
  ]);
  expect([game.system.clipboard, game.xterm.modes.mouseTrackingMode]).toEqual([[card], 'none']);
  expect(game.lines.slice(2, -1).join('\n').trimEnd()).toBe(card);
  await game.type('?').sees('spoils nothing');
  await game.type('x').sees('Copied.');
  await game.type(KEY.escape).sees('Your card');
  expect(game.xterm.modes.mouseTrackingMode).not.toBe('none');
  await game.quit();
  expect(game.text.trim().split('\n\n')).toEqual([card, expect.stringMatching(/^To review/)]);
});

test.each([
  ['is missing', () => Promise.reject(new Error('No clipboard tool found'))],
  ['hangs', () => new Promise(() => undefined)],
])(
  'if the clipboard program %s, S says to select the text, and keys still work',
  async (_how, write) => {
    const home = newFolder();
    store(home, finishedHunt({ name: 'Player 1', date: localDay(new Date()) }));
    const game = launch([], { home });
    game.system.writeClipboard = write;
    await game.type('t').sees('Your card');
    await game.type('s').sees('Select the text below');
    await game.type(KEY.escape).sees('Your card');
    expect([await game.quit(), game.system.stdout.text.includes('Copied')]).toEqual([0, false]);
  },
);

test('in ASCII, the figures of the result are ordinary digits', async () => {
  const game = await hunting(['--ascii']);
  await game.type(shoot([MISS]), KEY.escape).sees('Give up');
  expect(await game.type('ry').sees('Your card')).toMatch(/ 1 +23 +\d+\n.* shot +par +% accuracy/);
  await game.quit();
});

test("the last kill's sparks are shown, and die away", async () => {
  const game = await hunting();
  await game.type(shoot(SLUGS.slice(0, -1))).sees('14 shots');
  await game.loses('✦');
  const before = game.system.stdout.text.length;
  await game.type(shoot(SLUGS.slice(-1))).sees('Your card');
  await game.loses('✦');
  expect(game.system.stdout.text.slice(before)).toContain('✦');
  await game.quit();
});

test.each([
  ['quits', (game) => game.quit()],
  [
    'goes to the menu',
    async (game) => {
      await game.type(KEY.escape).sees('Paused');
      expect(game.text).not.toContain('Give up');
      await game.type('m').sees('Daily hunt');
      await game.quit();
    },
  ],
])('a player who %s while the score is worked out gets it on resuming', async (_does, leave) => {
  const home = newFolder();
  const stalled = jest.spyOn(Review.prototype, 'analyseNext').mockImplementation(() => undefined);
  const game = await hunting([], { home });
  await game.type(shoot(SLUGS)).sees('Working out your score ░░');
  await leave(game);
  stalled.mockRestore();
  expect(game.text).toContain('The game is saved. To go on: battleslugs resume');
  expect(onlySaveIn(home).hunt.accuracy).toBeUndefined();
  const resumed = launch(['resume'], { home });
  await resumed.sees('15 shots, 8 under par');
  await resumed.type('m').sees('Daily hunt');
  await resumed.quit();
  expect(onlySaveIn(home).hunt).toMatchObject({ par: 23, accuracy: expect.any(Number) });
});

test('the replay shows the run of shots, with a mark under each mistake', async () => {
  const home = newFolder();
  // After four hits of the first slug, the corner H8 is far from the best square.
  await run(['hunt', '--seed', '5'], { home, input: [...SLUGS.toSpliced(4, 0, 'H8')] });
  const game = launch(['replay', '--no-color'], { home });
  await game.sees('Worst: #');
  const { x, y } = game.find('XXXX·★XXXX★XXXX★');
  const flagOf = (shot) => game.charAt({ x: x + shot - 1, y: y + 1 });
  expect([flagOf(5), flagOf(16).trim()]).toEqual(['!', '']);
  await game.type(KEY.end).sees('Shot 16 of 16');
  expect(flagOf(16)).toBe('▲');
  expect(game.text).not.toContain('Hits so far');
  await game.quit();
});

test('a free hunt is started from the menu, and Esc backs out of its form or its result', async () => {
  const game = launch([]);
  await game.sees('More games');
  await game.type(click(game.find('More games'))).sees('Free hunt');
  await game.type(KEY.pause, click(game.find('Free hunt'))).sees('Board: 8×8');
  await game.type(KEY.escape).sees('▶ Free hunt');
  await game.type(KEY.pause, KEY.enter).sees('Board: 8×8');
  await game.type(KEY.pause, KEY.enter).sees('Aiming at');
  await game.type(KEY.escape).sees('Give up');
  await game.type('ry').sees('Your card');
  await game.type(KEY.escape).sees('Free hunt');
  await game.quit();
});
