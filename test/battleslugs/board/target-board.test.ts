import { beforeEach, describe, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { Aim } from '../../../src/battleslugs/board/aim.js';
import { faultOf } from '../../../src/battleslugs/board/shape-fit.js';
import { describeLookAlikes } from '../../../src/battleslugs/board/shot-words.js';
import { deduce } from '../../../src/battleslugs/computer/deduction.js';
import { Board } from '../../../src/core/battleslugs/board.js';
import { Hunt } from '../../../src/core/battleslugs/hunt.js';
import { Placement } from '../../../src/core/battleslugs/placement.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { freezeTime, setDate } from '../../support/clock.js';
import { click, drag, hover, KEY, paste, rightClick, rightDrag } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { hunting, onlySaveIn } from '../../support/hunts.js';
import { launch, run } from '../../support/run.js';
import { dailyHunt, store } from '../../support/saves.js';
import { cellOn, shoot, spot } from '../../support/screens.js';

// The board is that of seed 5. Each slug lies half a turn from how its shape is shown.
const [FIRST, SECOND] = ['F1 E1 F2 G3 F3', 'F4 E5 E6 D6 C6'].map((slug) => slug.split(' '));
/** A square where a shape cannot lie, without the cursor on it or with. */
const CLASH = /!.!|\[!\]/;
const OFF_BOARD = { x: 70, y: 17 };

let home;
const start = (...args) => hunting(args, { home });
const notes = () => onlySaveIn(home).players[0].notes;
const cells = (game, names) => names.map((name) => cellOn(game, 0, name)).join(' ');
/** Takes the free shape of this number, turns it half round and pins it with its head on a square. */
const pin = (number, head) => `${'s'.repeat(number)}rr${head}${KEY.enter}${KEY.pause}`;

const tileOf = (game, number) => {
  const y = game.lines.findIndex((line, at) => at > 2 && line.indexOf(`${number}`, 36) > 0);
  return { x: game.lines[y].indexOf(`${number}`, 36), y: y + 1 };
};

beforeEach(() => {
  freezeTime();
  home = newFolder();
});

describe('aiming', () => {
  test.each([
    ['arrows', KEY.up + KEY.left + KEY.left + KEY.down + KEY.down + KEY.right, 'Aiming at C5.'],
    ['arrows past the edge', KEY.left.repeat(9), 'Aiming at A4.'],
    ['a second square', 'b7c2', 'Aiming at C2.'],
    ['a row before its column', '7b2', 'Typing 2_'],
    ['a space inside a square', 'b 7', 'Aiming at B7.'],
    ['a correction', `b9${KEY.backspace}7`, 'Aiming at B7.'],
    ['a key that means nothing', `b7${KEY.home}${KEY.right}`, 'Aiming at C7.'],
    ['a paste', paste('g2'), 'Aiming at G2.'],
    ['Enter on a mistyped square', `a13${KEY.enter}`, 'There is no row "13"'],
  ])('%s fires nothing', async (_keys, keys, status) => {
    const game = await start();
    expect(await game.type(keys).sees(status)).toContain('0 shots');
    await game.quit();
  });

  test('a bug in reading a square is not taken for a typing mistake', () => {
    const aim = new Aim(8);
    jest.spyOn(Square, 'parse').mockImplementationOnce(() => {
      throw new TypeError('a bug');
    });
    expect(() => aim.steer({ name: 'b', text: 'b' }, () => undefined)).toThrow(TypeError);
  });

  test('Esc drops a half-typed square before it pauses', async () => {
    const game = await start();
    await game.type('b').sees('Typing B_');
    await game.type(KEY.escape).sees('Aiming at B4.');
    await game.quit();
  });

  test('a click fires on release, but not if the mouse was dragged off its square', async () => {
    const game = await start();
    const [a1, b1, c1] = ['A1', 'B1', 'C1'].map((cell) => spot(game, 0, cell));
    game.type(drag(a1, OFF_BOARD), KEY.pause, drag(a1, b1), KEY.pause, drag(OFF_BOARD, b1));
    game.type(KEY.pause, drag(a1, b1, a1));
    expect(await game.type(hover(c1)).sees('Aiming at C1')).toContain('0 shots');
    expect(await game.type(KEY.pause, click(a1)).sees('fires at A1')).toContain('1 shot');
    await game.quit();
  });

  test('T shows a tip until the next shot, and looking twice counts once', async () => {
    const game = await start();
    const [, best, chance] = /Tip: (\w+) is best, at (\d+%)/.exec(
      await game.type('t').sees('Tip:'),
    );
    expect(game.text).toContain(`Aiming at ${best}: ${chance}.`);
    await game.type('t').loses('Tip:');
    await game.type('t').sees('Tip:');
    await game.type(KEY.enter).loses('Tip:');
    await game.quit();
    expect(onlySaveIn(home).players[0].tips).toBe(1);
  });
});

describe('the pencil', () => {
  test('P or a right click pencils a square in or out, X rubs all out, and none is a shot', async () => {
    const game = await start();
    const marks = () => ['G7', 'H8', 'F5'].map((cell) => cellOn(game, 0, cell)[1]).join('');
    const right = (cell) => rightClick(spot(game, 0, cell));
    await game.type('g7p', right('H8'), 'f5pp', 'e4').sees('Aiming at E4');
    expect(marks()).toBe('??·');
    await game.type(right('G7'), rightClick(OFF_BOARD), 'e5').sees('Aiming at E5');
    expect(marks()).toBe('·?·');
    expect(await game.type('xe6').sees('Aiming at E6')).toContain('0 shots');
    expect(marks()).toBe('···');
    await game.quit();
  });

  test('a right drag pencils the unfired squares that it crosses, as one step', async () => {
    const game = await start();
    const [a1, d1] = ['A1', 'D1'].map((cell) => spot(game, 0, cell));
    await game.type(shoot(['B1']), rightDrag(a1, d1)).sees('U undo');
    await game.type(rightDrag(d1, OFF_BOARD), rightDrag(OFF_BOARD, a1), 'h8').sees('Aiming at H8');
    expect([notes(), onlySaveIn(home).shots]).toEqual([['slug A1 C1 D1', 'clear D1'], ['B1 miss']]);
    await game.quit();
  });

  test('a shot takes the place of a pencil mark, and cannot be pencilled over', async () => {
    const game = await start();
    await game.type('a1p').sees('U undo');
    await game.type(KEY.enter).sees('fires at A1');
    await game.type('p').sees('Already fired at A1');
    await game.type('xa9p').sees('There is no row "9"');
    expect(notes()).toEqual(['slug A1']);
    await game.quit();
  });
});

describe('a shape in hand', () => {
  test('S takes each shape in turn and then none, and Esc puts one back', async () => {
    const game = await start();
    for (const number of [1, 2, 3]) await game.type('s').sees(`Shape ${number} fits`);
    await game.type('s').sees('Aiming at');
    await game.type('s').sees('Esc put back');
    await game.type(KEY.escape).sees('Aiming at');
    await game.quit();
  });

  test('S passes over shapes that are pinned or dead, but a click takes any', async () => {
    const game = await start();
    await game.type(pin(2, 'f4'), shoot(FIRST), 'a8s').sees('Shape 3 fits');
    expect(game.text).toMatch(/1 ✓ dead +2 pinned/);
    await game.type('rra3', KEY.enter, 's').sees('No shape is free.');
    await game.type(click(tileOf(game, 1)), 'rrf1').sees('Shape 1 fits, and covers 0 open hits.');
    await game.type('b6').sees('that shape died elsewhere');
    await game.type('s').sees('Aiming at');
    await game.quit();
  });

  test('with hidden shapes, S and R do nothing', async () => {
    const game = await start('--shapes', 'hidden');
    expect(await game.type('sr', KEY.right).sees('Aiming at E4')).not.toContain('S shape');
    await game.quit();
  });

  test('it moves by arrows or a typed square, turns by R, and Enter pins it without firing', async () => {
    const game = await start();
    await game.type('srre2', KEY.up, KEY.right, 'p', KEY.enter).sees('U undo');
    expect(cells(game, FIRST.slice(1))).toBe('{1} {_} {_} {_}');
    expect(onlySaveIn(home)).toMatchObject({ shots: [] });
    expect(notes()).toEqual([`pin 0 ${FIRST.join(' ')}`]);
    await game.quit();
  });

  test('an arrow moves it at once, even when an edge had pushed it off the cursor', async () => {
    const game = await start();
    await game.type('ssh1', KEY.left, KEY.enter).sees('U undo');
    expect(notes()).toEqual(['pin 1 D3 E2 E1 F1 G1']);
    await game.quit();
  });

  test('a click takes it, the mouse moves it, and a double click pins it without firing', async () => {
    const game = await start();
    const [tile, f4] = [tileOf(game, 2), spot(game, 0, 'F4')];
    await game.type(click(tile)).sees('Shape 2 fits');
    await game.type('rr', rightClick(spot(game, 0, 'G2')), hover(f4)).sees('Shape 2 fits');
    await game.type(KEY.pause, click(f4), click(f4), 'h8').sees('Aiming at H8');
    expect([onlySaveIn(home).shots, notes()]).toEqual([[], [`pin 1 ${SECOND.join(' ')}`]]);
    await game.type(KEY.pause, click(f4)).sees('fires at F4: hit');
    await game.quit();
  });

  test('a doubled Enter pins it without firing, and a later Enter fires through the pin', async () => {
    const game = await start();
    await game.type('srrf1', KEY.enter, KEY.enter, '?').sees('How to play');
    expect(onlySaveIn(home).shots).toEqual([]);
    await game.type(KEY.pause, '?').sees('Aiming at F1');
    await game.type(KEY.pause, KEY.enter).sees('fires at F1: hit');
    await game.quit();
  });

  test.each([
    [['E1', 'F2', 'D4'], 'srrf1', 'Shape 1 fits, and covers 2 open hits.'],
    [['E1', 'D2'], 'srrd2', 'Shape 1 covers 0 open hits, but does not fit: D2 is a miss.'],
    [FIRST, 'srrf3', 'Shape 2 covers 0 open hits, but does not fit: F3 is a dead slug.'],
  ])('after %j, the keys %s say "%s"', async (shots, keys, status) => {
    const game = await start();
    await game.type(shoot(shots), keys).sees(status);
    await game.loses('✦');
    expect(CLASH.test(game.text)).toBe(status.includes('does not fit'));
    await game.quit();
    expect(onlySaveIn(home).players[0].tips).toBe(0);
  });
});

describe('a pin', () => {
  test.each([
    ['a miss', pin(1, 'c1'), ['C2'], '1 does not fit: C2 is a miss.'],
    ['a kill that ends too soon', pin(2, 'f3'), FIRST, '2 does not fit: F3 is a dead slug.'],
    ['the death of its shape', pin(1, 'b6'), FIRST, '1 does not fit: that shape died elsewhere.'],
    [
      'five hits and no kill',
      `sd6${KEY.enter}`,
      ['D6', 'E6', 'D5', 'C4', 'D4'],
      '1 does not fit: it is all hit, with no kill.',
    ],
  ])('is flagged at once by %s', async (_cause, keys, shots, warning) => {
    const game = await start();
    await game.type(keys, shoot(shots)).sees(`Pinned shape ${warning}`);
    expect(game.text).toMatch(CLASH);
    await game.quit();
  });

  test('that lies on another is flagged once, in hand and after it is pinned', async () => {
    const game = await start();
    await game
      .type(pin(1, 'f1'), 'srrf2')
      .sees('Shape 2 covers 0 open hits, but lies on pinned shape 1 at F2.');
    await game.type(KEY.enter).sees('Pinned shape 2 lies on pinned shape 1 at F2.');
    expect([game.text.match(/Pinned shape/g).length, CLASH.test(game.text)]).toEqual([1, true]);
    await game.quit();
  });

  test('stands when another shape of the same outline dies, and neither is ticked off', async () => {
    const args = ['daily', '--date', '2026-12-27', '--no-color'];
    setDate('2026-12-27T12:00');
    const begun = dailyHunt('Player 1', '2026-12-27');
    begun.notes.pin(0, Slug.parse('A4 B5 B4 A5 B6', 8));
    store(home, begun);
    const game = launch(args, { home }).type(shoot(['F2', 'E1', 'F1', 'E2', 'D2']));
    expect(await game.sees('Shape 1 or 3 is dead: they share an outline.')).not.toMatch(
      /not fit|✓/,
    );
    await game.quit();
    const { lines } = await run(args, { home, input: ['A4', 'B5', 'B4', 'A5', 'B6', 'quit'] });
    expect(lines.filter((line) => /Shape \d.* dead/.test(line))).toEqual([
      'Shape 1 or 3 is dead: they share an outline.',
      'Shape 1 must be dead.',
      'Shape 3 must be dead.',
    ]);
  });

  test("on a slug's true place is never flagged, and no living shape is ticked off", () => {
    let lookAlikes = 0;
    const property = fc.property(
      fc.nat(),
      fc.shuffledSubarray([...QUICK.squares], { minLength: 64 }),
      (seed, order) => {
        const random = new Random(seed);
        const deal = Shape.deal(3, random);
        // Two deals in three have shapes that share an outline, which is the hard case.
        for (let at = 0; at < seed % 3; at++) deal[at] = deal[2].rotated();
        const placement = new Placement(deal, QUICK);
        placement.scatter(random);
        const hunt = new Hunt(new Board(placement.slugs, QUICK), QUICK);
        for (const square of order) {
          if (hunt.isOver || hunt.fire(square) === 'miss') continue;
          const { shots } = hunt;
          lookAlikes += describeLookAlikes(shots).length;
          for (const [index, slug] of placement.slugs.entries()) {
            expect(faultOf(shots, slug, index)).toBeUndefined();
            if (deduce(shots).deadShapes[index])
              expect(slug.squares.every((at) => shots.resultAt(at))).toBe(true);
          }
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
    expect(lookAlikes).toBeGreaterThan(20);
  });

  test('that was right gives way to the dead slug', async () => {
    const game = await start();
    await game.type(pin(1, 'f1'), shoot(FIRST), 'h8').sees('Aiming at H8');
    expect(game.text).not.toMatch(/does not fit|\{.\}/);
    await game.quit();
  });

  test('is picked up where it lies by R, and X then rubs out only that one', async () => {
    const game = await start();
    await game.type(pin(1, 'f1'), pin(1, 'f4'), 'g3r', KEY.left, KEY.enter, 'e5rx').sees('{1}');
    await game.type('a7').sees('Aiming at A7');
    expect(notes().slice(2)).toEqual(['pin 0 E1 D1 E2 F3 E3', 'pin 1']);
    expect(game.text).not.toContain('{2}');
    await game.quit();
  });

  test('U undoes each mark, pin and rubbing out, after the menu and a resume too', async () => {
    const first = await start();
    await first.type('a8p', pin(1, 'f1'), 'xb8p', KEY.escape).sees('Paused');
    await first.type('m').sees('Daily hunt');
    await first.quit();
    const game = launch(['resume', '--no-color'], { home });
    await game.sees('U undo');
    const states = [cells(game, ['A8', 'B8', 'E1'])];
    for (const row of [4, 5, 6, 7]) {
      await game.type(`uh${row}`).sees(`Aiming at H${row}`);
      states.push(cells(game, ['A8', 'B8', 'E1']));
    }
    expect(states.map((state) => state.replaceAll(' ', ''))).toEqual(
      '·?· ··· ?·{1} ?·· ···'.split(' '),
    );
    await game.type('u').sees('There is no mark or pin to undo.');
    await game.quit();
  });
});

describe('the pause dialog', () => {
  test('is steered by arrows and Enter, and a doubled Enter does not answer the next question', async () => {
    const game = await start();
    await game.type(KEY.escape).sees('Paused');
    await game.type(KEY.up, KEY.down, KEY.down, KEY.enter, KEY.enter).sees('This ends the hunt');
    await game.type(KEY.escape).sees('Aiming at D4');
    await game.type(KEY.pause, KEY.escape).sees('Paused');
    await game.type(KEY.enter).sees('Aiming at D4');
    await game.quit();
  });

  test('follows the mouse, and ignores a click beside its choices', async () => {
    const game = await start();
    await game.type(KEY.escape).sees('Paused');
    const quit = game.find('Quit');
    await game.type(click({ ...quit, x: 3 }), hover(quit)).sees(/▶ Q +Quit/);
    expect(await game.type(KEY.pause, click(quit)).exit).toBe(0);
  });
});
