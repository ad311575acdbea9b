import { expect, test } from '@jest/globals';
import { beliefOf, PuzzleGame } from '../../../src/battleslugs/puzzle/puzzle-game.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { freezeTime } from '../../support/clock.js';
import { newFolder } from '../../support/fake-system.js';
import { pinnedPuzzle } from '../../support/hints.js';
import { CLUES, EASY_PUZZLE, freePuzzle, TO_MARK } from '../../support/puzzles.js';
import { launch, run } from '../../support/run.js';
import { store, storeIn, textOf } from '../../support/saves.js';

/** The lines that answer some commands. */
async function answers(input, args = EASY_PUZZLE, home = newFolder()) {
  const { lines } = await run(args, { input: [...input, 'quit'], home });
  const from = lines.findIndex((line) => line.startsWith('Type slug')) + 1;
  return lines.slice(from).filter((line) => line && !line.startsWith('The game is saved'));
}

test('the opening gives every clue in words', async () => {
  const { lines } = await run(EASY_PUZZLE, { input: ['quit'] });
  expect(lines[0]).toBe('Free puzzle, easy.');
  expect(lines.slice(5, 11)).toEqual([
    'Shape 1 goes from its head right, up-right, down, up-left.',
    'Shape 2 goes from its head up, up-left, left, left.',
    'Shape 3 goes from its head right, down-right, up, down-right.',
    'Rows 1 to 8 have 2, 3, 0, 3, 2, 1, 1, 3 slug squares.',
    'Columns A to H have 1, 2, 2, 3, 2, 3, 2, 0.',
    'Given slug on A2; given no slug on D8.',
  ]);
});

test('a change is told with each line that it takes to another state', async () => {
  expect(
    await answers(['slug b1, C1 b1', 'slug B1', 'slug A7', 'undo', 'clear B1', 'empty B1']),
  ).toEqual([
    'Slug on B1, C1.',
    'Row 1 has 2 of 2, and is met.',
    'No square has changed.',
    'Slug on A7.',
    'Row 7 has 1 of 1, and is met.',
    'Column A has 2 of 1, which is too many.',
    'A met count rules out A7.',
    'Row 7 has 0 of 1.',
    'Column A has 1 of 1, and is met.',
    'Unknown B1.',
    'Row 1 has 1 of 2.',
    'No slug on B1.',
  ]);
});

test('a wrong mark is pointed out only by a visible clue, or by a hint', async () => {
  expect(await answers(['slug G1', 'hint', 'empty B6 C6 D6 E6 F6 G6'])).toEqual([
    'Slug on G1.',
    'Hint: G1 is marked wrongly.',
    'No slug on B6, C6, D6, E6, F6, G6.',
    'Row 6 has 0 of 1, and too few squares left.',
  ]);
});

test('wrong squares that meet every count are said not to make the shapes', async () => {
  const lines = await answers([
    `slug ${TO_MARK.replace('B1', 'D1').replace('D6', 'B6')}`,
    'status',
  ]);
  expect(lines.slice(-2)).toEqual([
    expect.stringMatching(/^Given slug on A2; slug on /),
    'Every count is met, but these squares do not make the shapes.',
  ]);
});

test.each([
  ['slug B1 I1', 'There is no column "I": columns run from A to H.'],
  ['empty B1 B9', 'There is no row "9": rows run from 1 to 8.'],
  ['slug B1 A2', 'A2 is given as a slug square, and cannot be changed.'],
  ['clear D8', 'D8 is given as empty, and cannot be changed.'],
  ['slug ,', '"," is not a square such as B7.'],
  ['slug', 'Type it like this: slug B3 C4'],
])('"%s" is refused, and changes nothing', async (line, message) => {
  expect(await answers([line, 'undo'])).toEqual([message, 'There is no mark or pin to undo.']);
});

test('lines, neighbours, shapes and the status can be read out', async () => {
  const lines = await answers([
    'slug B1',
    'empty C2',
    'row 1',
    'column a',
    'around B2',
    'status',
    'shapes',
    'shape 2',
  ]);
  expect(lines.slice(2, 7)).toEqual([
    'Row 1 has 1 of 2: slug on B1; a met count rules out A1, H1; unknown C1, D1, E1, F1, G1.',
    'Column A has 1 of 1, and is met: given slug on A2; a met count rules out A1, A3, A4, A5, A6, A7, A8.',
    'Around B2: given slug on A2; slug on B1; no slug on C2; a met count rules out A1, A3, B3, C3; unknown C1.',
    'Given slug on A2; slug on B1; given no slug on D8; no slug on C2.',
    expect.stringMatching(
      /^Still to find: row 1 needs 1, row 2 needs 2, row 4 needs 3, .* column G needs 2\.$/,
    ),
  ]);
  expect(lines).toContain('Shape 3 goes from its head right, down-right, up, down-right.');
  expect(lines).toContain('Turned right, shape 2 goes from its head right, up-right, up, up.');
});

test('the map has one glyph to a square, and the counts beside and below', async () => {
  expect((await answers(['slug B1', 'empty C2', 'map'])).slice(-11, -1)).toEqual([
    '  A   B   C   D   E   F   G   H',
    '1 -   O   ·   ·   ·   ·   ·   -  1/2',
    '2 #   ·   x   ·   ·   ·   ·   -  1/3',
    '3 -   -   -   -   -   -   -   -   ✓0',
    '4 -   ·   ·   ·   ·   ·   ·   -  0/3',
    '5 -   ·   ·   ·   ·   ·   ·   -  0/2',
    '6 -   ·   ·   ·   ·   ·   ·   -  0/1',
    '7 -   ·   ·   ·   ·   ·   ·   -  0/1',
    '8 -   ·   ·   =   ·   ·   ·   -  0/3',
    '  ✓1 1/2 0/2 0/3 0/2 0/3 0/2  ✓0',
  ]);
});

test('the map tells a line with too many slug squares from one with too few left', async () => {
  const map = (await answers(['slug B6 C6', 'empty B7 C7 D7 E7 F7 G7', 'map'])).join('\n');
  expect(map.match(/^[67] .*/gm).map((line) => line.slice(-3))).toEqual(['2>1', '0!1']);
});

test('a grade without a seed gives a fresh puzzle, whose card names its seed', async () => {
  const { out } = await run(['puzzle', '--grade', 'easy'], { input: ['resign'] });
  expect(out).toMatch(/^battleslugs puzzle --grade easy --seed \d+$/m);
});

test('a hint marks nothing, and the same hint counts once, even after a resume', async () => {
  const home = newFolder();
  const first = 'Hint: no slug on A3, B3, C3, D3, E3, F3, G3, H3. Row 3 has no slug squares.';
  expect(await answers(['hint', 'hint'], EASY_PUZZLE, home)).toEqual([first, first]);
  const lines = await answers(
    ['hint', 'slug G1', 'hint', 'undo', `slug ${TO_MARK}`],
    ['resume'],
    home,
  );
  expect(lines).toContain('Solved. Hints: 2');
});

test('clearing or emptying a pinned square takes its pin off, even on a given square', async () => {
  const [home, game] = [newFolder(), freePuzzle('easy', 0)];
  game.notes.pin(1, Slug.parse('C6 C7 D8 E8 F8', 8));
  game.notes.pin(2, Slug.parse('C4 D4 E5 E4 F5', 8));
  store(home, game);
  const lines = await answers(['slug D8', 'clear D8', 'empty C4', 'status'], ['resume'], home);
  expect(lines[0]).toBe('D8 is given as empty, and cannot be changed.');
  expect(lines.at(-2)).toBe('Given slug on A2; given no slug on D8; no slug on C4.');
});

test('a nudge is one line, and counts as one hint with the hint that follows it', async () => {
  const lines = await answers([
    'empty A3 B3 C3 D3 E3 F3 G3 H3',
    'nudge',
    'nudge',
    'hint',
    `slug ${TO_MARK}`,
  ]);
  expect(
    lines.filter((line) => /^(Nudge|Hint):/.test(line)).map((line) => line.slice(0, 5)),
  ).toEqual(['Nudge', 'Nudge', 'Hint:']);
  expect(lines).toContain('Solved. Hints: 1');
});

test('once only slug squares are left, it gives the command that marks them', async () => {
  const crosses = QUICK.squares.map(String).filter((name) => !`${TO_MARK} A2 D8`.includes(name));
  const offer = (await answers([`empty ${crosses.join(' ')}`])).at(-1);
  expect(offer).toBe(`The rest must be slug. To mark it, type: slug ${TO_MARK}`);
});

test('a placement that one hint ruled out is not counted by the next, even after a resume', async () => {
  const [home, game] = [
    newFolder(),
    new PuzzleGame({ player: 'Ann', seed: 9377, clues: pinnedPuzzle('hard 9377') }),
  ];
  let hint;
  while (game.progress.rulings === undefined) {
    hint = game.takeHint(false);
    game.mark(hint.squares, beliefOf(hint));
  }
  store(home, game);
  const [{ placement }] = hint.ruledOut;
  const resumed = storeIn(home).list()[0].game;
  while (!resumed.isOver) {
    const { squares, placements, ruledOut, isSlug } = resumed.takeHint(false);
    const counted = [...placements, ...ruledOut.map((each) => each.placement)];
    expect(counted.map(({ slug }) => String(slug))).not.toContain(String(placement.slug));
    resumed.mark(squares, isSlug ? 'slug' : 'empty');
  }
});

test('however often the whole board is marked and cleared, the save stays small and opens', async () => {
  const [home, game] = [newFolder(), freePuzzle('easy', 0)];
  const free = QUICK.squares.filter((square) => game.puzzle.givenAt(square) === undefined);
  for (let round = 0; round < 200; round++)
    for (const belief of ['empty', undefined]) game.notes.mark(free, belief);
  store(home, game);
  expect(textOf(game).length).toBeLessThan(16_000);
  expect((await answers(['undo'], ['resume'], home))[0]).toMatch(/^No slug on A1, B1/);
});

test('no more than 300 hints are counted', () => {
  const hints = Array.from({ length: 300 }, (_hint, at) => `slug ${at}`);
  const game = new PuzzleGame(
    { player: 'Ann', seed: 0, clues: CLUES },
    { notes: [], hints, milliseconds: 0 },
  );
  expect([game.takeHint(true).squares.length, game.hintCount]).toEqual([4, 300]);
});

test("giving up shows the answer, and the card's command gives the same puzzle", async () => {
  freezeTime();
  const args = ['puzzle', '--seed', '-5'];
  const { lines } = await run(args, { input: ['resign'] });
  expect(lines.filter((line) => /^Shape \d lay on /.test(line))).toHaveLength(3);
  expect(lines).toContain('Gave up. Hints: 0');
  const card = lines.slice(-5, -2);
  expect(card).toEqual([
    'Battleslugs puzzle, medium',
    'Gave up after 0 s, no hints',
    'battleslugs puzzle --grade medium --seed -5',
  ]);
  expect((await run(card[2].split(' ').slice(1), { input: ['resign'] })).lines).toEqual(lines);
});

test("a person is asked before giving up the day's only try", async () => {
  const game = launch(['--plain', 'puzzle']).type('resign\n');
  await game.sees('Give up this puzzle? There is no second try. Type yes or no.');
  await game.type('yes\n').exit;
  expect(game.text).toContain('Gave up. Hints: 0');
});
