/**
 * Ann is seat 0 and fires first, and Bob is seat 1. Each has a straight slug from A to E in each of
 * rows 1 to 5. The rules are classic unless a case says otherwise, and a match that Ann has won is
 * 25 hits running under streak rules.
 */
import { describe } from '@jest/globals';
import { firstFalseAnswer } from '../../../src/core/battleslugs/board.js';
import {
  NameError,
  OutOfOrderError,
  RepeatedShotError,
} from '../../../src/core/battleslugs/errors.js';
import { Match } from '../../../src/core/battleslugs/match.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { QUICK, STANDARD, Variant } from '../../../src/core/battleslugs/variant.js';
import { cellsOf, sq, straightBoard } from '../../support/boards.js';
import { after, afterRefusal, black, white } from '../../support/cases.js';

function fire(match, squares) {
  for (const square of squares.split(' ').filter(Boolean).map(sq)) {
    match.record(square, straightBoard().answer(square, match.shotsBy(match.turn)));
  }
  return match;
}

/** Ann against Bob after these shots. Each has `straightBoard()`: a slug from A to E in each of rows 1 to 5. */
const played = (rules, squares, first?) =>
  fire(new Match(['Ann', 'Bob'], new Variant({ rules }), first), squares);

/** The first so many of that board's 25 segments. */
const segments = (count) => cellsOf(straightBoard()).slice(0, count).join(' ');

/** Who fired each shot. */
const shooters = (match) => match.moves.map((move) => match.names[move.seat]);

/** How a match stands, with names in place of seats. */
function standing({ names, isOver, winner, resigned, turn, shotsLeft, moves }) {
  const name = (seat) => names[seat] ?? seat;
  return {
    isOver,
    winner: name(winner),
    resigned: name(resigned),
    turn: name(turn),
    shotsLeft,
    moves,
  };
}

/** A match that Ann has won. */
const won = () => played('streak', segments(25));

/** The match, once Bob's board is shown to hold five straight shapes. */
const shown = (match) =>
  after(match, (it) => it.showShapes(1, Array(5).fill(Shape.parse('S S S S'))));

/** A streak match with these answers, true or not, each written like `A1=miss`. */
function claimed(text) {
  const match = played('streak', '');
  for (const [square, result] of text.split(' ').map((it) => it.split('=')))
    match.record(sq(square), result);
  return match;
}

describe('new Match', () => {
  /** A match starts between “ Ann”, typed with a space, and “Bob”. */
  black.valid(
    'MA-1 player one is to fire',
    () => new Match([' Ann', 'Bob'], STANDARD),
    { names: ['Ann', 'Bob'], turn: 0, shotsLeft: 1, moves: [], isOver: false },
    'B1 B6',
  );
  black.valid(
    'MA-2 a rematch, with player two first',
    () => new Match(['Ann', 'Bob'], STANDARD, 1),
    {
      first: 1,
      turn: 1,
    },
  );
  black.invalid(
    'MA-3 one name twice',
    () => new Match(['Ann', 'ANN'], STANDARD),
    new NameError('Both players are called "Ann": they need different names.'),
  );
  white.valid(
    'MA-4 names that only look alike, as an old save may hold',
    () => new Match(['Ann', 'Ａnn'], STANDARD).names,
    ['Ann', 'Ａnn'],
  );
  /**
   * After one shot, a caller empties the list of moves that it was handed. How many moves has the
   * match?
   */
  white.valid(
    'MA-5 its moves are handed out as a copy',
    () => after(played('classic', 'A1'), (it) => it.moves.pop()).moves.length,
    1,
    'G1',
  );
  white.valid(
    'MA-6 names that are equal only in upper case',
    () => new Match(['Weiß', 'Weiss'], STANDARD).names,
    ['Weiß', 'Weiss'],
  );
});

describe('Match.record', () => {
  /** The first shot is a hit at A1. What move is returned? */
  black.valid('MA-7 the move is returned', () => played('classic', '').record(sq('A1'), 'hit'), {
    seat: 0,
    square: 'A1',
    result: 'hit',
  });
  /** Ann kills a slug at E1. Which facts does the move hold? */
  black.valid(
    'MA-8 a kill discloses nothing more',
    () => Object.keys(played('streak', segments(4)).record(sq('E1'), 'kill')),
    ['seat', 'square', 'result'],
    'B15',
  );
  /** Shots are fired at L1, L1 and L2, and all miss. Who fires each? */
  black.valid(
    'MA-9 classic: a miss ends the turn',
    () => shooters(played('classic', 'L1 L1 L2')),
    ['Ann', 'Bob', 'Ann'],
    'B6 B18',
  );
  /** Shots are fired at A1, A1 and A2, and all hit. Who fires each? */
  black.valid(
    'MA-10 classic: a hit ends the turn too',
    () => shooters(played('classic', 'A1 A1 A2')),
    ['Ann', 'Bob', 'Ann'],
    'B6 B18',
  );
  /** Under salvo rules, six shots miss. Who fires each? */
  black.valid(
    'MA-11 salvo: five slugs, five shots',
    () => shooters(played('salvo', 'L1 L2 L3 L4 L5 L1')),
    ['Ann', 'Ann', 'Ann', 'Ann', 'Ann', 'Bob'],
    'B18',
  );
  /**
   * Under salvo rules, Ann kills a slug with her five shots. Whose turn is it, and with how many
   * shots?
   */
  black.valid(
    'MA-12 salvo: a dead slug costs a shot',
    () => standing(played('salvo', 'A1 B1 C1 D1 E1')),
    { turn: 'Bob', shotsLeft: 4 },
    'B18',
  );
  /** Under streak rules, a hit is followed by two misses. Who fires each? */
  black.valid(
    'MA-13 streak: a hit earns another',
    () => shooters(played('streak', 'A1 L1 L1')),
    ['Ann', 'Ann', 'Bob'],
    'B18',
  );
  /** Under streak rules, Ann kills a slug. Whose turn is it? */
  black.valid(
    'MA-14 streak: a kill earns another',
    () => standing(played('streak', 'A1 B1 C1 D1 E1')).turn,
    'Ann',
    'B18',
  );
  /** Ann hits 24 of Bob's segments running, under streak rules. */
  black.valid(
    'MA-15 boundary: 24 segments dead',
    () => played('streak', segments(24)),
    { isOver: false, winner: undefined },
    'B8',
  );
  /** Ann hits all 25 of Bob's segments running, under streak rules. */
  black.valid(
    'MA-16 boundary: 25 segments dead',
    () => standing(played('streak', segments(25))),
    { isOver: true, winner: 'Ann', resigned: undefined },
    'B8',
  );
  /** Ann misses, and Bob hits all 25 of her segments running, under streak rules. Who wins? */
  black.valid(
    'MA-17 player two can win',
    () => standing(played('streak', `L1 ${segments(25)}`)).winner,
    'Bob',
    'B8',
  );
  /** Ann hits A1, Bob misses, and Ann fires at A1 again. */
  black.invalid(
    'MA-18 a repeated square',
    () => played('classic', 'A1 L1 A1'),
    new RepeatedShotError('Already fired at A1: it was a hit.'),
    'B16',
  );
  /**
   * Ann hits A1, Bob misses, and Ann's second shot at A1 is refused. Whose turn is it, and how many
   * moves are counted?
   */
  black.invalid(
    'MA-19 a repeat costs no turn and is not counted',
    () => standing(afterRefusal(played('classic', 'A1 L1'), (it) => it.record(sq('A1'), 'hit'))),
    { turn: 'Ann', moves: { length: 2 } },
    'B16 G2',
  );
  /** Under salvo rules, Ann fires twice. Whose turn is it, and with how many shots? */
  black.valid(
    'MA-20 salvo: a shot is spent, and the turn goes on',
    () => standing(played('salvo', 'A1 L1')),
    { turn: 'Ann', shotsLeft: 3 },
    'B18',
  );
  /** Two shots running are fired at A1. Who fires each? */
  black.valid(
    'MA-22 a square that only the other has fired at',
    () => shooters(played('classic', 'A1 A1')),
    ['Ann', 'Bob'],
    'B16',
  );
  /** Ann has won, and fires again at A1, which she has already hit. */
  white.invalid(
    'MA-24 wrong in both ways: the end is checked first',
    () => won().record(sq('A1'), 'hit'),
    new OutOfOrderError('The game is over.'),
  );
  /** Ann has won, and a shot is fired at L1. */
  black.invalid(
    'MA-21 a shot after the end',
    () => won().record(sq('L1'), 'miss'),
    new OutOfOrderError('The game is over.'),
    'B8',
  );
});

describe('Match.shotsBy, Match.livingSlugs', () => {
  /** Shots are fired at A1, L1, L2 and A1. What are Bob's? */
  black.valid(
    "MA-25 one player's shots",
    () => played('classic', 'A1 L1 L2 A1').shotsBy(1),
    { squares: ['L1', 'A1'], hits: 1 },
    'B9',
  );
  /** Ann kills one slug. How many living slugs has she, and has Bob? */
  black.valid(
    "MA-26 a kill is the other's loss",
    () => [0, 1].map((seat) => played('streak', segments(5)).livingSlugs(seat)),
    [5, 4],
    'B7',
  );
  black.valid(
    'MA-27 a smaller board',
    () => new Match(['Ann', 'Bob'], QUICK).livingSlugs(0),
    3,
    'B19',
  );
});

describe('Match.showShapes', () => {
  /** Bob's five shapes, all S S S S, are shown. Which shapes does Ann see, and which does Bob? */
  black.valid(
    'MA-28 only the opponent is shown them',
    () => [0, 1].map((seat) => shown(played('classic', '')).shotsBy(seat).shapes),
    [Array(5).fill('E E E E'), undefined],
    'B20',
  );
});

describe('Match.forfeit', () => {
  /** After one shot, Ann forfeits. */
  black.valid(
    'MA-29 the other player wins',
    () => after(played('classic', 'A1'), (it) => it.forfeit(0)),
    { winner: 1, resigned: undefined },
  );
  /** Ann has won, and forfeits. */
  white.invalid(
    'MA-30 the guard for a match that is over',
    () => won().forfeit(0),
    new OutOfOrderError('The game is over.'),
  );
});

describe('Match.resign', () => {
  /** Ann resigns before any shot. */
  black.valid('MA-31 on their own turn', () => after(played('classic', ''), (it) => it.resign(0)), {
    winner: 1,
    resigned: 0,
    isOver: true,
  });
  /** Bob resigns before any shot. */
  black.valid(
    "MA-32 on the other's turn",
    () => after(played('classic', ''), (it) => it.resign(1)),
    {
      winner: 0,
      resigned: 1,
    },
  );
  /** Ann has won, and her resignation is refused. How does the match stand? */
  white.invalid(
    'MA-33 too late: the guard comes before the note',
    () => afterRefusal(won(), (it) => it.resign(0)),
    { winner: 0, resigned: undefined },
  );
});

describe('ShotLog.after', () => {
  /** Ann has won. What were her totals after 24 shots? */
  black.valid('MA-34 boundary: before the winning shot', () => won().shotsBy(0).after(24), {
    count: 24,
    hits: 24,
    kills: 4,
  });
  /** Ann has won. What was her history after no shot? */
  black.valid('MA-35 boundary: no shot', () => won().shotsBy(0).after(0), { squares: [], hits: 0 });
  /** Under streak rules, Ann fires at B1, A1 and L1. What were her squares after two shots? */
  black.valid(
    'MA-36 the earliest shots are kept, in order',
    () => played('streak', 'B1 A1 L1').shotsBy(0).after(2).squares,
    ['B1', 'A1'],
  );
  /**
   * Ann has won, and is shown Bob's straight shapes. Which shapes does each player's history hold at
   * its start?
   */
  white.valid(
    'MA-37 shapes are copied only where they are shown',
    () => [0, 1].map((seat) => shown(won()).shotsBy(seat).after(0).shapes),
    [Array(5).fill('E E E E'), undefined],
  );
  /** Ann has won. How many shots does her history hold after “26 shots”? */
  black.valid(
    'MA-47 boundary: more shots than were fired',
    () => won().shotsBy(0).after(26).count,
    25,
  );
  /**
   * Ann's history is taken after one shot, and she fires again. How many shots has she now, and has
   * that history?
   */
  white.valid(
    'MA-48 a later shot does not change it',
    () => {
      const match = played('streak', 'A1');
      const earlier = match.shotsBy(0).after(1);
      return [fire(match, 'B1').shotsBy(0).count, earlier.count];
    },
    [2, 1],
    'G1',
  );
});

describe('firstFalseAnswer', () => {
  /** Ann has won, and Bob's answers are checked against his board. Which is false? */
  black.valid('MA-43 true answers', () => firstFalseAnswer(won(), 1, straightBoard()), undefined);
  /** Bob answers hit at A1, L1 and L2. Which answer is reported as false? */
  black.invalid(
    'MA-44 the first of two lies',
    () => firstFalseAnswer(claimed('A1=hit L1=hit L2=hit'), 1, straightBoard()),
    'Bob answered "hit" at L1 (shot 2), but it was a miss.',
  );
  /** Bob answers hit at L1, and Ann's answers are checked. Which is false? */
  white.valid(
    "MA-45 the other player's lies are skipped",
    () => firstFalseAnswer(claimed('L1=hit'), 0, straightBoard()),
    undefined,
  );
  /** Bob answers hit at each of A1 to E1. Which answer is reported as false? */
  white.invalid(
    'MA-46 earlier shots are counted towards a kill',
    () => firstFalseAnswer(claimed('A1=hit B1=hit C1=hit D1=hit E1=hit'), 1, straightBoard()),
    'Bob answered "hit" at E1 (shot 5), but it was a kill.',
  );
});
