import { expect, test } from '@jest/globals';
import { Bursts } from '../../../src/battleslugs/board/bursts.js';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { HuntResultScreen } from '../../../src/battleslugs/hunt/hunt-result-screen.js';
import { HuntScreen } from '../../../src/battleslugs/hunt/hunt-screen.js';
import { BOARD_SIZES, SHAPE_MODES, Variant } from '../../../src/core/battleslugs/variant.js';
import { widthOf } from '../../../src/terminal/layout.js';
import { Theme } from '../../../src/terminal/theme.js';

const STAGES = [
  [80, 22],
  [80, 24],
  [80, 54],
  [100, 27],
  [120, 30],
  [184, 22],
  [184, 50],
].map(([width, height]) => ({ width, height }));
const SETUPS = BOARD_SIZES.flatMap((size) => SHAPE_MODES.map((shapes) => [size, shapes]));
const WIDEST_NAME = '漢'.repeat(24);
const PLAIN = new Theme(0, false);

const laid = (variant, seed) => HuntGame.laid({ player: WIDEST_NAME, variant, seed });
const inPlay = (game) => new HuntScreen(PLAIN, game, new Bursts());

/** The result of a hunt that took as many shots as a hunt can. */
function longestResult(variant) {
  const game = laid(variant, 4_000_000_000);
  const hits = game.board.slugs.flatMap(({ squares }) => squares);
  for (const square of [...variant.squares.filter((at) => !hits.includes(at)), ...hits])
    game.fire(square);
  game.learnPar(40);
  game.score(0.3);
  const remarks = () => ['A board that you have met before sets no personal best.'];
  const ending = { note: () => ', on a board met before', remarks };
  return new HuntResultScreen(PLAIN, game, ending, new Bursts());
}

test.each(SETUPS)('the screens of size %i with %s shapes fit every window', (size, shapes) => {
  const variant = new Variant({ size, shapes });
  for (const screen of [inPlay(laid(variant, 1)), longestResult(variant)]) {
    for (const stage of STAGES) {
      const lines = screen.draw(stage);
      expect(lines).toHaveLength(stage.height);
      expect(lines.filter((line) => widthOf(line.trimEnd()) > stage.width)).toEqual([]);
    }
  }
});

test.each(SETUPS)('the longest card of size %i with %s shapes is shown whole', (size, shapes) => {
  const screen = longestResult(new Variant({ size, shapes }));
  for (const stage of STAGES) {
    const text = screen.draw(stage).join('\n');
    const card = text.match(/│ .* │$/gm).map((line) => line.split('│').at(-2));
    expect(card.join('').match(/[·★X]/g)).toHaveLength(size * size);
    expect(text).toMatch(/ over par[^]*Accuracy 30%[^]*4000000000[^]*╰─+╯[^]*A board[^]*best\./);
  }
});

test.each(BOARD_SIZES)('on size %i, every square of every open shape is shown', (size) => {
  const variant = new Variant({ size, shapes: 'open' });
  for (let seed = 0; seed < 12; seed++) {
    for (const stage of STAGES.slice(0, 5)) {
      const text = inPlay(laid(variant, seed)).draw(stage).join('\n');
      const found = text.match(/o\.?o|\([_\d]?\)/g).length;
      expect([seed, stage, found]).toEqual([seed, stage, variant.segmentCount]);
    }
  }
});
