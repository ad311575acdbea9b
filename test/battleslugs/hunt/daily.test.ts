import { beforeEach, expect, jest, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAILY_HUNT } from '../../../src/battleslugs/hunt/hunt-game.js';
import { Dailies } from '../../../src/battleslugs/records/dailies.js';
import { setDate } from '../../support/clock.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn, shotLines } from '../../support/games.js';
import { dailyCells, missesOf, onlySaveIn } from '../../support/hunts.js';
import { BIN, environment, spawnPiped } from '../../support/process.js';
import { launch, run, start } from '../../support/run.js';
import {
  dailyHunt,
  expectToOpenWhole,
  finishedHunt,
  gameOf,
  identityOf,
  store,
} from '../../support/saves.js';
import { until } from '../../support/until.js';

const TODAY = '2026-12-25';
const CELLS = dailyCells(TODAY);
const MISSES = missesOf(CELLS, 3);

let home;
const noonOn = (day) => setDate(`${day}T12:00`);
const daily = (input, ...flags) => run(['daily', '--player', 'Ann', ...flags], { home, input });
const figures = async () =>
  JSON.parse((await run(['stats', '--json'], { home })).out).players[0].daily;

beforeEach(() => {
  home = newFolder();
  noonOn(TODAY);
});

test.each([
  ['2026-12-25', 'A4 B4 C3 B3 A3, G6 F5 E4 E3 E2, D5 C5 D6 C7 B7'],
  ['2027-01-01', 'D6 C7 B6 A5 B4, H3 G3 G2 F3 E2, G7 F7 F6 F5 G6'],
  ['2028-02-29', 'E2 E1 D2 C3 D4, E6 E7 D7 C6 B7, F3 G3 H2 H3 G4'],
  ['1999-12-31', 'F5 F4 E5 E6 E7, A5 B6 C7 D7 C8, D4 C4 C5 B5 C6'],
])('the board of %s never changes', (date, slugs) => {
  expect(dailyHunt('Anyone', date).board.slugs.join(', ')).toBe(slugs);
});

test('the daily ends with the score, par, the streak and a card that names no square', async () => {
  store(home, finishedHunt({ date: '2026-12-24' }));
  const { status, out, lines } = await daily([...MISSES, ...CELLS]);
  const par = Number(/^Par: (\d+)$/m.exec(out)[1]);
  const onDisk = JSON.parse(
    readFileSync(
      savesIn(home).find((file) => file.includes(TODAY)),
      'utf8',
    ),
  );
  expect(status).toBe(0);
  expect(lines).toEqual(
    expect.arrayContaining(['Ann: 18 shots, 15 hits, 83.3%', 'Streak: 2 days.']),
  );
  expect(out.slice(out.indexOf('Battleslugs daily')).split('\n\n')[0].split('\n')).toEqual([
    'Battleslugs daily 2026-12-25',
    `18 shots, ${par - 18} under par, 2 days in a row`,
    `Accuracy ${Math.round(onDisk.hunt.accuracy * 100)}% of the best odds`,
    '⬜⬜⬜🟩🟩🟩🟩💀🟩🟩',
    '🟩🟩💀🟩🟩🟩🟩💀',
  ]);
});

test('a finished daily prints its result and card again, and takes no shot', async () => {
  store(home, finishedHunt({ date: TODAY, misses: 2, par: 17 }));
  const before = readFileSync(savesIn(home)[0], 'utf8');
  const { status, out, lines } = await daily(['A1'], '--ascii');
  expect([status, shotLines(out)]).toEqual([0, []]);
  expect(lines).toEqual(expect.arrayContaining(['Par: 17', '17 shots, level with par']));
  expect(out).toMatch(/^\.\.[x#]{8}\n[x#]{6}#$/m);

  const onTerminal = launch(['daily', '--player', 'ANN'], { home });
  expect(await onTerminal.exit).toBe(0);
  expect(onTerminal.text).toContain('Battleslugs daily 2026-12-25');
  expect(savesIn(home).map((file) => readFileSync(file, 'utf8'))).toEqual([before]);
});

test('quitting gives no fresh start, there are no tips, and each player has a try', async () => {
  const first = await daily(['tip', MISSES[0], 'quit']);
  expect(first.out + first.err).toContain('Tips are off in the daily hunt.');
  expect((await daily(CELLS)).lines).toContain('Ann: 16 shots, 15 hits, 93.8%');
  const bob = await run(['daily', '--player', 'Bob'], { home, input: CELLS });
  expect(bob.lines).toContain('Bob: 15 shots, 15 hits, 100.0%');
});

test('a second window cannot take a second try', async () => {
  const second = start(['daily', '--player', 'Ann'], { home });
  await second.says('Ann to fire');
  await daily([MISSES[0], 'quit']);
  second.send(CELLS[0]);
  expect(await second.exit).toBe(1);
  expect(shotLines(second.out)).toEqual([]);
  expect(savesIn(home)).toHaveLength(1);
});

test('giving up spends the try and ends the streak', async () => {
  store(home, finishedHunt({ date: '2026-12-24' }));
  expect((await daily([MISSES[0], 'resign'])).lines).toContain('Gave up after 1 shot');
  expect(shotLines((await daily(CELLS)).out)).toEqual([]);
  noonOn('2026-12-26');
  expect(await figures()).toEqual({ played: 2, streak: 0, longestStreak: 1 });
});

test('a damaged save is named, and gives no second try', async () => {
  store(home, finishedHunt({ date: TODAY }));
  writeFileSync(savesIn(home)[0], '{');
  const { status, err } = await daily(CELLS);
  expect([status, err]).toEqual([1, expect.stringContaining('cut short')]);
  writeFileSync(`${home}/settings.json`, '{"name":"Ann"}');
  const game = launch([], { home });
  expect(await game.sees('Daily hunt')).not.toContain('streak');
  await game.quit();
});

test('a bug in reading a save is not taken for a damaged one', () => {
  const find = jest.fn(() => {
    throw new TypeError('a bug');
  });
  expect(() => new Dailies(DAILY_HUNT, { find }, identityOf('Ann'), 'Ann').gameOf(TODAY)).toThrow(
    TypeError,
  );
});

test('a past date can be played, but mends no streak', async () => {
  store(home, finishedHunt({ date: '2026-12-23' }), finishedHunt({ date: TODAY }));
  const { out } = await daily(dailyCells('2026-12-24'), '--date', '2026-12-24');
  expect(out).toMatch(/^A hunt played late adds nothing to a streak\.$[^]*, played late$/m);
  expect(await figures()).toEqual({ played: 3, streak: 1, longestStreak: 1 });
});

test.each([
  ['2026-12-26', 1],
  ['2026-12-27', 0],
])('a daily that is finished on %s adds %i to the streak', async (day, days) => {
  setDate(`${TODAY}T23:59`);
  await daily([MISSES[0], 'quit']);
  setDate(`${day}T00:01`);
  expect((await run(['resume'], { home, input: CELLS })).out).toContain('Ann: 16 shots');
  expect((await figures()).longestStreak).toBe(days);
});

test('a clock that goes back neither mends a streak nor loses a hunt', async () => {
  store(home, finishedHunt({ date: '2026-12-24' }), finishedHunt({ date: '2026-12-26' }));
  expect((await daily(CELLS)).out).toContain('played late');
  expect((await daily([], '--date', '2026-12-26')).lines).toContain('Par: 20');
  noonOn('2026-12-26');
  expect((await figures()).streak).toBe(1);
});

test.each([
  ['2026-12-26', '2026-12-26 is in the future: today is 2026-12-25.'],
  ['xmas', '"xmas" is not a date. Write it as YYYY-MM-DD.'],
])('--date %s is refused', async (date, message) => {
  expect(await daily([], '--date', date)).toMatchObject({
    status: 1,
    out: '',
    err: `battleslugs: ${message}\n`,
  });
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu'])(
  'today is the local date in %s',
  (timeZone) => {
    const today = () => new Date().toLocaleDateString('sv', { timeZone });
    const before = today();
    const env = { ...environment(home), TZ: timeZone };
    execFileSync(process.execPath, [BIN, 'daily'], { env, input: 'A1\nquit\n' });
    expect([before, today()]).toContain(
      JSON.parse(readFileSync(savesIn(home)[0], 'utf8')).hunt.date,
    );
  },
);

test.each([
  [['daily'], KEY.enter],
  [[], `t${KEY.enter}`],
])('the first shot of battleslugs %j takes only %j', async (args, keys) => {
  const game = launch(args, { home }).type(keys);
  await until(
    () => savesIn(home).length > 0,
    () => game.text,
  );
  await game.quit();
  expect(JSON.parse(readFileSync(savesIn(home)[0], 'utf8')).shots).toHaveLength(1);
});

test('the menu shows how today stands, and the streak', async () => {
  const expectNote = async (note) => {
    const game = launch([], { home });
    await game.sees(RegExp(`Daily hunt {2}${note}( |$)`, 'm'));
    await game.quit();
  };
  await expectNote('clear a board alone: press T');
  store(home, finishedHunt({ name: 'Player 1', date: '2026-12-24' }));
  await expectNote('new today, streak 1');
  await run(['daily'], { home, input: [MISSES[0], 'quit'] });
  await expectNote('begun, streak 1');
  await run(['daily'], { home, input: CELLS });
  await expectNote('done, streak 2');
});

test('a daily that is left open and finished three days later is late', async () => {
  store(home, finishedHunt({ date: '2026-12-24' }));
  const game = start(['daily', '--player', 'Ann'], { home });
  game.send(...CELLS.slice(0, -1));
  await game.says(`fires at ${CELLS.at(-2)}`);
  noonOn('2026-12-28');
  game.send(CELLS.at(-1));
  await game.exit;
  expect(game.out).toMatch(/^15 shots, \d+ under par, played late$/m);
  expect(await figures()).toEqual({ played: 2, streak: 0, longestStreak: 1 });
});

test('the result of an earlier day gives the streak as it was then, and the best as it is now', async () => {
  const misses = { '2026-12-22': 2, '2026-12-23': 3, '2026-12-24': 1, [TODAY]: 0 };
  store(home, ...Object.keys(misses).map((date) => finishedHunt({ date, misses: misses[date] })));
  expect((await daily([], '--date', '2026-12-23')).lines).toEqual(
    expect.arrayContaining([
      'Streak on 2026-12-23: 2 days.',
      'Your best is 5 under par.',
      '18 shots, 2 under par, 2 days in a row',
    ]),
  );
});

test('a daily that ended in time is not made late by being scored days afterwards', async () => {
  store(home, finishedHunt({ date: '2026-12-20', par: null }));
  await run(['resume'], { home });
  expect(onlySaveIn(home).hunt).toMatchObject({ onTime: true, accuracy: expect.any(Number) });
});

test('two real windows that resume a hunt and make no move leave its save alone', async () => {
  await run(['hunt', '--seed', '5'], { home, input: ['A1', 'quit'] });
  const before = onlySaveIn(home);
  const windows = [spawnPiped(['resume'], home), spawnPiped(['resume'], home)];
  for (const window of windows) window.send('status');
  for (const window of windows) await window.says('Par is');
  for (const window of windows) window.send('quit');
  for (const window of windows) expect([await window.exit, window.err]).toEqual([0, '']);
  expect(onlySaveIn(home)).toEqual(before);
});

test('two full screens that learn par and make no move leave the save alone', async () => {
  const begun = dailyHunt('Ann', TODAY);
  begun.fire(begun.variant.squares[0]);
  store(home, begun);
  const before = onlySaveIn(home);
  const windows = [launch(['resume'], { home }), launch(['resume'], { home })];
  for (const window of windows) await window.sees(/Par \d+/);
  for (const window of windows) expect(await window.quit()).toBe(0);
  expect(onlySaveIn(home)).toEqual(before);
});

test.each([
  [18, '-3 90%'],
  [15, 'par 90%'],
  [3, '+12 90%'],
  [null, '✓'],
])('for 15 shots against par %j, the calendar shows %s', (par, score) => {
  expect(DAILY_HUNT.scoreOf(finishedHunt({ par }))).toBe(score);
});

test('the menu shows a finished daily again, with its saved accuracy', async () => {
  store(home, finishedHunt({ name: 'Player 1', date: TODAY, accuracy: 0.42 }));
  const before = onlySaveIn(home);
  const game = launch([], { home });
  await game.sees('done, streak 1');
  expect(await game.type('t').sees('Your card')).toContain('Accuracy 42%');
  await game.quit();
  expect(game.text).toContain('Battleslugs daily 2026-12-25\n15 shots, 5 under par\nAccuracy 42%');
  expect(onlySaveIn(home)).toEqual(before);
});

function installFixture(name, date) {
  const file = `${home}/finished/${dailyHunt('Ann', date).daily.id}.json`;
  mkdirSync(`${home}/finished`);
  copyFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), file);
  return readFileSync(file, 'utf8');
}

test('a finished version 2 daily gets an accuracy on its card, and is not rewritten', async () => {
  const text = installFixture('save-v2-daily', '2026-01-15');
  expect(DAILY_HUNT.scoreOf(gameOf(text))).toBe('+29');
  const { out } = await daily([], '--date', '2026-01-15');
  expect(out).toMatch(/^50 shots, 29 over par, played late\nAccuracy \d+% of the best odds$/m);
  expect(savesIn(home).map((file) => readFileSync(file, 'utf8'))).toEqual([text]);
});

test('a version 3 daily opens whole, with its accuracy, pins and marks', async () => {
  const text = installFixture('save-v3-daily', '2026-12-29');
  const game = gameOf(text);
  expect(game).toMatchObject({ isFinished: true, par: 31, accuracy: 0.83, overPar: -13 });
  expect([...game.notes.marks.keys()].map(String)).toEqual(['H1', 'H2']);
  expect([...game.notes.pins].map(String)).toEqual(['1,B2 C3 C4 D5 C6']);
  expectToOpenWhole(text);
  noonOn('2026-12-29');
  expect((await daily([])).lines).toEqual(
    expect.arrayContaining(['Streak: 1 day.', 'Accuracy 83% of the best odds']),
  );
});

test.each([
  [[], '15 shots, \\d+ under par'],
  [['--date', '2026-12-24'], '15 shots, \\d+ under par, played late'],
])('daily %j claims no streak and no best if it could not be saved', async (flags, score) => {
  home = join(home, 'a-file');
  writeFileSync(home, '');
  const { out } = await daily(dailyCells(flags[1] ?? TODAY), ...flags);
  expect(out).toContain('This hunt is not saved, and is in your streak only once it is.');
  expect(out).toMatch(RegExp(`^${score}$`, 'm'));
  expect(out).not.toMatch(/Streak:|best(?! odds)/);
});
