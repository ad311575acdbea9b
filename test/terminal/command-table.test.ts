import { expect, test } from '@jest/globals';
import { CommandTable } from '../../src/terminal/command-table.js';
import { Stop } from '../../src/terminal/errors.js';

const echo = (...words) => words;
const table = new CommandTable(
  [
    { name: 'go', example: '7', help: 'go there', claims: (line) => /\d/.test(line), run: echo },
    { name: 'greet', aliases: ['hi'], example: 'NAME', help: 'say hello', run: echo },
    { name: 'undo', example: '3', isOptional: true, help: 'go back', run: echo },
  ],
  'leave for good',
);

test.each([
  ['GREET  Ａda Ｂ', ['ada b', 'Ａda Ｂ']],
  ['ｈｉ Ada', ['ada', 'Ada']],
  ['undo', ['', '']],
  ['undo 2', ['2', '2']],
  ['X 9', ['X 9', 'X 9']],
])('the line "%s" gives its command the argument folded and as typed', (line, words) => {
  expect(table.run(line)).toEqual(words);
});

test.each([
  ['greet', 'Type it like this: greet NAME'],
  ['help me', 'Type it like this: help'],
  ['fly', '"fly" is not a command just now. Type help for the list.'],
])('the line "%s" is refused with what to type instead', (line, reason) => {
  expect(() => table.run(line)).toThrow(reason);
});

test('a command table lists how to type each command, and always has quit', () => {
  expect(table.run('?')).toEqual([
    '7 or go 7   go there',
    'greet NAME  say hello',
    'undo [3]    go back',
    'help        list these commands',
    'quit        leave for good',
  ]);
  expect(() => table.run('exit')).toThrow(Stop);
  expect([table.has('hi'), table.has('7')]).toEqual([true, false]);
});
