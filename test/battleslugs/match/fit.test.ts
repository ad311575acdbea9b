import { describe, expect, test } from '@jest/globals';
import { stripVTControlCharacters as bare } from 'node:util';
import { Bursts } from '../../../src/battleslugs/board/bursts.js';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { HuntResultScreen } from '../../../src/battleslugs/hunt/hunt-result-screen.js';
import { HuntScreen } from '../../../src/battleslugs/hunt/hunt-screen.js';
import { BattleScreen } from '../../../src/battleslugs/match/battle-screen.js';
import { matchReplayScreen, reviewOfMatch } from '../../../src/battleslugs/match/match-replay.js';
import { PlacementScreen } from '../../../src/battleslugs/match/placement-screen.js';
import { WinScreen } from '../../../src/battleslugs/match/win-screen.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { BOARD_SIZES, SHAPE_MODES, Variant } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { widthOf } from '../../../src/terminal/layout.js';
import { Theme } from '../../../src/terminal/theme.js';
import { newFolder } from '../../support/fake-system.js';
import { seededGame } from '../../support/games.js';
import { launch } from '../../support/run.js';
import { finishedMatch, placedMatch, store } from '../../support/saves.js';
import { scoresOn } from '../../support/screens.js';

const stageOf = (text) => {
  const [width, height] = text.split('×').map(Number);
  return { width, height };
};
const STAGES = ['80×22', '80×24', '80×54', '100×27', '120×30', '184×22', '184×50'];
const SETUPS = BOARD_SIZES.flatMap((size) => SHAPE_MODES.map((shapes) => [size, shapes]));
const NAMES = ['W'.repeat(24), '漢'.repeat(24)];
const STANDING = [
  'Against nemesis on 12×12, open shapes: won 10, lost 12.',
  `A personal best for ${NAMES[0]}: 60 shots, down from 61.`,
];
const PLAIN = new Theme(0, false);

const battle = (theme, game) => new BattleScreen(theme, () => game.view());
const hunt = (variant, seed = 1) => {
  const game = HuntGame.laid({ player: NAMES[0], variant, seed });
  game.learnPar(24);
  return game;
};
const placing = (theme, variant, seed) => {
  const game = seededGame({ names: NAMES, roles: ['person', 'nemesis'], variant, seed });
  return new PlacementScreen(theme, game.view(), game.placementOf(0), new Random(1));
};
const end = (theme, game) =>
  new WinScreen(theme, game.outcome(), () => STANDING, game.memory.games);

function huntGivenUp(variant) {
  const game = hunt(variant);
  game.fire(variant.squares[0]);
  game.giveUp();
  game.score(0.5);
  return game;
}

function huntResult(theme, game) {
  const ending = { note: () => '', remarks: () => STANDING };
  return new HuntResultScreen(theme, game, ending, new Bursts());
}

/** Each screen, and then its help page. */
function screensOf(theme, variant) {
  const finished = finishedMatch({ names: NAMES, variant, misses: 3 });
  const screens = () => [
    placing(theme, variant, 1),
    battle(theme, placedMatch({ names: NAMES, variant })),
    battle(theme, finished),
    end(theme, finished),
    matchReplayScreen(theme, finished.outcome(), reviewOfMatch(finished)),
    new HuntScreen(theme, hunt(variant), new Bursts()),
    huntResult(theme, huntGivenUp(variant)),
  ];
  const helped = screens();
  for (const screen of helped) screen.press({ name: '?' }, stageOf('80×24'));
  return [...screens(), ...helped];
}

describe.each(SETUPS)('size %d with %s shapes', (size, shapes) => {
  const variant = new Variant({ size, shapes, rules: 'salvo' });

  test('no screen is wider than its stage, or leaves ASCII when asked for it', () => {
    const theme = new Theme(3, true);
    for (const screen of screensOf(theme, variant)) {
      for (const stage of STAGES.map(stageOf)) {
        const lines = screen.draw(stage).map((line) => bare(theme.spell(line)).trimEnd());
        expect(lines.filter((line) => widthOf(line) > stage.width)).toEqual([]);
        expect(lines.filter((line) => /[^ -~漢]/.test(line))).toEqual([]);
      }
    }
  });

  test('the end always has room for both scores and the record', () => {
    const screen = end(PLAIN, finishedMatch({ names: NAMES, variant, misses: 3, tips: [1, 0] }));
    for (const stage of STAGES.map(stageOf)) {
      const text = screen.draw(stage).join('\n');
      const { segmentCount: hits } = variant;
      expect(scoresOn(text)).toEqual([
        `${hits + 3} ${hits} ${((100 * hits) / (hits + 3)).toFixed(1)}%`,
        expect.stringMatching(/^\d+ 0 0\.0%$/),
      ]);
      expect(text).toContain(`${NAMES[0]} wins!`);
      expect(text.match(/'s shots|Your shots/g)).toHaveLength(2);
      expect(text).toMatch(/tip\.[^]*12\.[^]*61\./);
    }
  });

  test("a hunt's replay shows its board, its run of shots and its commentary", async () => {
    const home = newFolder();
    store(home, huntGivenUp(variant));
    const replay = launch(['replay'], { home });
    for (const { width, height } of STAGES.map(stageOf)) {
      replay.resize(width, height);
      await replay.sees(/under each mistake[^]*accuracy \d+%[^]*Shot 1 of 1\.[^]*Q quit$/);
    }
    await replay.quit();
  });
});

// A head, a body's segment or a tail, as each is drawn without colour at one size or another.
const SEGMENT = /o\.o|[([][2-5_][)\]]/g;

test.each(BOARD_SIZES)('every square of every open shape is on screen, on size %d', (size) => {
  const variant = new Variant({ size, shapes: 'open' });
  for (let seed = 1; seed <= 10; seed++) {
    const screens = [
      [battle(PLAIN, placedMatch({ variant, seed, rival: 'person' })), 0],
      [new HuntScreen(PLAIN, hunt(variant, seed), new Bursts()), 0],
      [placing(PLAIN, variant, seed), 5],
    ];
    for (const [index, [screen, ghost]] of screens.entries()) {
      for (const stage of ['80×24', '120×30']) {
        const found = screen.draw(stageOf(stage)).join('\n').match(SEGMENT).length - ghost;
        expect([seed, index, stage, found]).toEqual([seed, index, stage, variant.segmentCount]);
      }
    }
  }
});

test.each([
  [12, '80×24', 3],
  [12, '120×30', 4],
  [12, '184×50', 6],
  [8, '80×24', 4],
  [8, '120×30', 6],
  [8, '184×50', 8],
])('a battle on size %d at %s has squares at least %d wide', (size, stage, width) => {
  for (const shapes of SHAPE_MODES) {
    for (let seed = 1; seed <= 10; seed++) {
      const game = placedMatch({ variant: new Variant({ size, shapes }), seed });
      const [, step] = /(A +)B/.exec(battle(PLAIN, game).draw(stageOf(stage)).join('\n'));
      expect([shapes, seed, step.length >= width]).toEqual([shapes, seed, true]);
    }
  }
});

test.each(['80×22', '80×24', '120×30'])(
  'at %s, even the largest shapes are all shown whole',
  (stage) => {
    for (const size of BOARD_SIZES) {
      const variant = new Variant({ size, shapes: 'open' });
      const game = seededGame({ variant });
      const deal = Array(variant.slugCount).fill(Shape.parse('SE SE SE SE'));
      const placement = game.deal(0, deal);
      const count = (screen) => screen.draw(stageOf(stage)).join('\n').match(SEGMENT).length;
      expect(count(new PlacementScreen(PLAIN, game.view(), placement, new Random(1)))).toBe(
        variant.segmentCount + 5,
      );
      game.match.shotsBy(0).showShapes(deal);
      expect([size, count(battle(PLAIN, game))]).toEqual([size, variant.segmentCount]);
    }
  },
);
