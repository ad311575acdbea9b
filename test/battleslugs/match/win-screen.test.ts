import { expect, test } from '@jest/globals';
import { stripVTControlCharacters as bare } from 'node:util';
import { matchReplayScreen, reviewOfMatch } from '../../../src/battleslugs/match/match-replay.js';
import { describeStanding } from '../../../src/battleslugs/match/results.js';
import { WinScreen } from '../../../src/battleslugs/match/win-screen.js';
import { drawLargeText } from '../../../src/battleslugs/play/large-text.js';
import { QUICK, STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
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
import { inBattle, scoresOn } from '../../support/screens.js';

const STAGE = { width: 80, height: 24 };
const WIDE = { width: 120, height: 30 };
const CROWN = '█▄█▄█';
const theme = new Theme(0, false);

/** The win screen's text once its sparks have died. `outcome` overrides parts of the game's own. */
function ending(game, { standing = [], stage = STAGE, look = theme, ...outcome } = {}) {
  const screen = new WinScreen(
    look,
    { ...game.outcome(), ...outcome },
    () => standing,
    game.memory.games,
  );
  while (screen.tickDelay !== undefined) screen.tick();
  return bare(look.spell(screen.draw(stage).join('\n')));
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
])('the stars, the confetti and the crown for %s', (_what, game, outcome, isGold) => {
  const text = ending(game(), { ...outcome, stage: WIDE });
  const below = text.split('\n').slice(3).join('\n');
  expect([/★ \w+ wins! ★/.test(text), text.includes('✦'), below.includes(CROWN)]).toEqual(
    Array(3).fill(isGold),
  );
});

/** Whether a screen has some words in large letters. */
const spells = (text, words, height = 3, look = theme) =>
  drawLargeText(look, words, height).every((line) => text.includes(look.spell(line)));

test.each([
  [STANDARD, STAGE, 3, 3],
  [STANDARD, WIDE, 4, 3],
  [QUICK, STAGE, 4, 3],
  [QUICK, WIDE, 6, 3],
  [new Variant({ size: 10 }), WIDE, 4, 5],
])(
  'case %#: the boards keep their size, under a large headline and by a crowned slug',
  (variant, stage, width, height) => {
    for (const names of [
      ['Ann', 'Bob'],
      ['Player 1', 'Player 2'],
    ]) {
      const standing = [
        `Games won so far: 10 by ${names[0]}, 9 by ${names[1]}.`,
        `A personal best for ${names[0]}: 60 shots, down from 61.`,
      ];
      const game = finishedMatch({ names, variant, rival: 'person' });
      const text = ending(game, { stage, standing });
      expect(/(A +)B/.exec(text)[1]).toHaveLength(width);
      expect([spells(text, `${names[0]} wins!`, height), text.includes(CROWN)]).toEqual([
        true,
        true,
      ]);
      expect(text).toContain(`${names[0]} wins!`);
      expect(text).toMatch(/10 by[^]*9 by[^]*from 61\./);
    }
  },
);

test('the boards do not move when a record of the usual length arrives', () => {
  const standing = ['Games won so far: 1 by Ann, 0 by Bob.', "Ann's best is 60 shots."];
  const rowsOfBoards = (options) =>
    ending(finishedMatch({ variant: STANDARD }), options)
      .split('\n')
      .findIndex((line) => /A +B +C/.test(line));
  for (const stage of [STAGE, WIDE, { width: 100, height: 40 }])
    expect(rowsOfBoards({ stage, standing })).toBe(rowsOfBoards({ stage }));
});

test('a name that the large letters cannot spell is never misspelt', () => {
  const named = (winner) => ending(finishedMatch({ names: ['Zoë', 'Þór'], winner }));
  expect([spells(named(0), 'Victory!'), spells(named(1), 'Game over')]).toEqual([true, true]);
  expect(named(0)).toContain('Zoë wins!');
  expect(ending(finishedMatch({ names: ['漢'.repeat(24), 'Bob'], variant: STANDARD }))).toMatch(
    /漢… wins!/,
  );
});

test('in ASCII, the headline is large only where whole characters can draw it', () => {
  const look = new Theme(0, true);
  const at = (stage) => ending(finishedMatch({ variant: STANDARD }), { look, stage });
  expect(spells(at({ width: 120, height: 40 }), 'Ann wins!', 5, look)).toBe(true);
  expect(at(WIDE).match(/Ann wins!/g)).toHaveLength(1);
  expect(at(STAGE)).toMatch(/\\\^\/[^]*\* Ann wins! \*/);
});

test('the confetti falls a line at a time, and comes to rest', () => {
  const screen = new WinScreen(theme, resigned(placedMatch(), 1).outcome(), () => []);
  const edges = () =>
    screen
      .draw(WIDE)
      .slice(0, 3)
      .map((line) => line.slice(0, 30));
  const before = edges();
  screen.tick();
  expect(edges().slice(1)).toEqual(before.slice(0, 2));
  expect(before[0]).not.toBe(before[1]);
  let elapsed = 0;
  for (; screen.tickDelay !== undefined; screen.tick()) elapsed += screen.tickDelay;
  expect(elapsed).toBeLessThan(3000);
});

test('each figure has its label, the boards have coordinates, and accuracy is left out', () => {
  const standing = ['Against hard: won 2, lost 1.', 'A personal best for Ann: 15 shots.'];
  const text = ending(finishedMatch({ tips: [2, 0] }), { standing });
  expect(text).toMatch(/Your shots .* Computer's shots/);
  expect(text).toMatch(/Ann wins![^]*Shots +15 [^]* Computer [^]*Shots +14 /);
  expect(scoresOn(text)).toEqual(['15 15 100.0%', '14 0 0.0%']);
  expect(text.match(/A +B +C +D +E +F +G +H/g)).toHaveLength(2);
  expect(text).toMatch(/^ *8.{24,}8/m);
  expect(text).not.toMatch(/accuracy|luck|all dead/);
  for (const line of [...standing, 'Ann took 2 tips.']) expect(text).toContain(line);
});

test('one tip is in the singular', () => {
  const game = placedMatch({ tips: [1, 0] });
  game.record(game.boardOf(1).slugs[0].head, 'hit');
  const text = ending(resigned(game));
  expect(scoresOn(text)).toEqual(['0 0 0.0%', '1 1 100.0%']);
  expect(text).toContain('Ann took 1 tip.');
});

test('a long name gives way to the figures', () => {
  const names = ['W'.repeat(24), 'Bob'];
  expect(ending(finishedMatch({ names, rival: 'person', variant: STANDARD }))).toMatch(
    /W+…'s shots killed 5 of 5/,
  );
});

test('when nothing else fits, the winner, the scores and the boards still do', () => {
  const standing = Array(20).fill('W'.repeat(70));
  const text = ending(finishedMatch({ rival: 'person', names: ['Ann', 'Bob'] }), { standing });
  expect(scoresOn(text)).toEqual(['15 15 100.0%', '14 0 0.0%']);
  expect(text).toMatch(/^ +★ Ann wins![^]*Ann's shots +Bob's shots *$/m);
});

test('after a game against nemesis, a map with its legend and a sentence say what it had learnt', () => {
  const past = [1, 2, 3].map(() => ({ slugs: placedMatch().boardOf(0).slugs, shots: [] }));
  const against = (memory, stage = STAGE) => {
    const game = placedMatch({ rival: 'nemesis' });
    game.memory.remember(memory);
    return ending(resigned(game), { stage });
  };
  expect(against(past, WIDE)).toMatch(/Nemesis's guess +unlikely ░░░▒▒▒▓▓▓███ likely/);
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
  // The only head is that of the large slug.
  expect(text.match(/o\.o/g)).toHaveLength(1);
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
