import { expect, test } from '@jest/globals';
import { Bursts } from '../../../src/battleslugs/board/bursts.js';
import { slugColours } from '../../../src/battleslugs/board/drawing/palette.js';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { HuntResultScreen } from '../../../src/battleslugs/hunt/hunt-result-screen.js';
import { HuntScreen } from '../../../src/battleslugs/hunt/hunt-screen.js';
import { BattleScreen } from '../../../src/battleslugs/match/battle-screen.js';
import { matchReplayScreen, reviewOfMatch } from '../../../src/battleslugs/match/match-replay.js';
import { WinScreen } from '../../../src/battleslugs/match/win-screen.js';
import { Variant } from '../../../src/core/battleslugs/variant.js';
import { Theme } from '../../../src/terminal/theme.js';
import { Emulator } from '../../support/emulator.js';
import { placedMatch, resigned } from '../../support/saves.js';
import { spot } from '../../support/screens.js';

const THEME = new Theme(3, false);
const STAGE = { width: 184, height: 50 };
const deadColour = (index) => slugColours(index).dead.body[0];

/** The last two slugs that were dealt, last first, so that no kill is in the order of the deal. */
const victimsOn = ({ slugs }) => slugs.slice(-2).reverse();

/** The colour of each victim on each board, from the left. */
async function coloursOn(screen, boards, ...keys) {
  for (const name of keys) screen.press({ name }, STAGE);
  const terminal = new Emulator(STAGE.width, STAGE.height);
  terminal.write(screen.draw(STAGE).join('\n'));
  await terminal.flush();
  return boards.map((board, side) =>
    victimsOn(board).map(({ squares }) => {
      const { x, y } = spot(terminal, side, squares[2].name);
      return terminal.xterm.buffer.active.getLine(y).getCell(x).getBgColor();
    }),
  );
}

test.each([
  ['hidden', 'person', [0, 1], [0, 1]],
  ['hidden', 'hard', [0, 1], [2, 1]],
  ['open', 'person', [2, 1], [2, 1]],
])(
  'with %s shapes against %s, a dead slug keeps its colour in the result and the replay',
  async (shapes, rival, ...indices) => {
    const game = placedMatch({ variant: new Variant({ size: 8, shapes }), rival, seed: 3 });
    const boards = [game.boardOf(1), game.boardOf(0)];
    const targets = boards.map((board) => victimsOn(board).flatMap(({ squares }) => squares));
    for (const at of targets[0].keys()) {
      for (const [seat, board] of boards.entries())
        game.record(targets[seat][at], board.answer(targets[seat][at], game.match.shotsBy(seat)));
    }
    const expected = indices.map((side) => side.map(deadColour));
    expect(await coloursOn(new BattleScreen(THEME, () => game.view()), boards)).toEqual(expected);
    const outcome = resigned(game).outcome();
    expect(await coloursOn(new WinScreen(THEME, outcome, () => []), boards)).toEqual(expected);
    const replay = matchReplayScreen(THEME, outcome, reviewOfMatch(game));
    expect(await coloursOn(replay, boards, 'end')).toEqual(expected);
    expect(await coloursOn(replay, boards, 'v')).toEqual(expected);
  },
);

test("a hunt's dead slug keeps its colour in the result", async () => {
  const game = HuntGame.laid({ player: 'Ann', variant: new Variant({ size: 8 }), seed: 1 });
  game.learnPar(24);
  for (const { squares } of victimsOn(game.board)) for (const square of squares) game.fire(square);
  const expected = [[0, 1].map(deadColour)];
  expect(await coloursOn(new HuntScreen(THEME, game, new Bursts()), [game.board])).toEqual(
    expected,
  );
  game.giveUp();
  game.score(0.5);
  const ending = { note: () => '', remarks: () => [] };
  const result = new HuntResultScreen(THEME, game, ending, new Bursts());
  expect(await coloursOn(result, [game.board])).toEqual(expected);
});
