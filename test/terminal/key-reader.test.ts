import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { KeyReader } from '../../src/terminal/key-reader.js';
import {
  LONE_ESCAPE_MS,
  LONGEST_PASTE,
  STALE_PASTE_MS,
  STALE_SEQUENCE_MS,
} from '../../src/terminal/sequence-splitter.js';
import { paste } from '../support/emulator.js';
import { ManualClock } from '../support/manual-clock.js';

const SEEDED = { seed: 1, numRuns: 200 };
const raw = (text) => Buffer.from(text, 'latin1');

function describeKey({ name, ctrl, meta, shift, at, pasted }) {
  const held = [ctrl && 'ctrl-', meta && 'alt-', shift && 'shift-'].filter(Boolean).join('');
  return held + name + (at ? ` ${at.x},${at.y}` : '') + (pasted === undefined ? '' : ` ${pasted}`);
}

/** The keys read from some input, in which a number is a silence. */
function keysFrom(...input) {
  const clock = new ManualClock();
  const keys = [];
  const reader = new KeyReader(
    clock,
    (key) => keys.push(describeKey(key)),
    () => keys.push('too long'),
  );
  for (const each of input) {
    if (typeof each === 'number') clock.advance(each);
    else reader.write(Buffer.from(each));
  }
  return keys;
}

const MEANINGFUL = [
  ['B', 'b'],
  ['Ｂ', 'b'],
  ['é', 'é'],
  ['🐌', '🐌'],
  [' ', 'space'],
  ['\r', 'return'],
  ['\r\n', 'return'],
  ['\x1bOM', 'return'],
  ['\t', 'tab'],
  ['\x1b[Z', 'shift-tab'],
  ['\x7f', 'backspace'],
  ['\b', 'backspace'],
  ['\x01', 'ctrl-a'],
  ['\x1b[C', 'right'],
  ['\x1bOA', 'up'],
  ['\x1b[1~', 'home'],
  ['\x1b[3~', 'delete'],
  ['\x1b[1;5D', 'ctrl-left'],
  ['\x1b[1;2B', 'shift-down'],
  ['\x1b[3;3~', 'alt-delete'],
  ['\x1b[<0;200;9M\x1b[<0;200;9m', 'click 199,8'],
  ['\x1b[<2;20;9M\x1b[<2;20;9m', 'right-click 19,8'],
  ['\x1b[<35;20;9M', 'hover 19,8'],
  ['\x1b[M 4)\x1b[M#4)', 'click 19,8'],
  [raw('\x1b[M \xc3\xa9\x1b[M#\xc3\xa9'), 'click 162,136'],
  [paste('yes\r'), 'paste yes'],
  [paste(' Zoë\r\n\x1b[31mq \x07'), 'paste Zoë q ?'],
];
const MEANINGLESS = [
  '\x1c',
  '\0',
  '\u202e',
  raw('\xff'),
  '\x1b[<0;20;9m',
  '\x1b[<64;20;9M',
  '\x1b[M#4)',
  '\x1b[M \0)',
  '\x1b[32;20;9M',
  '\x1b[I',
  '\x1b[15~',
  '\x1bOQ',
  '\x1b[[A',
  '\x1b[2$',
  '\x1b[24;80R',
  '\x1b[?62;22c',
  '\x1b[?2026;2$y',
  '\x1b[113;5u',
  '\x1b[2 q',
  '\x1b[201~',
  `\x1b[${'1;'.repeat(50)}q`,
];
const CONTROL_STRINGS = ['\x1b]11;rgb:0/0/0 q\x07', '\x1bP>|term 1.0 q\x1b\\', '\x1b_Gq\x1b\\'];
const ALT_KEYS = [['\x1bq'], ['\x1b\r'], ['\x1bй'], ['\x1bb', 'alt-b']];
const SLOW_SAFE = [...MEANINGFUL, ...MEANINGLESS.map((input) => [input])];
const SAMPLES = [...SLOW_SAFE, ...CONTROL_STRINGS.map((input) => [input]), ...ALT_KEYS];

function bytewise(bytes, gap) {
  return [...bytes].flatMap((byte) => [[byte], gap]);
}

test('each known key is read, and each other sequence dropped, wherever it is split', () => {
  for (const [input, ...keys] of SAMPLES) {
    const bytes = Buffer.from(input);
    for (let at = 1; at <= bytes.length; at++) {
      const read = keysFrom(bytes.subarray(0, at), bytes.subarray(at), 'x');
      expect([input, at, read]).toEqual([input, at, [...keys, 'x']]);
    }
  }
});

test.each([
  [0, SAMPLES],
  [100, SLOW_SAFE],
])('any run of sequences reads the same with %i ms between its bytes', (gap, samples) => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...samples)), (run) => {
      const bytes = Buffer.concat(run.map(([input]) => Buffer.from(input)));
      const keys = run.flatMap(([, ...each]) => each);
      expect([keysFrom(bytes), keysFrom(...bytewise(bytes, gap))]).toEqual([keys, keys]);
    }),
    SEEDED,
  );
});

test('arbitrary bytes read the same whole as one at a time', () => {
  const byte = fc.constantFrom(...raw('\x1b\x1b\x1b[[OM<;012~$]P\\\x07\rq \xc3\xa9\xe2\xf0'));
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 40, size: 'max' }), (bytes) => {
      expect(keysFrom(...bytewise(bytes, 0))).toEqual(keysFrom(bytes));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test('whatever is pasted arrives as one printable paste', () => {
  const piece = fc.constantFrom('q', ' ', '\r', '\x03', '\x1b', '\x1b[A', '\x1b[200~', 'é');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      expect(keysFrom(paste(pieces.join('')))).toEqual([expect.stringMatching(/^paste \P{Cc}*$/u)]);
    }),
    SEEDED,
  );
});

test('Esc is a key once nothing has followed it', () => {
  expect(keysFrom('\x1b', LONE_ESCAPE_MS - 1)).toEqual([]);
  expect(keysFrom('\x1b', LONE_ESCAPE_MS, 'o', '\x1b', LONE_ESCAPE_MS)).toEqual([
    'escape',
    'o',
    'escape',
  ]);
  expect(keysFrom('\x1b', 60, 'q')).toEqual(['escape', 'q']);
});

test('Esc followed at once by a mouse report is Esc and the report', () => {
  expect(keysFrom('\x1b\x1b[<35;20;9M')).toEqual(['escape', 'hover 19,8']);
});

test('the late tail of an arrow is not typed', () => {
  expect(keysFrom('\x1b', 400, '[', 400, 'C')).toEqual(['escape', 'right']);
});

test('a sequence or a paste that never ends does not swallow later keys', () => {
  expect(keysFrom('\x1b[1;', STALE_SEQUENCE_MS, 'q')).toEqual(['q']);
  expect(keysFrom('\x1b]11;\x03')).toEqual(['ctrl-c']);
  expect(keysFrom('\x1b[200~ab', STALE_PASTE_MS - 1, 'q', STALE_PASTE_MS, 'x')).toEqual(['x']);
  expect(keysFrom('\x1b[200~ab', '\x03')).toEqual(['ctrl-c']);
});

test('a paste one byte over the limit is refused whole', () => {
  const longest = 'q'.repeat(LONGEST_PASTE);
  expect(keysFrom(paste(longest), paste(`${longest}q`), 'x')).toEqual([
    `paste ${longest}`,
    'too long',
    'x',
  ]);
});
