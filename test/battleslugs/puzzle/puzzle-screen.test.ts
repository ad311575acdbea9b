import { describe, expect, test } from '@jest/globals';
import { PuzzleGame } from '../../../src/battleslugs/puzzle/puzzle-game.js';
import { PuzzleScreen } from '../../../src/battleslugs/puzzle/puzzle-screen.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { widthOf } from '../../../src/terminal/layout.js';
import { Theme } from '../../../src/terminal/theme.js';
import { freezeTime, passTime, setDate, skipTime } from '../../support/clock.js';
import { click, drag, KEY, rightClick, rightDrag } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn } from '../../support/games.js';
import { pinnedPuzzle } from '../../support/hints.js';
import { onlySaveIn } from '../../support/hunts.js';
import { EASY_PUZZLE, freePuzzle, solved, TO_MARK } from '../../support/puzzles.js';
import { launch, run } from '../../support/run.js';
import { store, storeIn } from '../../support/saves.js';
import { cellOn, shoot, spot } from '../../support/screens.js';

const cells = (screen, names) => names.split(' ').map((name) => cellOn(screen, 0, name));
const clueOf = (screen, name) => screen.lines[spot(screen, 0, name).y].padEnd(36).slice(33, 36);

async function open(options = {}, args = EASY_PUZZLE) {
  const game = launch(['--no-color', ...args], options);
  await game.sees('T nudge');
  return game;
}

describe('marking', () => {
  test('every puzzle has its rules beside the board, with its counts and given squares', async () => {
    const home = newFolder();
    store(home, solved(freePuzzle('easy', 1)));
    const game = await open({ home });
    expect(game.lines.slice(0, 2).map((line) => line.slice(38))).toEqual([
      "Numbers count each line's slug squares.",
      'Three slugs, turned but never mirrored.',
    ]);
    expect(cells(game, 'A2 D8 A1 B1')).toEqual(['#■#', '.:.', ' - ', ' · ']);
    expect(clueOf(game, 'A2')).toBe(' 3 ');
    // Each column's count is under the middle of its squares.
    const counts = game.lines[spot(game, 0, 'A8').y + 2];
    expect(counts.trimEnd()).toBe('  1✓  2   2   3   2   3   2   0✓');
    expect(counts.indexOf('0')).toBe(spot(game, 0, 'H8').x);
    await game.type('?').sees(/3 +short +3✓ met +3! too many +3\? too few squares left/);
    await game.quit();
  });

  test('keys and the mouse mark squares, a met line is shaded, and each mark can be undone', async () => {
    const game = await open();
    const at = (name) => spot(game, 0, name);
    await game.type(shoot(['b1']), 'e5p', rightClick(at('B4')), click(at('C1')), 'g7').sees('3/15');
    await game.sees('[·]');
    expect(cells(game, 'B1 C1 D1 E5 B4')).toEqual(['(●)', '(●)', ' - ', ' × ', ' × ']);
    expect(clueOf(game, 'A1')).toBe(' 2✓');
    await game.type('e5p', shoot(['b1'])).sees('2/15');
    expect(cells(game, 'D1 E5')).toEqual([' · ', ' · ']);
    await game.type('uuuuuuu').sees('There is no mark or pin to undo.');
    expect(cells(game, 'C1 B4')).toEqual([' · ', ' · ']);
    await game.quit();
  });

  test('a broken count shows without colour, and a given square is refused', async () => {
    const game = await open();
    await game.type('b6pc6pd6pe6pf6pg6p').sees('Row 6 has 0 of 1, and too few squares left.');
    expect(clueOf(game, 'A6')).toBe(' 1?');
    await game.type(shoot(['b7', 'c7'])).sees('Row 7 has 2 of 1, which is too many.');
    expect(clueOf(game, 'A7')).toBe(' 1!');
    await game.type(shoot(['a2'])).sees('A2 is given as a slug square, and cannot be changed.');
    await game.type('b').sees('Typing B_');
    expect(game.text).toContain('3/15');
    await game.quit();
  });

  test('the shape in hand says which clue, mark or pin is in its way', async () => {
    const game = await open();
    await game.type('e5p', 's', 'a2').sees('Shape 1 fits here.');
    await game.type('a3').sees('Shape 1 does not fit: it overfills row 3.');
    await game.type('e5').sees('Shape 1 does not fit: E5 is empty.');
    await game.type('c8').sees('Shape 1 does not fit: D8 is empty.');
    await game.type(shoot(['a2'])).sees('5/15');
    expect(cells(game, 'B2 C2')).toEqual(['{1}', '{_}']);
    await game.type('sb1').sees('Shape 2 does not fit');
    await game.type('s', 'b1').sees('Shape 3 does not fit: shape 1 is on B1.');
    // A pin that is picked up again no longer counts, and loses its tick.
    await game.type(click(game.find('1 ✓'))).sees('Shape 1 fits here.');
    expect([game.text.includes('1/15'), game.text.includes('1 ✓')]).toEqual([true, false]);
    await game.quit();
  });

  test('a second Enter takes a mark off at once, but marks nothing straight after a pin', async () => {
    freezeTime();
    const home = newFolder();
    const game = await open({ home });
    await game.type('e5', KEY.enter, KEY.enter, 'sd6', KEY.enter, KEY.enter, 'b').sees('Typing B_');
    expect(onlySaveIn(home).notes).toEqual([
      'slug E5',
      'clear E5',
      expect.stringMatching(/^pin 0/),
    ]);
    await game.quit();
  });

  test('a drag marks each square that it crosses as one step, skips given ones, and can clear', async () => {
    const home = newFolder();
    const game = await open({ home });
    const path = (names) => names.split(' ').map((name) => spot(game, 0, name));
    game.type(drag(...path('A2 C2 C1')), rightDrag(...path('B8 F8')), drag(...path('C2 A2')));
    await game
      .type(rightDrag(...path('C1 E1')), rightDrag(...path('D8 E8')), 'b')
      .sees('Typing B_');
    expect(onlySaveIn(home).notes).toEqual([
      'slug B2 C2 C1',
      'empty B8 C8 E8 F8',
      'clear C2 B2',
      'empty C1 D1 E1',
    ]);
    await game.type('8uuu').sees(/4\/15[^]*\[·\]/);
    expect(cells(game, 'B2 C2 C1 F8')).toEqual(['(●)', '(●)', '(●)', ' · ']);
    await game.quit();
  });

  test('a drag shows as it goes, and is saved when the button comes up', async () => {
    const home = newFolder();
    const game = await open({ home });
    const [whole, back] = [
      ['D4', 'F4'],
      ['D4', 'E4'],
    ].map((names) => drag(...names.map((name) => spot(game, 0, name))));
    const halves = (keys) => [
      keys.slice(0, keys.lastIndexOf('\x1b')),
      keys.slice(keys.lastIndexOf('\x1b')),
    ];
    await game.type(halves(whole)[0]).sees('4/15');
    expect(onlySaveIn(home).notes).toEqual([]);
    await game.type(halves(whole)[1]).sees('U undo');
    await game.type(halves(back)[0]).sees('2/15');
    await game.quit();
    expect(onlySaveIn(home).notes).toEqual(['slug D4 E4 F4']);
  });

  test('once every empty square is crossed out, M marks the rest, and that is no hint', async () => {
    const game = await open();
    const crosses = QUICK.squares
      .map(String)
      .filter((name) => !`${TO_MARK} A2 D8`.includes(name) && !/[AH3]/.test(name));
    await game.type(...crosses.slice(1).map((name) => `${name}p`), 'b').sees('Typing B_');
    expect(game.text).not.toContain('mark the rest');
    await game.type(`${crosses[0]}p`).sees('Press M to mark them all.');
    await game.type('m').sees(/Solved in \d+ s, no hints/);
    await game.quit();
  });

  test.each([22, 24])("an expert puzzle's four shapes fit beside the board in 80×%d", (height) => {
    for (const seed of [4, 6, 8]) {
      const game = new PuzzleGame({ player: 'Ann', seed, clues: pinnedPuzzle(`expert ${seed}`) });
      const text = new PuzzleScreen(new Theme(0, false), game)
        .draw({ width: 80, height })
        .join('\n');
      expect(text.match(/o\.o|\([_2-5]\)/g)).toHaveLength(20);
      expect(text).toMatch(/\d\/20/);
    }
  });
});

describe('hints', () => {
  test('T nudges, T again gives the hint, a further T does nothing, and only Enter marks it', async () => {
    const game = await open();
    await game.type('t').sees('Nudge: look at the slug square on A2');
    expect(game.text).not.toMatch(/B2|C1|>.</);
    await game.type('t').sees('Hint: slug on B2, C1, C2, B1.');
    expect(game.text).toContain('Only one placement covers A2');
    await game.type('ttt', KEY.escape).sees('Hints taken: 1.');
    expect(game.text).toContain('1/15');
    await game.type('tt', 'a2p').sees('A2 is given');
    expect(game.text).toContain('Hint: slug on B2');
    await game.type('s').sees('Shape 1 fits here.');
    expect(game.text).not.toContain('Hint:');
    await game.type(KEY.escape).sees('Hint: slug on B2');
    await game.type(KEY.enter, KEY.enter).sees('5/15');
    expect(game.text).toContain('Hints taken: 1.');
    await game.type('u').sees('1/15');
    await game.quit();
  });

  test.each([
    ['slug mark', shoot(['g1']), 'marks', 'G1 is marked wrongly', 'rub it out'],
    ['empty mark', 'b1p', 'marks', 'B1 is marked wrongly', 'rub it out'],
    [
      'pin',
      `s${shoot(['d6'])}`,
      'pins',
      'shape 1 is pinned wrongly, as E6 has no slug',
      'take its pin off',
    ],
  ])(
    'a wrong %s comes first, and Enter takes it off',
    async (_kind, keys, noun, verdict, action) => {
      const game = await open();
      await game.type(keys, 't').sees(`which of your ${noun} there is wrong`);
      await game.type('t').sees(`Hint: ${verdict}.`);
      expect(game.text).toContain(`Enter ${action}`);
      await game.type(KEY.enter, 'tt').sees('Hint: slug on B2');
      expect(game.text).toContain('1/15');
      await game.quit();
    },
  );

  function screenOf(name, height) {
    const game = new PuzzleGame({ player: 'Ann', seed: 0, clues: pinnedPuzzle(name) });
    const [screen, stage] = [new PuzzleScreen(new Theme(0, true), game), { width: 80, height }];
    const press = (...names) => {
      for (const each of names) screen.press({ name: each }, stage);
      return screen.draw(stage).join('\n');
    };
    return { game, screen, press };
  }

  test('a trial says where to follow it, and marking it also marks what it has ruled out', async () => {
    const game = await open({}, ['puzzle', '--grade', 'expert', '--seed', '4242']);
    await game
      .type('c2ph2pd1pt')
      .sees(/G2\. Try each way to cover it, and follow it\s+to H8, shape 3 and C6\./);
    await game.type('t').sees('Hint: slug on E1, D2. No slug on G1, H1.');
    await game.type(KEY.enter).sees('Hints taken: 1.');
    expect(cells(game, 'E1 G1 H1')).toEqual(['(●)', ' × ', ' × ']);
    await game.type('t').sees('Nudge: look at column G, and ask how many squares it needs');
    await game.quit();
  });

  test("the arrows step through a hint's pages, which never turn by themselves", () => {
    const { screen, press } = screenOf('hard 9377', 24);
    while (!press('t', 't').includes('(1 of')) press('return');
    expect(screen.tickDelay).toBeUndefined();
    const pages = ['right', 'left', 'left'].map((arrow) => /\((\d+) of (\d+)\)/.exec(press(arrow)));
    expect(pages.map(([, page]) => page)).toEqual(['2', '1', pages[0][2]]);
  });

  test.each(['easy 0', 'hard 9377', 'expert 4'])('hints alone solve %s, and fit 80×22', (name) => {
    const { game, screen, press } = screenOf(name, 22);
    while (!screen.takeOutcome()) {
      const frames = [press('t'), press('t'), press('right')];
      expect(
        frames.flatMap((frame) => frame.split('\n')).filter((line) => widthOf(line.trimEnd()) > 80),
      ).toEqual([]);
      press('return');
    }
    expect(game.isSolved).toBe(true);
  });
});

describe('the end', () => {
  test('the last right square ends it, and the card is copied and left in the shell', async () => {
    freezeTime();
    const game = await open({ rows: 22 });
    passTime(8 * 60_000);
    await game.type(shoot(TO_MARK.split(' '))).sees('Ann solved the puzzle!');
    const card = [
      'Battleslugs puzzle, easy',
      'Solved in 8 min 0 s, no hints',
      'battleslugs puzzle --grade easy --seed 0',
    ].join('\n');
    await game.sees('Your first unaided time at easy.');
    expect(await game.type('s').sees('Copied')).toContain(`\n${card}\n`);
    expect(game.system.clipboard).toEqual([card]);
    await game.type(KEY.escape).sees('Your card');
    await game.type('?').sees('all the time that the board was on screen');
    await game.type(KEY.escape).sees('Your card');
    skipTime(1000);
    await game.type(KEY.escape).exit;
    expect(game.text).toContain(card);
  });

  test('the card to select has no margin, even in a window wider than any screen', async () => {
    const game = await open({ columns: 220, rows: 24 });
    await game.type(KEY.escape).sees('Give up');
    await game.type('ry').sees('Your card');
    expect(await game.type('s').sees('Copied')).toMatch(/^Battleslugs puzzle, easy$/m);
    await game.quit();
  });

  test('a solve without hints offers the next grade up, and one with a hint does not', async () => {
    const game = await open();
    await game.type(shoot(TO_MARK.split(' '))).sees('Ready for medium? Press N.');
    await game.type('n').sees('Free puzzle, medium');
    await game.quit();
    const helped = await open();
    expect(await helped.type('t', shoot(TO_MARK.split(' '))).sees('1 hint')).not.toContain(
      'medium',
    );
    await helped.quit();
  });

  test("a seed's command offers its unfinished game, and a fresh start keeps that one", async () => {
    const home = newFolder();
    await run(EASY_PUZZLE, { home, input: ['slug B1', 'quit'] });
    for (const [key, found, saves] of [
      ['y', '2/15', 1],
      ['n', '1/15', 2],
    ]) {
      const game = launch(EASY_PUZZLE, { home });
      await game.sees('You have not finished this puzzle.');
      await game.type('?').sees('sets no personal best');
      await game.type('x', key).sees(found);
      await game.quit();
      expect(savesIn(home)).toHaveLength(saves);
    }
  });

  test('a finished free puzzle opens its result again, by its id and from the saved games', async () => {
    const home = newFolder();
    store(home, solved(freePuzzle('easy', 0), { seconds: 75 }));
    const [{ id, text }] = storeIn(home).list();
    const game = launch(['resume', id], { home });
    await game.sees('Solved in 1 min 15 s');
    game.type('m');
    for (const label of ['Records', 'Saved games', 'Ann, puzzle, easy  ', 'See the result']) {
      await game.sees(label);
      game.type(click(game.find(label)));
    }
    await game.sees('Solved in 1 min 15 s');
    await game.quit();
    expect(storeIn(home).list()).toMatchObject([{ text }]);
  });

  test("the menu starts the day's puzzle, which can be left, given up and followed by another", async () => {
    setDate('2027-01-04T12:00');
    const game = launch([]);
    await game.sees(/Daily puzzle +logic, no shots: press P/);
    await game.type('p').sees('Puzzle 2027-01-04, easy');
    await game.type('tt', KEY.enter, KEY.escape).sees('Paused');
    await game.type('m').sees(/Daily puzzle +begun/);
    await game.type('p').sees('Hints taken: 1.');
    await game.type(KEY.escape).sees('Paused');
    await game.type('r').sees('This ends the puzzle, and shows the answer.');
    await game.type('y').sees('You gave up.');
    expect(game.text).toContain('The next daily puzzle is in 12 h 0 min.');
    await game.type('r').sees('Free puzzle, easy');
    await game.type(KEY.escape).sees('Paused');
    await game.type('m').sees(/Daily puzzle +done/);
    await game.type('p').sees('Your card');
    await game.type('m').sees('Daily puzzle');
    await game.quit();
  });

  test('the menu offers a free puzzle of each grade', async () => {
    const game = launch([]);
    const choose = async (text) => {
      await game.sees(text);
      game.type(click(game.find(text)));
    };
    await choose('More games');
    await choose('Free puzzle');
    await game.sees('Hard');
    await game.type(KEY.escape).sees('Free hunt');
    await choose('Free puzzle');
    await choose('Hard');
    await game.sees('Free puzzle, hard');
    await game.quit();
  });
});
