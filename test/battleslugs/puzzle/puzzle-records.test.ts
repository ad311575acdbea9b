import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { DAILY_PUZZLE, PuzzleGame } from '../../../src/battleslugs/puzzle/puzzle-game.js';
import { DailyTry } from '../../../src/battleslugs/records/savable-game.js';
import { dailyPuzzle } from '../../../src/core/battleslugs/puzzle/generator.js';
import { setDate } from '../../support/clock.js';
import { click } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { ManualClock } from '../../support/manual-clock.js';
import { CLUES, TO_MARK, toMark } from '../../support/puzzles.js';
import { launch, run } from '../../support/run.js';
import { finishedHunt, gameOf, store, textOf } from '../../support/saves.js';

const FIXTURE = 'test/fixtures/save-v3-puzzle.json';
const json = async (args, home) => JSON.parse((await run([...args, '--json'], { home })).out);
const free = (seed, grade = 'easy') => PuzzleGame.free('Ann', grade, seed);
const daily = (date, onTime = true) =>
  DAILY_PUZZLE.create('Player 1', new DailyTry('puzzle', 'Player 1', date, onTime));

function solved(game, { seconds = 0, hasHint = false } = {}) {
  const clock = new ManualClock();
  game.startTiming(clock);
  clock.advance(seconds * 1000);
  if (hasHint) game.takeHint(true);
  game.mark(toMark(game.puzzle), 'slug');
  return game;
}

function givenUp(game) {
  game.giveUp();
  return game;
}

describe('the command', () => {
  test('--json prints the clues of a seed, and saves nothing', async () => {
    const home = newFolder();
    expect(await json(['puzzle', '--grade', 'EASY', '--seed', '0'], home)).toEqual({
      date: null,
      seed: 0,
      grade: 'easy',
      shapes: ['E NE S NW', 'N NW W W', 'E SE N SE'],
      rows: CLUES.rows,
      columns: CLUES.columns,
      given: [
        { cell: 'A2', slug: true },
        { cell: 'D8', slug: false },
      ],
    });
    expect(readdirSync(home)).toEqual([]);
  });

  test('the default is today, and a free puzzle is by default medium, from a fresh seed', async () => {
    setDate('2027-01-09T12:00');
    expect(await json(['puzzle'])).toMatchObject({ date: '2027-01-09', seed: null, grade: 'hard' });
    expect((await json(['puzzle', '--date', '2027-01-04'])).rows).toEqual(
      dailyPuzzle('2027-01-04').rows,
    );
    expect((await json(['puzzle', '--seed', '0'])).grade).toBe('medium');
    const fresh = await json(['puzzle', '--grade', 'easy']);
    expect(await json(['puzzle', '--grade', 'easy', '--seed', String(fresh.seed)])).toEqual(fresh);
  });

  test.each([
    ['--date 2027-01-10', '2027-01-10 is in the future: today is 2027-01-09.'],
    ['--date 2027-01-10 --json', '2027-01-10 is in the future: today is 2027-01-09.'],
    ['--date 2027-01-04 --seed 0', "cannot be used with option '--seed <n>'"],
    ['--date 2027-01-04 --grade easy', "cannot be used with option '--grade <grade>'"],
    ['--grade evil', 'Choose from easy, medium, hard.'],
  ])('%s is refused, and changes nothing', async (flags, message) => {
    setDate('2027-01-09T12:00');
    const home = newFolder();
    const { status, out, err } = await run(['puzzle', ...flags.split(' ')], { home });
    expect([status, out, err, readdirSync(home)]).toEqual([
      1,
      '',
      expect.stringContaining(message),
      [],
    ]);
  });

  test("the day's puzzle has a streak of its own, and once finished only prints its result", async () => {
    setDate('2027-01-05T12:00');
    const home = newFolder();
    store(home, solved(daily('2027-01-04')));
    const { lines } = await run(['puzzle'], {
      home,
      input: [`slug ${toMark(dailyPuzzle('2027-01-05')).join(' ')}`],
    });
    expect(lines).toContain('Streak: 2 days.');
    expect(lines.slice(-4, -2)).toEqual([
      'Battleslugs puzzle 2027-01-05, easy',
      expect.stringMatching(/^Solved in \d+ s, no hints, 2 days in a row$/),
    ]);
    const again = launch(['puzzle'], { home });
    expect(await again.exit).toBe(0);
    expect(again.text).toContain('Solved. Hints: 0');
    expect((await json(['stats'], home)).players).toEqual([]);
  });
});

describe('a save', () => {
  test('written by the built program opens with its marks, pin, hint and time', async () => {
    const text = readFileSync(FIXTURE, 'utf8');
    const game = gameOf(text);
    expect([game.hintCount, game.notes.pins.size, game.notes.edits.length]).toEqual([1, 1, 3]);
    expect(textOf(game, new Date(JSON.parse(text).savedAt))).toBe(text);

    const file = join(newFolder(), 'puzzle.json');
    copyFileSync(FIXTURE, file);
    const input = ['undo', `slug ${toMark(game.puzzle).join(' ')}`];
    expect((await run(['resume', file], { input })).lines).toContain('Solved. Hints: 1');
  });

  test('holds its clues, which need not be those of its seed', async () => {
    const home = newFolder();
    store(home, new PuzzleGame({ player: 'Ann', seed: 99, clues: CLUES }));
    const { lines } = await run(['resume'], { home, input: [`slug ${TO_MARK}`] });
    expect(lines).toContain('Solved. Hints: 0');
  });

  test('is not solved to be listed, so clues with no answer are refused only when played', async () => {
    const home = newFolder();
    store(home, new PuzzleGame({ player: 'Ann', seed: 0, clues: { ...CLUES, given: [] } }));
    expect((await json(['games'], home)).puzzles).toHaveLength(1);
    const { status, err } = await run(['resume'], { home });
    expect([status, err]).toEqual([
      1,
      'battleslugs: The clues do not lead to one answer by the easy rules.\n',
    ]);
  });

  test.each([
    ['"milliseconds": ', '"milliseconds": 1', 'the checksum does not match'],
    ['"pin 0', '"pin 7', 'its field "notes.2" is missing, unknown or wrong'],
    ['"empty H8', '"empty H9', 'There is no row "9"'],
  ])('is refused if %s becomes %s', (before, after, message) => {
    expect(() => gameOf(readFileSync(FIXTURE, 'utf8').replace(before, after))).toThrow(message);
  });
});

describe('the records', () => {
  test('games lists puzzles apart from the released list', async () => {
    const home = newFolder();
    store(
      home,
      free(1),
      givenUp(free(2)),
      solved(daily('2027-01-04'), { seconds: 75, hasHint: true }),
    );
    const { games, puzzles } = await json(['games'], home);
    expect(games).toEqual([]);
    expect(puzzles).toMatchObject([
      {
        player: 'Player 1',
        date: '2027-01-04',
        onTime: true,
        seed: null,
        grade: 'easy',
        result: 'solved',
        hints: 1,
        seconds: 75,
      },
      { date: null, onTime: false, seed: 2, result: 'resigned' },
      { seed: 1, result: null },
    ]);
    const { lines } = await run(['games'], { home });
    expect(lines.slice(1, 4).map((line) => line.split(/ {2,}/).slice(2).join(': '))).toEqual([
      'Player 1, puzzle 2027-01-04, easy: 1 min 15 s, 1 hint',
      'Ann, puzzle, easy: gave up',
      'Ann, puzzle, easy: begun',
    ]);
  });

  test('a best time needs no hints, and a puzzle that was not met before', async () => {
    const home = newFolder();
    store(
      home,
      solved(free(1), { seconds: 90 }),
      solved(free(2), { seconds: 70 }),
      solved(free(3), { seconds: 10, hasHint: true }),
      givenUp(free(4)),
      solved(free(4), { seconds: 5 }),
      givenUp(free(1, 'hard')),
      free(1, 'medium'),
    );
    expect((await json(['stats'], home)).puzzles).toEqual([
      {
        name: 'Ann',
        grades: [
          { grade: 'easy', solved: 4, withoutHints: 3, resigned: 1, bestSeconds: 70 },
          { grade: 'hard', solved: 0, withoutHints: 0, resigned: 1, bestSeconds: null },
        ],
        daily: { played: 0, streak: 0, longestStreak: 0 },
      },
    ]);
    expect((await run(['stats'], { home })).lines.slice(1, 3)).toEqual([
      'Puzzles on easy: solved 4, unaided 3, gave up 1, best 1 min 10 s.',
      'Puzzles on hard: solved 0, unaided 0, gave up 1.',
    ]);
  });

  test("the calendar and stats show each day's puzzle and the streak", async () => {
    setDate('2027-01-06T12:00');
    const home = newFolder();
    store(
      home,
      solved(daily('2027-01-04', false)),
      solved(daily('2027-01-05'), { hasHint: true }),
      finishedHunt({ name: 'Bob' }),
    );
    const { out } = await run(['stats'], { home });
    expect(out.match(/Daily puzzles.*/g)).toEqual([
      'Daily puzzles: 2. Streak: 1 day. Longest: 1 day.',
    ]);
    const game = launch([], { home });
    for (const text of ['Records', 'Calendar']) {
      await game.sees(text);
      game.type(click(game.find(text)));
    }
    await game.sees(/4 ✓\* +5 ✓1/);
    await game.type('p').sees('Puzzle 2027-01-06, medium');
    await game.quit();
  });
});
