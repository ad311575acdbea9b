import { beforeEach, expect, test } from '@jest/globals';
import { PlacementScreen } from '../../../src/battleslugs/match/placement-screen.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { QUICK, Variant } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { Theme } from '../../../src/terminal/theme.js';
import { freezeTime, skipTime } from '../../support/clock.js';
import { click, hover, KEY, paste } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { ANN_AND_BOB, annAgainst, ANNS_SLUGS, seededGame } from '../../support/games.js';
import { launch } from '../../support/run.js';
import { cellOn, shoot, SLUG_HEAD, spot, tileOn } from '../../support/screens.js';

const PLAIN = new Theme(0, false);
const STAGE = { width: 80, height: 24 };
const GHOST_SEGMENT = /\[[2-5]\]/g;

beforeEach(freezeTime);

async function placing(options) {
  const game = launch([...ANN_AND_BOB, '--no-color'], options).type('y');
  await game.sees('Ann, hide your slugs');
  skipTime(1000);
  return game;
}

test('before the first player places, the other is told to look away', async () => {
  const game = launch(ANN_AND_BOB);
  expect(await game.sees('Bob, look away!')).not.toContain('In hand');
  expect(await game.type('?').sees('How to play')).toMatch(/Enter +or Space, or a click/);
  await game.quit();
});

test('against the computer there is no hand-over, and its level is named', async () => {
  const game = launch(annAgainst('medium'));
  expect(await game.sees('Ann, hide your slugs')).toMatch(/0 of 5 placed +against medium/);
  await game.quit();
});

test.each([8, 10, 12])('on size %d, each new slug appears on a free place', (size) => {
  const variant = new Variant({ size });
  for (let seed = 1; seed <= 10; seed++) {
    const game = seededGame({ variant, seed });
    const placement = game.placementOf(0);
    const screen = new PlacementScreen(PLAIN, game.view(), placement, new Random(1));
    while (
      placement.current &&
      Slug.freeSpots(placement.current, placement.slugs, size).length > 0
    ) {
      const placed = placement.slugs.length;
      screen.draw(STAGE);
      screen.press({ name: 'return' }, STAGE);
      expect([seed, placement.slugs.length]).toEqual([seed, placed + 1]);
    }
    expect(placement.slugs.length).toBeGreaterThan(1);
  }
});

test('pressing only Enter leaves no slug touching another, unless it had no other place', () => {
  const touches = ({ squares }, others) =>
    squares.some(({ neighbours }) =>
      neighbours.some((at) => others.some((other) => other.covers(at))),
    );
  for (let seed = 1; seed <= 20; seed++) {
    const game = seededGame({ seed });
    const placement = game.placementOf(0);
    const screen = new PlacementScreen(PLAIN, game.view(), placement, new Random(1));
    while (placement.current) {
      const { slugs, current } = placement;
      const mustTouch = Slug.freeSpots(current, slugs, 12).every((slug) => touches(slug, slugs));
      screen.press({ name: 'return' }, STAGE);
      expect([seed, touches(placement.slugs.at(-1), slugs)]).toEqual([seed, mustTouch]);
    }
  }
});

test('placement shows the slug in hand, the queue, and a ghost that follows arrows, typing and the mouse', async () => {
  const game = await placing();
  // The slug in hand is on the board, and beside it in squares large enough for links.
  expect(game.text).toMatch(/In hand[^]*\(_\)[^]*Next/);
  expect(game.text.split('Next')[1].match(/o\.o/g)).toHaveLength(4);
  expect(cellOn(game, 0, 'F6')).toBe('o.o');
  await game.type(KEY.right, KEY.down).sees('head on G7');
  await game.type('e').sees('head on E7. Typing E_');
  await game.type('5').sees(/head on E5\.$/m);
  await game.type(hover(spot(game, 0, 'H8'))).sees('head on H8');
  await game.type(click({ x: 60, y: 10 }), click(spot(game, 0, 'G6'))).sees('1 of 5 placed');
  expect(cellOn(game, 0, 'G6')).toBe('o.o');
  await game.quit();
});

test('an overlap shows before Enter, and is refused with the reason', async () => {
  const game = await placing();
  await game.type(KEY.enter, 'F6').sees(/^ +That would overlap slug 1 at F6\.$/m);
  expect(cellOn(game, 0, 'F6')).toBe('!!!');
  expect(await game.type(KEY.enter).sees('Refused. That would overlap slug 1 at F6.')).toContain(
    '1 of 5 placed',
  );
  await game.quit();
});

test('the ghost stays on the board when moved or rotated in every corner', async () => {
  const game = await placing();
  for (const corner of ['A1', 'L1', 'A12', 'L12']) {
    for (let turn = 0; turn < 4; turn++) {
      await game.type(corner, 'r', KEY.up, KEY.left, KEY.right, KEY.down, 'z').sees('Typing Z_');
      expect(game.text.match(GHOST_SEGMENT)).toHaveLength(4);
      await game.type(KEY.backspace).loses('Typing');
    }
  }
  await game.quit();
});

test('undo takes a slug back to where it lay, and scatter finishes the board', async () => {
  const game = await placing();
  await game.type('u').sees('There is no slug to take back.');
  await game.type('g7 ', 'a1', 'U').sees(/0 of 5 placed[^]*head on G7/);
  expect(await game.type('S').sees('All five are down')).toContain('[ Enter confirm ]');
  const allDown = game.text;
  await game.type(click(spot(game, 0, 'A1')), KEY.left, 'r', '?').sees('How to play');
  expect(await game.type('x').loses('How to play')).toBe(allDown);
  skipTime(1000);
  await game.type(click(game.find('Enter confirm'))).sees('Pass the keyboard to Bob.');
  await game.quit();
});

test('a burst of A1, Enter, Enter, B2, Enter exposes no board', async () => {
  const game = await placing();
  await game.type('su').sees(SLUG_HEAD);
  expect(await game.type('s\rA1\r\rB2\r').sees('Not so fast')).not.toMatch(/A +B +C/);
  expect(game.system.stdout.text).not.toContain('Bob, hide');
  await game.quit();
  expect(game.text).not.toMatch(SLUG_HEAD);
});

test('a held Enter cannot skip the hand-over, but one after a pause passes', async () => {
  const game = await placing();
  await game.type('s', KEY.enter).sees('Pass the keyboard');
  skipTime(749);
  await game.type(KEY.enter.repeat(40), '?').sees('How to play');
  await game.type(hover({ x: 1, y: 1 }), KEY.escape).sees('Pass the keyboard');
  skipTime(750);
  await game.type(KEY.enter).sees('Bob, hide your slugs');
  await game.quit();
});

test('a double Enter on the last slug does not confirm the board', async () => {
  const game = await placing();
  await game.type('su').sees('4 of 5 placed');
  await game.type(KEY.enter, KEY.enter, 'uu').sees('3 of 5 placed');
  await game.quit();
});

test('a game resumed during placement starts behind the hand-over', async () => {
  const home = newFolder();
  await (await placing({ home })).type('s').quit();
  const game = launch(['resume'], { home });
  expect(await game.sees('Pass the keyboard to Ann.')).not.toMatch(SLUG_HEAD);
  await game.type('y').sees('5 of 5 placed');
  expect(tileOn(game, 0, ANNS_SLUGS[0])).toBe('••');
  await game.type('?').sees('How to play');
  await game.quit();
});

test('a second S scatters again, and leaves alone the slugs that were laid by hand', async () => {
  const game = await placing();
  const board = () => game.lines.map((line) => line.slice(0, 40)).join('\n');
  await game.type('g7\r', 's').sees('S scatter again');
  const first = board();
  await game.type('s', '?').sees('How to play');
  await game.type('x').sees('5 of 5 placed');
  expect(board().split('placed')[0]).not.toBe(first.split('placed')[0]);
  expect(cellOn(game, 0, 'G7')).toBe('o.o');
  await game.quit();
});

test('a board that was laid wholly by hand has nothing to scatter again', async () => {
  const game = await placing();
  await game.type('s', 'uuuuu').sees('0 of 5 placed');
  await game.type(shoot(['A1', 'L1', 'A12', 'L12', 'F6'])).sees('All five are down');
  expect(game.text).not.toContain('scatter');
  await game.quit();
});

test('pasted text moves the ghost or is refused, and passes no hand-over', async () => {
  const game = await placing();
  await game.type(paste('h8\n')).sees(/0 of 5 placed[^]*head on H8/);
  expect(await game.type(paste('s\r')).sees('Refused.')).toContain('0 of 5 placed');
  await game.type('s\r').sees('Pass the keyboard');
  skipTime(1000);
  await game.type(paste('yes\r'), 'x?').sees('How to play');
  expect(await game.type('x').sees('Pass the keyboard')).not.toContain('Not so fast');
  await game.quit();
});

test('Esc offers the menu while placing, but no resignation', async () => {
  const game = await placing();
  expect(await game.type(KEY.escape).sees('Main menu')).not.toContain('Resign');
  await game.type('m').sees('Trek Wars');
  await game.quit();
});

test('a slug that fits nowhere says so', () => {
  const game = seededGame({ variant: QUICK });
  const deal = ['N N N N', 'N N N N', 'SE SE SE SE'].map((steps) => Shape.parse(steps));
  const placement = game.deal(0, deal);
  for (const head of ['C7', 'F6']) placement.place(Square.parse(head, 8));
  const text = new PlacementScreen(PLAIN, game.view(), placement, new Random(1))
    .draw(STAGE)
    .join('\n');
  expect(text).toContain('This slug fits nowhere');
  expect(text).toContain('your opponent sees its shape');
});

test('a double press or a double click places one slug, and quick clicks apart place two', async () => {
  const game = await placing();
  await game.type(KEY.enter, KEY.enter, 'z').sees(/1 of 5 placed[^]*Typing Z_/);
  const [corner, other] = ['A1', 'L12'].map((cell) => click(spot(game, 0, cell)));
  await game.type(corner, corner, other, 'y').sees(/3 of 5 placed[^]*Typing Y_/);
  await game.quit();
});
