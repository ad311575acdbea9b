import { describe } from '@jest/globals';
import { NameError } from '../../../src/core/battleslugs/errors.js';
import {
  checkName,
  defaultName,
  nameKey,
  parseName,
  requireDifferentNames,
} from '../../../src/core/battleslugs/player-names.js';
import { forBothSeats, opponentOf } from '../../../src/core/battleslugs/seats.js';
import { black, white } from '../../support/cases.js';

describe('opponentOf', () => {
  black.valid('NA-1 player one', () => opponentOf(0), 1);
  white.valid('NA-2 the other branch', () => opponentOf(1), 0);
});

describe('forBothSeats', () => {
  /** Ten is added to the number of each seat. */
  black.valid(
    'NA-3 a value for each of two players',
    () => forBothSeats((seat) => seat + 10),
    [10, 11],
    'B1',
  );
});

describe('checkName', () => {
  black.valid('NA-4 any script', () => checkName('漢字🐌'), '漢字🐌');
  black.valid('NA-5 spaces are tidied', () => checkName('  Ann \t Lee\r'), 'Ann Lee');
  black.valid('NA-6 boundary: one character', () => checkName('7'), '7');
  black.valid('NA-7 boundary: 24 characters', () => checkName('x'.repeat(24)).length, 24);
  black.valid(
    'NA-8 an old save may hold what is now refused',
    () => checkName('Ann wins!'),
    'Ann wins!',
  );
  black.invalid(
    'NA-9 boundary: 25 characters',
    () => checkName('x'.repeat(25)),
    new NameError('A name can have at most 24 characters.'),
  );
  black.invalid(
    'NA-10 boundary: only spaces',
    () => checkName('  '),
    new NameError('A name cannot be empty.'),
  );
  black.invalid(
    'NA-11 an escape sequence',
    () => checkName('\x1b[31mAnn'),
    new NameError('A name cannot hold control characters.'),
  );
  white.valid('NA-12 an accent is joined to its letter', () => checkName('Zoe\u0308'), 'Zoë');
  white.valid(
    'NA-13 length is in characters, not UTF-16 units',
    () => checkName('🐌'.repeat(24)).length,
    48,
  );
  white.valid('NA-14 punctuation counts as visible', () => checkName('?'), '?');
  white.invalid(
    'NA-15 a letter that is drawn as nothing',
    () => checkName('\u3164'),
    new NameError('A name cannot be empty.'),
  );
});

describe('parseName', () => {
  black.valid('NA-16 an ordinary name', () => parseName(' Ann '), 'Ann');
  black.valid('NA-17 an invisible character is dropped', () => parseName('A\u200bnn'), 'Ann');
  black.valid('NA-18 a joined emoji is kept whole', () => parseName('👩\u200d🚀'), '👩\u200d🚀');
  black.invalid(
    'NA-19 it reads like a shot',
    () => parseName('Bo fires at A1'),
    new NameError('A name cannot read like a shot or a result.'),
  );
  black.invalid(
    'NA-20 it reads like a win',
    () => parseName('Bo wins!'),
    new NameError('A name cannot read like a shot or a result.'),
  );
  black.invalid(
    'NA-21 it reads like a score',
    () => parseName('Bo: 25 shots'),
    new NameError('A name cannot read like a shot or a result.'),
  );
  white.valid('NA-22 a variation selector is kept', () => parseName('葛\u{e0100}'), '葛\u{e0100}');
  white.valid("NA-23 a flag's tag is kept", () => parseName('🏴\u{e0067}'), '🏴\u{e0067}');
  white.valid('NA-24 blank Braille becomes a space', () => parseName('Ann\u2800Lee'), 'Ann Lee');
  white.invalid(
    'NA-25 a change of direction is refused, not dropped',
    () => parseName('Ann\u202e'),
    new NameError('A name cannot hold control characters.'),
  );
  white.invalid(
    'NA-26 a win written in full-width capitals',
    () => parseName('Bo ＷＩＮＳ!'),
    new NameError('A name cannot read like a shot or a result.'),
  );
});

describe('nameKey', () => {
  black.valid('NA-27 letter case', () => nameKey('ZoË'), 'zoë');
  black.valid('NA-28 full-width letters', () => nameKey('Ａｎｎ'), 'ann');
  black.valid('NA-29 an invisible character', () => nameKey('A\u200dnn'), 'ann');
  white.valid(
    'NA-30 blank Braille counts as a space',
    () => nameKey('\u2800Ann\u2800\u2800Lee'),
    'ann lee',
  );
});

describe('requireDifferentNames', () => {
  black.valid('NA-31 different names', () => requireDifferentNames('Ann', 'Anne'), undefined);
  black.invalid(
    'NA-32 names that look alike',
    () => requireDifferentNames('Ann', 'Ａnn'),
    new NameError('Both players are called "Ann": they need different names.'),
  );
  white.valid(
    "NA-33 the caller's own key",
    () => requireDifferentNames('Ann', 'ann', String),
    undefined,
  );
});

describe('defaultName', () => {
  black.valid('NA-34 each seat is counted from one', () => [0, 1].map(defaultName), [
    'Player 1',
    'Player 2',
  ]);
});
