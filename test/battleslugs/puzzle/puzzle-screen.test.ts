import { describe, expect, test } from '@jest/globals';
import { hintSentences } from '../../../src/battleslugs/puzzle/hint-words.js';
import { PuzzleGame } from '../../../src/battleslugs/puzzle/puzzle-game.js';
import { PuzzleScreen } from '../../../src/battleslugs/puzzle/puzzle-screen.js';
import { PUZZLE_GRADES } from '../../../src/core/battleslugs/puzzle/solver.js';
import { widthOf } from '../../../src/terminal/layout.js';
import { Theme } from '../../../src/terminal/theme.js';
import { freezeTime, setDate, skipTime } from '../../support/clock.js';
import { click, KEY, rightClick } from '../../support/emulator.js';
import { EASY_PUZZLE, TO_MARK } from '../../support/puzzles.js';
import { launch } from '../../support/run.js';
import { cellOn, shoot, spot } from '../../support/screens.js';

const cells = (screen, names) => names.split(' ').map((name) => cellOn(screen, 0, name));
const lineOf = (screen, name) => screen.lines[spot(screen, 0, name).y];

async function open(options = {}, args = EASY_PUZZLE) {
  const game = launch(['--no-color', ...args], options);
  await game.sees('T hint');
  return game;
}

describe('marking', () => {
  test('the first puzzle has its rules beside the board, with its counts and given squares', async () => {
    const game = await open();
    expect(game.lines.slice(0, 3).map((line) => line.slice(38))).toEqual([
      'Three slugs hide, turned but not mirrored.',
      "Numbers count each line's slug squares.",
      'Mark all 15. You never need to guess.',
    ]);
    expect(cells(game, 'A2 D8 A1 B1')).toEqual(['#■#', '.:.', ' - ', ' · ']);
    expect(lineOf(game, 'A2')).toContain('1/3');
    expect(game.lines).toContainEqual(
      expect.stringMatching(/^ +✓1 0\/2 0\/2 0\/3 0\/2 0\/3 0\/2 {2}✓0/),
    );
    await game.type('?').sees('A count of 3 shows as 1/3');
    await game.quit();
  });

  test('keys and the mouse mark squares, a met line is shaded, and each mark can be undone', async () => {
    const game = await open();
    const at = (name) => spot(game, 0, name);
    await game.type(shoot(['b1']), 'e5p', rightClick(at('B4')), click(at('C1')), 'g7').sees('3/15');
    await game.sees('[·]');
    expect(cells(game, 'B1 C1 D1 E5 B4')).toEqual(['(●)', '(●)', ' - ', ' × ', ' × ']);
    expect(lineOf(game, 'A1')).toContain('✓2');
    await game.type('e5p', shoot(['b1'])).sees('2/15');
    expect(cells(game, 'D1 E5')).toEqual([' · ', ' · ']);
    await game.type('uuuuuuu').sees('There is no mark or pin to undo.');
    expect(cells(game, 'C1 B4')).toEqual([' · ', ' · ']);
    await game.quit();
  });

  test('a broken count shows without colour, and a given square is refused', async () => {
    const game = await open();
    await game.type('b6pc6pd6pe6pf6pg6p').sees('Row 6 has 0 of 1, and too few squares left.');
    expect(lineOf(game, 'A6')).toContain('0!1');
    await game.type(shoot(['b7', 'c7'])).sees('Row 7 has 2 of 1, which is too many.');
    expect(lineOf(game, 'A7')).toContain('2>1');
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
    expect(cells(game, 'B1 C2')).toEqual(['{1}', '{1}']);
    const tile = game.find('(_)  3');
    await game
      .type(click({ x: tile.x + 1, y: tile.y }), 'b1')
      .sees('Shape 3 does not fit: shape 1 is on B1.');
    // A pin that is picked up again no longer counts.
    await game.type('ss').sees('Shape 1 fits here.');
    expect(game.text).toContain('1/15');
    await game.quit();
  });
});

describe('hints', () => {
  test('T shows the squares, the placement and the reason, and T again marks them', async () => {
    const game = await open();
    await game.type('t').sees('Hint: slug on B2, C1, C2, B1.');
    expect(game.text).toContain('Only one placement covers A2: shape 1.');
    expect(cells(game, 'B1 C1 B2 C2')).toEqual(Array(4).fill('>1<'));
    await game.type(KEY.escape).sees('Hints taken: 1.');
    await game.type('t', shoot(['a2'])).sees('A2 is given');
    expect(game.text).toContain('Hint: slug on B2');
    await game.type('t').sees('5/15');
    expect(game.text).toContain('Hints taken: 1.');
    await game.type('u').sees('1/15');
    await game.quit();
  });

  test.each([
    ['slug mark', shoot(['g1']), 'G1'],
    ['empty mark', 'b1p', 'B1'],
    ['pin', `s${shoot(['d6'])}`, 'E6'],
  ])('a wrong %s comes first, and T again takes it off', async (_kind, keys, square) => {
    const game = await open();
    await game.type(keys, 't').sees(`Hint: ${square} is marked wrongly.`);
    await game.type('tt').sees('Hint: slug on B2');
    expect(game.text).toContain('1/15');
    await game.quit();
  });

  const STAGE = { width: 80, height: 24 };
  const T = { name: 't', text: 't' };

  test('several placements are shown in turn, the one that is ruled out first', () => {
    const game = PuzzleGame.free('Ann', 'hard', 0);
    const screen = new PuzzleScreen(new Theme(0, false), game, false);
    const text = () => screen.draw(STAGE).join('\n');
    screen.press(T, STAGE);
    expect(screen.tickDelay).toBeUndefined();
    while (!text().includes('would shut')) screen.press(T, STAGE);
    expect(screen.tickDelay).toBeGreaterThan(0);
    const frames = [0, 1, 2, 3].map(() => [text(), screen.tick()][0]);
    expect(frames.map((frame) => /Placement .*/.exec(frame)[0])).toEqual([
      'Placement 1 of 3, ruled out.',
      'Placement 2 of 3.',
      'Placement 3 of 3.',
      'Placement 1 of 3, ruled out.',
    ]);
    expect(frames.map((frame) => frame.includes('!!!'))).toEqual([true, false, false, true]);
  });

  test.each(PUZZLE_GRADES)(
    'T alone solves %s puzzles, and each reason is whole at 80×22',
    (grade) => {
      const stage = { width: 80, height: 22 };
      // One hint of the hard puzzle of seed 142 is so long that only its reason fits.
      for (const seed of [0, 1, 2, 3, 4, 142]) {
        const game = PuzzleGame.free('Ann', grade, seed);
        const screen = new PuzzleScreen(new Theme(0, true), game, true);
        while (!screen.takeOutcome()) {
          const [, reason] = hintSentences(game.puzzle.hint(game.marks(), { isShaded: true }));
          screen.press(T, stage);
          const lines = screen.draw(stage);
          expect(Math.max(...lines.map((line) => widthOf(line.trimEnd())))).toBeLessThanOrEqual(80);
          expect(lines.slice(-3, -1).join(' ').replace(/ +/g, ' ')).toContain(reason);
          screen.press(T, stage);
        }
        expect(game.isSolved).toBe(true);
      }
    },
  );
});

describe('the end', () => {
  test('the last right square ends it, and the card is copied and left in the shell', async () => {
    freezeTime();
    const game = await open({ rows: 22 });
    // Any key shows that the player is still there, so these eight minutes are no pause.
    for (const [keys, sign] of [
      ['b', 'Typing'],
      ['1', 'To try'],
    ]) {
      skipTime(4 * 60_000);
      await game.type(keys).sees(sign);
    }
    await game.type(shoot(TO_MARK.split(' '))).sees('Ann solved the puzzle!');
    const card = [
      'Battleslugs puzzle, easy',
      'Solved in 8 min 0 s, no hints',
      'battleslugs puzzle --grade easy --seed 0',
    ];
    skipTime(1000);
    await game.type('s').sees('Copied');
    expect(game.system.stdout.text).toContain(Buffer.from(card.join('\n')).toString('base64'));
    await game.type('?').sees('The time leaves out pauses');
    await game.type(KEY.escape).sees('Your card');
    skipTime(1000);
    await game.type(KEY.escape).exit;
    expect(game.text).toContain(card.join('\n'));
  });

  test("the menu starts the day's puzzle, which can be left, given up and followed by another", async () => {
    setDate('2027-01-04T12:00');
    const game = launch([]);
    await game.sees(/Daily puzzle +new today: press P/);
    await game.type('p').sees('Puzzle 2027-01-04, easy');
    await game.type('tt', KEY.escape).sees('Paused');
    await game.type('m').sees(/Daily puzzle +begun/);
    await game.type('p').sees('Hints taken: 1.');
    await game.type(KEY.escape).sees('Paused');
    await game.type('r').sees('This ends the puzzle, and shows the answer.');
    await game.type('y').sees('Player 1 gave up.');
    expect(game.text).toContain('The next daily puzzle is in 12 h 0 min.');
    await game.type('r').sees('Free puzzle, easy');
    expect(game.text).not.toContain('never need to guess');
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
