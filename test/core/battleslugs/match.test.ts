import { expect, test } from '@jest/globals';
import { firstFalseAnswer } from '../../../src/core/battleslugs/board.js';
import {
  ImpossibleHistoryError,
  NameError,
  RepeatedShotError,
} from '../../../src/core/battleslugs/errors.js';
import { Match } from '../../../src/core/battleslugs/match.js';
import { nameKey, parseName, SEATS } from '../../../src/core/battleslugs/players.js';
import { hitPercentage, SHOT_RESULTS, ShotLog } from '../../../src/core/battleslugs/shots.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import {
  HOUSE_RULES,
  RULE_NAMES,
  STANDARD,
  Variant,
} from '../../../src/core/battleslugs/variant.js';
import { cellsOf, sq, straightBoard } from '../../support/boards.js';

/** Both players have the straight board. */
function played(rules, cells) {
  const match = new Match(['Ann', 'Bob'], new Variant({ rules }));
  for (const square of cells.split(' ').filter(Boolean).map(sq)) {
    match.record(square, straightBoard().answer(square, match.shotsBy(match.turn)));
  }
  return match;
}

const shooters = (match) => match.moves.map((move) => move.seat).join('');

function logOf(results) {
  const log = new ShotLog(STANDARD);
  [...results].forEach((letter, at) =>
    log.add(
      Square.all(12)[at],
      SHOT_RESULTS.find((result) => result[0] === letter),
    ),
  );
  return log;
}

test('classic: one shot a turn, player one first, hit or miss', () => {
  const match = played('classic', 'A1 L1 L2 A1');
  expect([shooters(match), match.turn, match.shotsLeft, match.isOver]).toEqual([
    '0101',
    0,
    1,
    false,
  ]);
  expect(match.shotsBy(1).toShots()).toEqual([
    { cell: 'L1', result: 'miss' },
    { cell: 'A1', result: 'hit' },
  ]);
  expect(match.shotsBy(1).squares.at(-1).name).toBe('A1');
});

test('salvo: a shot for each living slug', () => {
  expect(played('salvo', '').shotsLeft).toBe(5);
  const match = played('salvo', 'A1 B1 C1 D1 E1 L1 L2 L3 L4 L1');
  expect([shooters(match), match.shotsLeft]).toEqual(['0000011110', 4]);
  expect(SEATS.map((seat) => match.livingSlugs(seat))).toEqual([5, 4]);
});

test('streak: a hit or a kill earns another shot, and a miss ends the turn', () => {
  expect(shooters(played('streak', 'A1 B1 C1 D1 E1 L1 L1 L2'))).toBe('00000010');
});

test('each set of house rules says what it is', () => {
  expect(RULE_NAMES.map((name) => `${name}: ${HOUSE_RULES[name].summary}`)).toEqual([
    'classic: one shot a turn',
    'salvo: a shot for each of your living slugs',
    'streak: a hit earns another shot',
  ]);
});

test('a repeated square costs no turn and is not counted', () => {
  const match = played('classic', 'A1 L1');
  expect(() => match.requireLegal(sq('a1'))).toThrow('Already fired at A1: it was a hit.');
  expect(() => match.record(sq('a1'), 'hit')).toThrow(RepeatedShotError);
  expect([match.turn, match.shotsBy(0).count, match.moves.length]).toEqual([0, 1, 2]);
  expect(() => match.requireLegal(sq('L1'))).not.toThrow();
});

test('the 25th hit wins, the 24th does not, and then no shot is taken', () => {
  const match = played('streak', cellsOf(straightBoard()).join(' '));
  expect([match.winner, match.after(24).winner, match.after(24).moves.length]).toEqual([
    0,
    undefined,
    24,
  ]);
  expect(match.shotsBy(0)).toMatchObject({ count: 25, hits: 25, kills: 5, hitPercentage: 100 });
  for (const action of [
    () => match.record(sq('L1'), 'miss'),
    () => match.requireLegal(sq('L1')),
    () => match.forfeit(0),
  ]) {
    expect(action).toThrow('The game is over.');
  }
});

test('a forfeit gives the match to the other player', () => {
  const match = played('classic', 'A1');
  match.forfeit(0);
  expect([match.winner, match.isOver]).toEqual([1, true]);
});

test('hit percentage is rounded to one decimal, and is 0 with no shot', () => {
  const cases = [
    [25, 71],
    [2, 3],
    [1, 16],
    [0, 0],
  ];
  expect(cases.map(([hits, shots]) => hitPercentage(hits, shots))).toEqual([35.2, 66.7, 6.3, 0]);
});

test('answers whose totals no board could give are refused', () => {
  const fourDead = 'hhhhk'.repeat(4);
  const boundaries = [
    ['hhhhk', 'hhhk'],
    ['h'.repeat(20), 'h'.repeat(21)],
    [`${fourDead}hhhhk`, `${fourDead}hhhhh`],
    ['m'.repeat(119), 'm'.repeat(120)],
  ];
  for (const [possible, impossible] of boundaries) {
    expect(logOf(possible).count).toBe(possible.length);
    expect(() => logOf(impossible)).toThrow(ImpossibleHistoryError);
  }
  expect(() => logOf('k')).toThrow('No board could answer "kill" at A1.');
});

test('the audit passes true answers and names the first false one', () => {
  const match = played('streak', 'A1 B1 C1 D1 E1 L1 L1');
  expect(firstFalseAnswer(match, 1, straightBoard())).toBeUndefined();
  match.record(sq('A2'), 'miss');
  match.record(sq('L2'), 'miss');
  match.record(sq('A3'), 'miss');
  expect(firstFalseAnswer(match, 1, straightBoard())).toBe(
    'Bob answered "miss" at A2 (shot 8), but it was a hit.',
  );
  expect(firstFalseAnswer(match, 0, straightBoard())).toBeUndefined();
});

test('a name is tidied, and may be in any script', () => {
  const names = ['  Ann \t Lee\r', 'Zoe\u0308', '漢字🐌', '♟️', '7', '?', '🐌'.repeat(24)];
  expect(names.map(parseName)).toEqual([
    'Ann Lee',
    'Zoë',
    '漢字🐌',
    '♟️',
    '7',
    '?',
    '🐌'.repeat(24),
  ]);
  expect(nameKey('ZoË')).toBe('zoë');
});

test('an empty, very long, escape-laden or duplicate name is refused', () => {
  for (const name of ['', '  ', '\u200b', '\u3164'])
    expect(() => parseName(name)).toThrow('A name cannot be empty.');
  expect(() => parseName('x'.repeat(25))).toThrow('A name can have at most 24 characters.');
  for (const name of ['\x1b[31mAnn', 'A\x9b', 'A\u202e']) {
    expect(() => parseName(name)).toThrow('A name cannot hold control characters.');
  }
  expect(() => new Match(['Ann', ' ANN '], STANDARD)).toThrow(NameError);
  expect(() => new Match(['Ann', 'ann'], STANDARD)).toThrow(
    'Both players are called "Ann": they need different names.',
  );
});
