import { expect, test } from '@jest/globals';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { Game } from '../../../src/battleslugs/match/game.js';
import { drawRace } from '../../../src/battleslugs/pictures/review-text.js';
import { drawNumber } from '../../../src/battleslugs/play/title.js';
import { ReplayScreen } from '../../../src/battleslugs/review/replay-screen.js';
import { Review } from '../../../src/battleslugs/review/review.js';
import { EndScreen } from '../../../src/battleslugs/screens/end-screen.js';
import { QUICK } from '../../../src/core/battleslugs/variant.js';
import { Theme } from '../../../src/terminal/theme.js';
import { finishedHunt, finishedMatch, placedMatch, resigned } from '../../support/saves.js';

const STAGE = { width: 80, height: 24 };
const GOLD = '★ ★ ★';
const theme = new Theme(0, false);

function ending(game, { lines = [], ...outcome } = {}) {
  const review = new Review(game);
  Object.assign(review.outcome, outcome);
  const standing = { advance: () => (standing.lines = lines) };
  return new EndScreen(theme, review, standing);
}

const textOf = (screen, stage = STAGE) => screen.draw(stage).join('\n');

function settled(screen, stage) {
  while (screen.tickDelay !== undefined) screen.tick();
  return textOf(screen, stage);
}

test.each([
  ['a win', () => finishedMatch(), {}, true],
  ['a loss to the computer', () => finishedMatch({ winner: 1 }), {}, false],
  ['a win that counts for nobody', () => finishedMatch(), { credited: undefined }, false],
  ['a hunt level with par', () => finishedHunt({ par: 15 }), {}, true],
  ['a hunt over par', () => finishedHunt({ par: 14 }), {}, false],
  ['a hunt with no par', () => finishedHunt({ par: null }), {}, false],
])('the banner for %s', (_what, game, outcome, isGold) => {
  expect(textOf(ending(game(), outcome)).includes(GOLD)).toBe(isGold);
});

test('the accuracy and the record arrive while the screen is up, and then it is idle', () => {
  const lines = ['Against hard: won 2, lost 1.', 'A personal best for Ann: 15 shots.'];
  const screen = ending(finishedMatch({ tips: [2, 0] }), { lines });
  expect(textOf(screen)).toMatch(/Analysing….*Analysing…/);
  const text = settled(screen);
  expect(text).toMatch(/Ann's shots +all dead +Computer's shots +3 survived/);
  expect(text).toMatch(/accuracy \d+%, luck \+\d+ hits +accuracy \d+%, luck -\d+ hits?/);
  for (const line of [...lines, 'Ann took 2 tips.']) expect(text).toContain(line);
});

test('a long name gives way to the score', () => {
  const text = textOf(ending(finishedMatch({ names: ['W'.repeat(24), 'Computer'] })));
  expect(text).toMatch(/^ +15 shots, 15 hits, 100\.0% +Computer: 14 shots, 0 hits, 0\.0%/m);
});

test("a hunt's shots and par stand side by side in large figures", () => {
  const text = textOf(ending(finishedHunt({ misses: 4, par: 26 })));
  const [shots, par] = [19, 26].map(drawNumber);
  expect(shots.map((line) => line.replaceAll('██', '#').replaceAll('  ', '.'))).toEqual([
    '##..###',
    '.#..#.#',
    '.#..###',
    '.#....#',
    '###.###',
  ]);
  for (const [y, line] of shots.entries()) expect(text).toContain(`${line}     ${par[y]}`);
});

test('a hunt given up after one shot says shot, not shots', () => {
  const game = HuntGame.laid({ name: 'Ann', variant: QUICK, seed: 1 });
  const [square] = QUICK.squares;
  game.record(square, game.boardOf(1).answer(square, game.match.shotsBy(0)));
  expect(textOf(ending(resigned(game)))).toMatch(/ shot *$/m);
});

test('the race of a player who never fired stays on the floor', () => {
  expect(drawRace(new Review(resigned(placedMatch())), 0, 4)).toBe('▁▁▁▁');
});

test('after a game against the nemesis, a map and a sentence say what it had learnt', () => {
  const past = [1, 2, 3].map(() => ({ slugs: placedMatch().boardOf(0).slugs, shots: [] }));
  const against = (memory) => {
    const game = placedMatch({ rival: 'nemesis' });
    game.recallWith(() => memory);
    return settled(ending(resigned(game)));
  };
  expect(against(past)).toMatch(/Where you hide +░░▒▒▓▓██ most[^]*▒▒▒▒[^]*your previous 3 games/);
  expect(against([])).toMatch(/Computer's shots[^]*It had seen none of your boards/);
});

test("the guest's own shots are on the left, and a board never revealed shows only answers", () => {
  const played = finishedMatch({ names: ['Ann', 'Bob'], winner: 1 });
  const game = new Game({ roles: ['remote', 'person'], seed: 1, variant: QUICK }, played.match);
  const verdict = { kind: 'unverified', text: 'Ann left without showing their board.' };
  const text = settled(ending(game, { verdict }));
  expect(text).toMatch(/Bob's shots.*Ann's shots[^]*★[^]*Ann left without showing/);
  expect(text).not.toMatch(/[ox]\.[ox]/);
  expect(textOf(new ReplayScreen(theme, new Review(game)))).toMatch(/Bob's shots.*▶ Ann's shots/);
});
