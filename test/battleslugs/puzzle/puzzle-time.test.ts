import { beforeEach, expect, test } from '@jest/globals';
import { freezeTime, passTime, skipTime } from '../../support/clock.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { onlySaveIn } from '../../support/hunts.js';
import { ManualClock } from '../../support/manual-clock.js';
import { EASY_PUZZLE, freePuzzle, solved, TO_MARK } from '../../support/puzzles.js';
import { launch, run, start } from '../../support/run.js';
import { shoot } from '../../support/screens.js';

const SOLVE = `slug ${TO_MARK}`;

let home;
const savedSeconds = () => Math.round(onlySaveIn(home).milliseconds / 1000);

beforeEach(() => {
  freezeTime();
  home = newFolder();
});

/** Makes a minute go by whenever the program suspends itself. */
function passTimeWhileSuspended({ system }) {
  const kill = system.kill.bind(system);
  system.kill = (pid, signal) => {
    if (signal === 'SIGTSTP') skipTime(60_000);
    kill(pid, signal);
  };
}

async function onScreen() {
  const game = launch(EASY_PUZZLE, { home });
  await game.sees('T nudge');
  return game;
}

async function inPlainMode() {
  const game = start(EASY_PUZZLE, { home });
  await game.says('Type slug');
  return game;
}

test('a long think without a key is all counted', async () => {
  const game = await onScreen();
  passTime(310_000);
  await game.type(shoot(TO_MARK.split(' '))).sees('Solved in 5 min 10 s');
  passTime(5000);
  await game.quit();
  expect(savedSeconds()).toBe(310);
});

test.each([
  ['Q', (game) => game.type('q')],
  ['Ctrl-C', (game) => game.type(KEY.ctrlC)],
  ['Ctrl-D', (game) => game.type(KEY.ctrlD)],
  ['SIGTERM', (game) => game.system.emit('SIGTERM')],
  ['a hang-up', (game) => game.system.emit('SIGHUP')],
])('leaving by %s saves the time, even before the first mark', async (_how, leave) => {
  const game = await onScreen();
  passTime(42_000);
  leave(game);
  await game.exit;
  passTime(60_000);
  expect((await run(['resume'], { home, input: [SOLVE] })).lines).toContain(
    'Grade: easy. Time: 42 s.',
  );
});

test('the clock stops whenever the board is off the screen', async () => {
  const game = await onScreen();
  passTimeWhileSuspended(game);
  const away = async (leave, sign, comeBack) => {
    passTime(10_000);
    leave();
    await game.sees(sign);
    passTime(60_000);
    comeBack();
    await game.sees('T nudge');
  };
  await away(
    () => game.type(KEY.escape),
    'Paused',
    () => game.type(KEY.escape),
  );
  await away(
    () => game.type('?'),
    'How to play',
    () => game.type('x'),
  );
  await away(
    () => game.resize(40, 10),
    'More room',
    () => game.resize(80, 24),
  );
  passTime(10_000);
  await game.type(KEY.ctrlZ, 'b').sees('Typing B_');
  await game.type('1').sees('Mark all');
  await away(
    () => game.type(KEY.escape),
    'Paused',
    () => game.type('m', KEY.pause, KEY.enter),
  );
  await game.quit();
  expect(savedSeconds()).toBe(50);
});

test('in plain mode too, all the time counts but that of a suspension', async () => {
  const game = await inPlainMode();
  passTimeWhileSuspended(game);
  passTime(310_000);
  game.system.emit('SIGTSTP');
  expect(savedSeconds()).toBe(310);
  passTime(7000);
  game.system.stdin.end();
  await game.exit;
  expect([savedSeconds(), game.system.listenerCount('SIGTSTP')]).toEqual([317, 0]);
});

test('a window that only looks on gives way to one that has moved, without a word or a copy', async () => {
  await run(EASY_PUZZLE, { home, input: ['quit'] });
  const idle = start(['resume'], { home });
  await idle.says('Type slug');
  await run(['resume'], { home, input: ['slug B1', 'quit'] });
  idle.send('quit');
  expect([await idle.exit, idle.system.stderr.text]).toEqual([0, '']);
  expect(onlySaveIn(home).notes).toEqual(['slug B1']);
});

test('the time of a puzzle that is over stays as it is, though its board is drawn again', () => {
  const [game, clock] = [solved(freePuzzle('easy', 0), { seconds: 75 }), new ManualClock()];
  game.startClock(clock);
  clock.advance(9000);
  game.stopClock();
  expect(game.seconds).toBe(75);
});

test.each([
  ['the full screen', onScreen, (game) => game.quit()],
  ['plain mode', inPlainMode, (game) => game.send('quit') && game.exit],
])('in %s, a sleep or a SIGSTOP counts as one second', async (_mode, open, quit) => {
  const game = await open();
  passTime(20_000);
  skipTime(3_600_000);
  passTime(5000);
  await quit(game);
  // The first of those five seconds is the end of the gap.
  expect(savedSeconds()).toBe(25);
});

test.each([
  [2000, 2],
  [2001, 1],
])('a heartbeat that comes after %d ms counts for %d s', (ms, seconds) => {
  const [game, clock] = [freePuzzle('easy', 0), new ManualClock()];
  game.startClock(clock);
  clock.sleep(ms);
  game.stopClock();
  expect([game.seconds, clock.waitCount]).toEqual([seconds, 0]);
});

test('the time is saved every ten seconds, so a window that is killed loses little', async () => {
  const game = await inPlainMode();
  expect(savedSeconds()).toBe(0);
  passTime(29_000);
  expect(savedSeconds()).toBe(20);
  game.send('quit');
  await game.exit;
});

test('a window that only looked costs the other no move, and their time is counted once', async () => {
  await run(['puzzle'], { home, input: ['quit'] });
  const [idle, solver] = [start(['puzzle'], { home }), start(['puzzle'], { home })];
  await solver.says('Type slug');
  passTime(45_000);
  idle.send('quit');
  await idle.exit;
  passTime(3000);
  solver.send('resign');
  expect([await solver.exit, solver.system.stderr.text, savedSeconds()]).toEqual([0, '', 48]);
});

test('time spent in one window counts in another that was paused meanwhile', async () => {
  const paused = await onScreen();
  await paused.type(KEY.escape).sees('Paused');
  const other = start(['resume'], { home });
  await other.says('Type slug');
  passTime(600_000);
  other.send('quit');
  await other.exit;
  await paused.type(KEY.escape).sees('T nudge');
  passTime(7000);
  await paused.type(shoot(TO_MARK.split(' '))).sees('Solved in 10 min 7 s');
  await paused.quit();
});
