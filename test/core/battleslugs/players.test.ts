import { describe } from '@jest/globals';
import { NameError } from '../../../src/core/battleslugs/errors.js';
import {
  checkName,
  nameKey,
  parseName,
  requireDifferentNames,
} from '../../../src/core/battleslugs/player-names.js';
import { forBothSeats, opponentOf } from '../../../src/core/battleslugs/seats.js';
import { cases } from '../../support/cases.js';

const { black, white } = cases('NA');

describe('opponentOf', () => {
  black.valid('player one', () => opponentOf(0), 1);
  white.valid('the other branch', () => opponentOf(1), 0);
});

describe('forBothSeats', () => {
  black.valid(
    'a value for each of two players',
    () => forBothSeats((seat) => seat + 10),
    [10, 11],
    'B1',
  );
});

describe('checkName', () => {
  black.valid('any script', () => checkName('漢字🐌'), '漢字🐌');
  black.valid('spaces are tidied', () => checkName('  Ann \t Lee\r'), 'Ann Lee');
  black.valid('boundary: one character', () => checkName('7'), '7');
  black.valid('boundary: 24 characters', () => checkName('x'.repeat(24)).length, 24);
  black.valid(
    'an old save may hold what is now refused',
    () => checkName('Ann wins!'),
    'Ann wins!',
  );
  black.invalid(
    'boundary: 25 characters',
    () => checkName('x'.repeat(25)),
    new NameError('A name can have at most 24 characters.'),
  );
  black.invalid(
    'boundary: only spaces',
    () => checkName('  '),
    new NameError('A name cannot be empty.'),
  );
  black.invalid(
    'an escape sequence',
    () => checkName('\x1b[31mAnn'),
    new NameError('A name cannot hold control characters.'),
  );
  white.valid('an accent is joined to its letter', () => checkName('Zoe\u0308'), 'Zoë');
  white.valid(
    'length is in characters, not UTF-16 units',
    () => checkName('🐌'.repeat(24)).length,
    48,
  );
  white.valid('punctuation counts as visible', () => checkName('?'), '?');
  white.invalid(
    'a letter that is drawn as nothing',
    () => checkName('\u3164'),
    new NameError('A name cannot be empty.'),
  );
});

describe('parseName', () => {
  black.valid('an ordinary name', () => parseName(' Ann '), 'Ann');
  black.valid('an invisible character is dropped', () => parseName('A\u200bnn'), 'Ann');
  black.valid('a joined emoji is kept whole', () => parseName('👩\u200d🚀'), '👩\u200d🚀');
  black.invalid(
    'it reads like a shot',
    () => parseName('Bo fires at A1'),
    new NameError('A name cannot read like a shot or a result.'),
  );
  black.invalid(
    'it reads like a win',
    () => parseName('Bo wins!'),
    new NameError('A name cannot read like a shot or a result.'),
  );
  black.invalid(
    'it reads like a score',
    () => parseName('Bo: 25 shots'),
    new NameError('A name cannot read like a shot or a result.'),
  );
  white.valid('a variation selector is spared', () => parseName('葛\u{e0100}'), '葛\u{e0100}');
  white.valid("a flag's tag is spared", () => parseName('🏴\u{e0067}'), '🏴\u{e0067}');
  white.valid('blank Braille becomes a space', () => parseName('Ann\u2800Lee'), 'Ann Lee');
  white.invalid(
    'a change of direction is refused, not dropped',
    () => parseName('Ann\u202e'),
    new NameError('A name cannot hold control characters.'),
  );
  white.invalid(
    'the pattern is tried on the key',
    () => parseName('Bo ＷＩＮＳ!'),
    new NameError('A name cannot read like a shot or a result.'),
  );
});

describe('nameKey', () => {
  black.valid('letter case', () => nameKey('ZoË'), 'zoë');
  black.valid('full-width letters', () => nameKey('Ａｎｎ'), 'ann');
  black.valid('an invisible character', () => nameKey('A\u200dnn'), 'ann');
  white.valid(
    'blank Braille is spaced, and then tidied',
    () => nameKey('\u2800Ann\u2800\u2800Lee'),
    'ann lee',
  );
});

describe('requireDifferentNames', () => {
  black.valid('different names', () => requireDifferentNames('Ann', 'Anne'), undefined);
  black.invalid(
    'names that look alike',
    () => requireDifferentNames('Ann', 'Ａnn'),
    new NameError('Both players are called "Ann": they need different names.'),
  );
  white.valid("the caller's own key", () => requireDifferentNames('Ann', 'ann', String), undefined);
});
