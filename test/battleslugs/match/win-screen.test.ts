import { expect, test } from '@jest/globals';
import { matchReplayScreen, reviewOfMatch } from '../../../src/battleslugs/match/match-replay.js';
import { describeStanding } from '../../../src/battleslugs/match/results.js';
import { WinScreen } from '../../../src/battleslugs/match/win-screen.js';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { Theme } from '../../../src/terminal/theme.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import {
  finishedMatch,
  identityOf,
  placedMatch,
  resigned,
  store,
  storeIn,
} from '../../support/saves.js';
import { inBattle } from '../../support/screens.js';

const STAGE = { width: 80, height: 24 };
const GOLD = '★ ★ ★';
const theme = new Theme(0, false);

/** The win screen's text once its sparks have died. `outcome` overrides parts of the game's own. */
function ending(game, { standing = [], stage = STAGE, ...outcome } = {}) {
  const screen = new WinScreen(
    theme,
    { ...game.outcome(), ...outcome },
    () => standing,
    game.memory,
  );
  while (screen.tickDelay !== undefined) screen.tick();
  return screen.draw(stage).join('\n');
}

function standingAfter(game, ...earlier) {
  const home = newFolder();
  store(home, ...earlier);
  const identity = identityOf('Ann', ['Player 1']);
  return describeStanding(game, storeIn(home).list().reverse(), identity);
}

test.each([
  ['a win', () => finishedMatch(), {}, true],
  ['a loss to the computer', () => finishedMatch({ winner: 1 }), {}, false],
  ['a win that counts for nobody', () => finishedMatch(), { credited: undefined }, false],
])('the banner for %s', (_what, game, outcome, isGold) => {
  expect(ending(game(), outcome).includes(GOLD)).toBe(isGold);
});

test('each figure has its label, the boards have coordinates, and accuracy is left out', () => {
  const standing = ['Against hard: won 2, lost 1.', 'A personal best for Ann: 15 shots.'];
  const text = ending(finishedMatch({ tips: [2, 0] }), { standing });
  expect(text).toMatch(/Your shots +Computer's shots/);
  expect(text).toMatch(
    /Ann wins![^]*Shots +Hits +Hit %.*\n.*Ann +15 +15 +100\.0%.*\n.*Computer +14 +0 +0\.0%/,
  );
  expect(text.match(/A +B +C +D +E +F +G +H/g)).toHaveLength(2);
  expect(text).toMatch(/^ *8.{24,}8/m);
  expect(text).not.toMatch(/accuracy|luck|all dead/);
  for (const line of [...standing, 'Ann took 2 tips.']) expect(text).toContain(line);
});

test('one tip is in the singular', () => {
  const game = placedMatch({ tips: [1, 0] });
  game.record(game.boardOf(1).slugs[0].head, 'hit');
  expect(ending(resigned(game))).toMatch(
    /Computer +0 +0 +0\.0%.*\n.*Ann +1 +1 +100\.0%[^]*Ann took 1 tip\./,
  );
});

test('a long name gives way to the figures', () => {
  const names = ['W'.repeat(24), 'Bob'];
  expect(ending(finishedMatch({ names, rival: 'person', variant: STANDARD }))).toMatch(
    /W+…'s shots killed 5 of 5/,
  );
  expect(ending(finishedMatch({ names, rival: 'person' }))).toMatch(/W+…'s shots +Bob's shots *$/m);
});

test('after a game against nemesis, a map with its legend and a sentence say what it had learnt', () => {
  const past = [1, 2, 3].map(() => ({ slugs: placedMatch().boardOf(0).slugs, shots: [] }));
  const against = (memory) => {
    const game = placedMatch({ rival: 'nemesis' });
    game.remember(memory);
    return ending(resigned(game));
  };
  expect(against(past)).toMatch(
    /Nemesis's guess[^]*▒▒▒[^]*your previous 3 games[^]*Where nemesis expected your slugs: unlikely ░░░▒▒▒▓▓▓███ likely/,
  );
  expect(against([])).toMatch(/Computer's shots[^]*It had seen none of your boards/);
  expect(against([])).not.toMatch(/▒|expected/);
});

test("the guest's own shots are on the left, and a board never revealed shows only answers", () => {
  const game = finishedMatch({ names: ['Ann', 'Bob'], winner: 1 });
  const verdict = { kind: 'unverified', text: 'Ann left without showing their board.' };
  const asGuest = { roles: ['remote', 'person'], slugs: [[], []], verdict };
  const text = ending(game, asGuest);
  expect(text).toMatch(/Your shots.*Ann's shots[^]*★[^]*Ann left without showing/);
  expect(text).not.toMatch(/o\.o/);
  const replay = matchReplayScreen(theme, { ...game.outcome(), ...asGuest }, reviewOfMatch(game));
  expect(replay.draw(STAGE).join('\n')).toMatch(/Your shots.*▶ Ann's shots/);
});

test('Esc leaves the result for the menu, and the help says so', async () => {
  const game = await inBattle();
  await game.type(KEY.escape).sees('Paused');
  await game.type('ry').sees('Bob wins!');
  await game.type('?').sees(/M +or Esc/);
  await game.type('x').sees('Bob wins!');
  await game.type(KEY.escape).sees('Trek Wars');
  await game.quit();
});

test.each([
  ['a first win', {}, [], 'won 1, lost 0.', []],
  [
    'a better win',
    {},
    [{ misses: 2 }],
    'won 2, lost 0.',
    ['A personal best for Ann: 15 shots, down from 17.'],
  ],
  ['an equal win', {}, [{}], 'won 2, lost 0.', ["Ann's best is 15 shots."]],
  [
    'a win with a tip',
    { tips: [1, 0] },
    [],
    'won 1, lost 0.',
    ['A win with tips counts, but not as a personal best.'],
  ],
  ['a loss', { winner: 1 }, [{ rival: 'easy' }], 'won 0, lost 1.', []],
  [
    'a new name',
    { winner: 1 },
    [{ names: ['Player 1', 'Computer'] }],
    'won 1, lost 1.',
    ["Ann's best is 15 shots."],
  ],
])('after %s, the record names the level and the best', (_what, setup, earlier, tally, best) => {
  expect(standingAfter(finishedMatch(setup), ...earlier.map(finishedMatch))).toEqual([
    `Against hard on 8×8, open shapes: ${tally}`,
    ...best,
  ]);
});

test("between two people, the record is the winner's against that very opponent", () => {
  const game = (names, winner) => finishedMatch({ names, winner, rival: 'person' });
  const earlier = [game(['Bob', 'Ann'], 1), game(['Cy', 'Bob'], 0)];
  expect(standingAfter(game(['Ann', 'Bob'], 1), ...earlier)[0]).toBe(
    'Games won so far: 1 by Bob, 1 by Ann.',
  );
});
