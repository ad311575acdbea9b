import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters as bare } from 'node:util';
import { DAILY_HUNT } from '../../../src/battleslugs/hunt/hunt-game.js';
import { beliefOf } from '../../../src/battleslugs/puzzle/puzzle-game.js';
import { Dailies } from '../../../src/battleslugs/records/dailies.js';
import { addDays } from '../../../src/battleslugs/records/dates.js';
import { GameStore } from '../../../src/battleslugs/records/game-store.js';
import { dailyFiguresOf } from '../../../src/battleslugs/records/streaks.js';
import { runSteps } from '../../../src/core/steps.js';
import { setDate } from '../../support/clock.js';
import { click, hover, KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn } from '../../support/games.js';
import { dailyPuzzleGame, solved } from '../../support/puzzles.js';
import { launch, run } from '../../support/run.js';
import {
  dailyHunt,
  finishedHunt,
  identityOf,
  placedMatch,
  store,
  storeIn,
} from '../../support/saves.js';

const TODAY = '2026-03-10';
const TOP = 'Battleships, with slugs';
const march = (day) => `2026-03-${String(day).padStart(2, '0')}`;

let home;
const settings = () => JSON.parse(readFileSync(join(home, 'settings.json'), 'utf8'));
const cleared = (day, more) => finishedHunt({ name: 'Player 1', date: march(day), ...more });

function dailiesOf(name = 'Player 1', formerNames = []) {
  const saves = storeIn(home, () => new Date(`${TODAY}T20:30`));
  return new Dailies(DAILY_HUNT, saves, identityOf(name, formerNames), name);
}

async function pick(game, label, then) {
  await game.sees(label);
  return game.type(KEY.pause, click(game.find(label))).sees(then);
}

beforeEach(() => {
  home = newFolder();
  setDate(`${TODAY}T12:00`);
});

test.each([
  ['ends today', [8, 9, 10], 3],
  ['waits for today', [8, 9], 2],
  ['is broken by a missed day', [6, 7, 8], 0],
  ['starts again after a gap', [6, 7, 8, 10], 1],
  ['survives a clock that has gone back', [9, 10, 11, 12], 4],
])('a streak %s', (_what, days, expected) => {
  const games = days.map((day) => cleared(day));
  store(home, ...games);
  expect([runSteps(dailiesOf().streak()), dailyFiguresOf(games, TODAY).streak]).toEqual([
    expected,
    expected,
  ]);
});

test('what is said of an earlier day gives the streak of that day', () => {
  const games = [7, 8, 9, 10].map((day) => cleared(day));
  const late = cleared(1, { onTime: false });
  store(home, ...games, late);
  const dailies = dailiesOf();
  const said = [games[0], games[1], games[3], late].map(({ daily }) =>
    Object.values(runSteps(dailies.describeStreak(daily))),
  );
  expect(said).toEqual([
    ['Streak on 2026-03-07: 1 day.', ''],
    ['Streak on 2026-03-08: 2 days.', ', 2 days in a row'],
    ['Streak: 4 days.', ', 4 days in a row'],
    ['A hunt played late adds nothing to a streak.', ', played late'],
  ]);
});

test('the wait for the next daily game is given only once today’s is over', () => {
  expect(dailiesOf().describeNext()).toBe("Today's hunt is still to play.");
  store(home, cleared(10));
  expect(dailiesOf().describeNext()).toBe('The next daily hunt is in 3 h 30 min.');
});

test('of two tries at a day under two of a player’s names, the one on time counts', () => {
  store(home, cleared(9), finishedHunt({ name: 'Ann', date: march(9), onTime: false }));
  expect(
    [dailiesOf('Ann'), dailiesOf('Ann', ['Player 1'])].map((each) => runSteps(each.streak())),
  ).toEqual([0, 1]);
});

test('a damaged save shows as no game, and gives no second try', () => {
  mkdirSync(join(home, 'finished'));
  writeFileSync(join(home, 'finished', `${cleared(10).daily.id}.json`), '{');
  expect(dailiesOf().gameOf(TODAY)).toBeUndefined();
  expect(() => dailiesOf().open()).toThrow('cut short');
});

test('a menu left open over midnight offers the new day after any key', async () => {
  store(home, cleared(9), cleared(10));
  const game = launch([], { home });
  await game.sees('Daily hunt  done, streak 2');
  setDate('2026-03-11T00:01');
  await game.type(KEY.down).sees('Daily hunt  new today, streak 2');
  await game.type('t').sees('Daily hunt, 2026-03-11');
  await game.type('A1\r', KEY.escape).sees('Paused');
  await game.type('m').sees('Daily hunt  begun, streak 2');
  await game.quit();
});

test.each([
  [
    'Yes, it is still me',
    { formerNames: ['Player 1'], otherPlayers: [] },
    'done, streak 2',
    'cleared the board',
  ],
  [
    'No, a new player',
    { formerNames: [], otherPlayers: [['Player 1']] },
    'clear a board',
    'find the three slugs',
  ],
])('a new name, and then "%s"', async (answer, names, note, daily) => {
  store(home, cleared(9), cleared(10));
  const texts = () => savesIn(home).map((file) => readFileSync(file, 'utf8'));
  const before = texts();
  const game = launch([], { home });
  await pick(game, 'Settings', 'Your name: Player 1');
  await pick(game, 'Your name', '(Player 1)');
  await game.type('Ann\r').sees('▶ Yes, it is still me');
  await pick(game, answer, 'Your name: Ann');
  await game.type(KEY.escape).sees(`Daily hunt  ${note}`);
  await game.quit();
  expect(settings()).toEqual({ name: 'Ann', ...names });
  expect((await run(['daily'], { home, input: ['quit'] })).out).toContain(daily);
  expect(texts()).toEqual(before);
});

test('a change of name can be called off, needs no question for letter case, and can be undone', async () => {
  writeFileSync(join(home, 'settings.json'), '{"name":"Ann","formerNames":["Bo"]}');
  const game = launch([], { home });
  await pick(game, 'Settings', 'Your name: Ann');
  await pick(game, 'Your name', '(Ann)');
  await game.type('Cy\r').sees('Bring your records');
  await game.type(KEY.escape).sees('Your name: Ann');
  await game.type(KEY.pause, KEY.enter, 'ANN\r').sees('Your name: ANN');
  await game.type(KEY.pause, KEY.enter, 'Bo\r').sees('Your name: Bo');
  await game.quit();
  expect(settings()).toEqual({ name: 'Bo', formerNames: ['ANN'], otherPlayers: [] });
});

test('naming the seats of a game for two leaves the player and their streak alone', async () => {
  store(home, cleared(10));
  const game = launch([], { home });
  await pick(game, 'Two players', 'Host a game');
  await pick(game, 'At this keyboard', 'First: Player 1');
  await game.type(KEY.down, KEY.enter, 'Ann\r').sees('First: Ann');
  await game.type(KEY.down, KEY.enter, 'Bob\r').sees('Second: Bob');
  await pick(game, 'Start', 'Pass the keyboard to Ann');
  await game.type('y', KEY.escape).sees('Paused');
  await game.type('m').sees('Daily hunt  done, streak 1');
  await game.quit();
  expect(settings()).toEqual({ firstPlayer: 'Ann', friend: 'Bob' });
});

async function calendar(options) {
  const game = launch([], { home, ...options });
  await pick(game, 'Records', 'Statistics');
  await pick(game, 'Calendar', 'March 2026');
  return game;
}

test('the calendar shows each day’s result under its date, and the streak', async () => {
  const [begun, givenUp] = [4, 5].map((day) => dailyHunt('Player 1', march(day)));
  givenUp.giveUp();
  const late = cleared(3, { onTime: false, misses: 7 });
  store(home, cleared(2, { misses: 5 }), late, begun, givenUp, cleared(9), cleared(10));
  const game = await calendar();
  // The 1st of March 2026 is a Sunday.
  expect(game.text).toMatch(/Sun\n {66,}1\n/);
  expect(game.text).toMatch(/ 2 +3 +4 +5 +6 +7 +8\n +par 90% +\+2 90%\* +… +×\n/);
  await game.sees(/Daily hunt +15 shots, 5 under par, accuracy 90% +streak: 2 days/);
  await game
    .type(KEY.up)
    .sees(/2026-03-03\n +Daily hunt +22 shots, 2 over par, accuracy 90%, late/);
  expect(game.lines.at(-1)).toContain('PgUp PgDn month');
  await game.type('?').sees('* marks a game that was played late');
  await game.quit();
});

test('the calendar moves by day, week, month and mouse, but never past today', async () => {
  const game = await calendar();
  const [pageUp, pageDown] = ['\x1b[5~', '\x1b[6~'];
  await game.type(KEY.right, KEY.down, KEY.left).sees('2026-03-09');
  await game.type(pageUp).sees(/February 2026[^]*2026-02-28/);
  await game.type(pageDown).sees('2026-03-01');
  await game.type(click({ x: 0, y: 10 }), click(game.find('Wed')), KEY.right).sees('2026-03-02');
  await game.type(click({ ...game.find('Wed'), y: game.find('▶2').y })).sees('2026-03-04');
  await game.type(KEY.escape).sees('▶ Calendar');
  await game.quit();
});

test('the calendar shows a finished day again, and starts one that was missed', async () => {
  store(home, cleared(10));
  const game = await calendar();
  await game.type(KEY.pause, KEY.enter).sees('Battleslugs daily 2026-03-10');
  await game.type(KEY.escape).sees('March 2026');
  await game.type(KEY.left, KEY.enter).sees('Daily hunt, 2026-03-09');
  await game.type('A1\r', KEY.escape).sees('Paused');
  await game.type('m').sees(TOP);
  await game.quit();
  expect(dailiesOf().gameOf(march(9)).daily.onTime).toBe(false);
});

test.each([22, 24])(
  'in %d rows, the longest scores of a late day are shown whole',
  async (rows) => {
    const hunt = cleared(3, { onTime: false, misses: 47, accuracy: 1 });
    const puzzle = dailyPuzzleGame(march(3), false);
    for (let at = 0; at < 11; at++)
      puzzle.mark(puzzle.takeHint(false).squares, beliefOf(puzzle.takeHint(false)));
    store(home, hunt, solved(puzzle));
    const game = await calendar({ rows });
    expect(game.text).toMatch(/ 3 +✓11\* .*\n +\+42 100%\*\n/);
    await game.type(click(game.find('+42'))).sees('2026-03-03');
    await game.quit();
  },
);

describe.each([
  ['hunt', (day) => cleared(day), (day) => dailyHunt('Player 1', march(day)), 'Daily hunt,'],
  [
    'puzzle',
    (day) => solved(dailyPuzzleGame(march(day))),
    (day) => dailyPuzzleGame(march(day)),
    'Puzzle',
  ],
])("yesterday's %s, begun on time and not finished", (noun, finished, begun, heading) => {
  const streakLine = async () => /Streak: \d+ days?/.exec((await run(['stats'], { home })).out)[0];
  beforeEach(() => store(home, finished(7), finished(8), begun(9)));

  test('leaves the streak standing for one more day, and is offered on the menu', async () => {
    expect(await streakLine()).toBe('Streak: 2 days');
    const game = launch([], { home });
    await game.sees(`Daily ${noun}  new today, streak 2`);
    await pick(game, `Yesterday's ${noun}`, `${heading} 2026-03-09`);
    await game.quit();
    setDate('2026-03-11T00:01');
    expect(await streakLine()).toBe('Streak: 0 days');
  });

  test("is named once today's is done, and still leaves the streak standing", async () => {
    store(home, finished(10));
    const { lines } = await run([noun === 'hunt' ? 'daily' : noun], { home });
    expect(lines).toContain(`Finish yesterday's ${noun} today, for a streak of 4 days.`);
    expect(await streakLine()).toBe('Streak: 2 days');
  });

  test('is deleted neither with the unfinished games nor by itself', async () => {
    store(home, begun(1), begun(9), placedMatch(), placedMatch());
    const game = launch([], { home });
    await pick(game, 'Records', 'Calendar');
    await pick(game, 'Saved games', 'Delete the 2 unfinished games');
    await pick(game, 'Delete the 2', 'for good?');
    await game.type('y').sees('Del delete');
    await game.type(hover(game.find('2026-03-09')), KEY.delete).sees('is one try');
    await game.quit();
    expect(savesIn(join(home, 'unfinished'))).toHaveLength(2);
  });
});

test('the menu is drawn before a long streak is counted, and never shows a part of it', async () => {
  const days = Array.from({ length: 60 }, (_day, at) => addDays(TODAY, -at));
  store(home, ...days.map((date) => finishedHunt({ name: 'Player 1', date })));
  const game = launch([], { home });
  await game.sees('done, streak 60');
  const notes = bare(game.system.stdout.text).match(/done(, streak \d+)?/g);
  expect([...new Set(notes)]).toEqual(['done', 'done, streak 60']);
  await game.quit();
});

test("a daily game's result does not read its save again for each frame", async () => {
  store(home, cleared(10));
  const game = launch([], { home });
  await game.type('t').sees(/Streak: 1 day[^]*The next daily hunt/);
  const find = jest.spyOn(GameStore.prototype, 'find');
  await game.type('?').sees('The result');
  await game.type(KEY.escape).sees('The next daily hunt');
  expect(find).not.toHaveBeenCalled();
  setDate('2026-03-11T00:01');
  await game.type(KEY.ctrlL).sees("Today's hunt is still to play.");
  await game.quit();
});

test.each([
  ['today', 10, [], true],
  ['yesterday', 9, [], false],
  ['today, after a game of yesterday', 10, [9], true],
  ['today, after a game of tomorrow', 10, [11], false],
  ['today, after one of a week ahead', 10, [17], false],
  ['today, after one of eight days ahead', 10, [18], true],
])('a game that is opened for %s is on time or not', (_when, day, saved, onTime) => {
  store(home, ...saved.map((each) => cleared(each)));
  expect(dailiesOf().open(march(day))[0].daily.onTime).toBe(onTime);
});

test("a game that was given up today does not promise a streak for finishing yesterday's", () => {
  const givenUp = dailyHunt('Player 1', TODAY);
  givenUp.giveUp();
  store(home, dailyHunt('Player 1', march(9)), givenUp);
  expect(runSteps(dailiesOf().describeStreak(givenUp.daily)).sentence).toBe('Streak: 0 days.');
});

test('a fault in the program is not taken for a damaged save', () => {
  jest.spyOn(GameStore.prototype, 'find').mockImplementation(() => null.bug);
  expect(() => dailiesOf().gameOf(TODAY)).toThrow(TypeError);
});
