import { describe, expect, test } from '@jest/globals';
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PuzzleGame } from '../../../src/battleslugs/puzzle/puzzle-game.js';
import { describePuzzleBest } from '../../../src/battleslugs/puzzle/puzzle-statistics.js';
import { dailyPuzzle } from '../../../src/core/battleslugs/puzzle/generator.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { setDate } from '../../support/clock.js';
import { click } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn } from '../../support/games.js';
import {
  CLUES,
  dailyPuzzleGame,
  EASY_PUZZLE,
  freePuzzle,
  solved,
  squares,
  TO_MARK,
  toMark,
} from '../../support/puzzles.js';
import { launch, run } from '../../support/run.js';
import { expectToOpenWhole, finishedHunt, gameOf, store, textOf } from '../../support/saves.js';

const FIXTURE = 'test/fixtures/save-v3-puzzle.json';
const json = async (args, home) => JSON.parse((await run([...args, '--json'], { home })).out);
const free = (seed, grade = 'easy') => freePuzzle(grade, seed);
const daily = dailyPuzzleGame;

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
    ['--grade evil', 'Choose from easy, medium, hard, expert.'],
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
    expectToOpenWhole(text);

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

  /** A save that is signed as the program signs it, but holds what play could not. */
  const forged = (progress) =>
    textOf(
      new PuzzleGame(
        { player: 'Ann', seed: 0, clues: CLUES },
        { notes: [], hints: [], milliseconds: 0, ...progress },
      ),
    );

  test.each([
    ['solved with no marks', { result: 'solved' }, 'Its marks do not solve'],
    [
      'solved by squares that only meet the counts',
      { result: 'solved', notes: [`slug ${TO_MARK.replace('B1', 'D1').replace('D6', 'B6')}`] },
      'Its marks do not solve',
    ],
    ['unsolved with the whole answer marked', { notes: [`slug ${TO_MARK}`] }, 'already solve'],
    ['marked on a given square', { notes: ['empty A2'] }, 'A2 is given, but has a mark.'],
    ['pinned with another shape', { notes: ['pin 0 A1 B1 C1 D1 E1'] }, 'is not that shape'],
    ['pinned with a fourth shape', { notes: ['pin 3 A2 B2 C1 C2 B1'] }, 'is not that shape'],
  ])('is refused if it is %s', (_what, progress, message) => {
    expect(() => gameOf(forged(progress))).toThrow(message);
  });

  test('opens if it was solved by taking off a pin, halfway through a command', () => {
    const game = free(0);
    game.notes.pin(2, Slug.parse('C4 D4 E5 E4 F5', 8));
    game.mark(squares(TO_MARK), 'slug');
    game.mark(squares('D4'), 'empty');
    expect(gameOf(textOf(game)).isSolved).toBe(true);
  });

  test('that version 3 let grow past 64 KB opens, and shrinks at its next edit', async () => {
    const file = join(newFolder(), 'puzzle.json');
    copyFileSync('test/fixtures/save-v3-puzzle-large.json', file);
    expect(statSync(file).size).toBeGreaterThan(65_536);
    expect(await run(['resume', file], { input: ['slug B1', 'quit'] })).toMatchObject({
      status: 0,
      err: '',
    });
    expect(statSync(file).size).toBeLessThan(16_000);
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
          { grade: 'easy', solved: 4, withoutHints: 2, resigned: 1, bestSeconds: 70 },
          { grade: 'hard', solved: 0, withoutHints: 0, resigned: 1, bestSeconds: null },
        ],
        daily: { played: 0, streak: 0, longestStreak: 0 },
      },
    ]);
    expect((await run(['stats'], { home })).lines.slice(1, 3)).toEqual([
      'Puzzles on easy: solved 4, unaided 2, gave up 1, best 1 min 10 s.',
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
    await game.sees(/4 +✓\* +5 +✓1/);
    await game.type('p').sees('Puzzle 2027-01-06, medium');
    await game.quit();
  });
});

describe('a board met before', () => {
  const SOLVE = [`slug ${TO_MARK}`];
  const easy = async (home) => (await json(['stats'], home)).puzzles[0].grades[0];

  test('sets no best, though the first try is finished after the second, or deleted', async () => {
    const home = newFolder();
    await run(EASY_PUZZLE, { home, input: ['hint', `slug ${TO_MARK.slice(3)}`, 'quit'] });
    await run(EASY_PUZZLE, { home, input: SOLVE });
    const [second] = savesIn(join(home, 'finished'));
    await run(['resume'], { home, input: ['slug B1'] });
    expect(await easy(home)).toMatchObject({ solved: 2, withoutHints: 0, bestSeconds: null });
    rmSync(savesIn(home).find((file) => file !== second));
    expect(await easy(home)).toMatchObject({ solved: 1, withoutHints: 0, bestSeconds: null });
  });

  test('says so on its card, after the answer was read', async () => {
    const home = newFolder();
    await run(EASY_PUZZLE, { home, input: ['resign'] });
    const { out } = await run(EASY_PUZZLE, { home, input: SOLVE });
    expect(out).toMatch(/^A board met before sets no best\.$[^]*no hints, on a board met before$/m);
    expect(await easy(home)).toMatchObject({ solved: 1, withoutHints: 0 });
    expect((await run(['games'], { home })).out.match(/easy, met before +0 s/g)).toHaveLength(1);
  });

  test('takes nothing from a first try that had already ended, in saves that do not say which it was', async () => {
    const home = newFolder();
    store(home, solved(free(0), { seconds: 90 }), solved(free(0), { seconds: 5 }));
    const cards = [];
    for (const { id } of (await json(['games'], home)).puzzles)
      cards.push(/^Solved in .*/m.exec((await run(['resume', id], { home })).out)[0]);
    expect(cards).toEqual([
      'Solved in 5 s, no hints, on a board met before',
      'Solved in 1 min 30 s, no hints',
    ]);
    await run(EASY_PUZZLE, { home, input: SOLVE });
    expect(await easy(home)).toMatchObject({ solved: 3, withoutHints: 1, bestSeconds: 90 });
  });
});

test.each([
  [{ seconds: 50 }, [], ['Your first unaided time at easy.']],
  [{ seconds: 50 }, [70], ['Your best at easy, by 20 s.']],
  [{ seconds: 70 }, [70], ['That equals your best at easy.']],
  [{ seconds: 75 }, [90, 70], ['5 s slower than your best at easy, 1 min 10 s.']],
  [
    { hasHint: true },
    [70],
    ['A puzzle with hints sets no best.', 'Your best at easy is 1 min 10 s.'],
  ],
])("a solve of %j is compared with the player's own times of %j", (play, times, expected) => {
  const game = solved(free(0), play);
  const others = times.map((seconds, at) => solved(free(at + 1), { seconds }));
  expect(describePuzzleBest(game, [...others, solved(free(1, 'hard'))], true)).toEqual(expected);
});

test('an expert puzzle has four shapes in its JSON and its save, and a row in the statistics', async () => {
  const [home, args] = [newFolder(), ['puzzle', '--grade', 'expert', '--seed', '4']];
  expect((await json(args)).shapes).toHaveLength(4);
  const game = free(4, 'expert');
  for (const { shapeIndex, slug } of game.puzzle.answer) game.notes.pin(shapeIndex, slug);
  store(home, game);
  expect((await json(['stats'], home)).puzzles[0].grades).toMatchObject([
    { grade: 'expert', solved: 1 },
  ]);
  const { out } = await run(args, { input: ['resign'] });
  expect(out).toMatch(/Four slugs[^]*Mark all 20[^]*Shape 4 lay on[^]*--grade expert --seed 4/);
});
