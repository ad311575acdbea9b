import { expect, test } from '@jest/globals';
import { KeyTable, OTHER_KEYS, QUIT } from '../../src/terminal/key-table.js';
import { Theme } from '../../src/terminal/theme.js';

const STAGE = { width: 80, height: 24 };

function tableOf(...rows) {
  const log = [];
  const bindings = rows.map((row) => ({ ...row, run: ({ name }) => log.push(row.label + name) }));
  const help = { label: '?', bar: 'help' };
  return { log, table: new KeyTable([...bindings, help, QUIT], new Theme(0, false)) };
}

test('a key goes to the first binding that names it and is on, or else to the catch-all', () => {
  const { log, table } = tableOf(
    { label: '*', keys: [OTHER_KEYS] },
    { label: 'T', isOff: true },
    { label: 'Enter' },
    { label: '←→', keys: ['left', 'right', 'return'] },
  );
  for (const name of ['t', 'return', 'right', 'paste']) table.press({ name }, STAGE);
  expect(log).toEqual(['*t', 'Enterreturn', '←→right']);
});

test('the key bar and the help page each list the keys that have words for them', () => {
  const { table } = tableOf(
    { label: 'Enter', bar: 'fire', isButton: true },
    { label: 'T', bar: 'tip', help: 'ask for a tip', isOff: true },
    { label: 'Tab', help: 'look' },
  );
  expect(table.drawBar(40)).toBe('    [ Enter fire ]   ? help   Q quit');
  expect(table.drawHelp()).toEqual(['T    ask for a tip', 'Tab  look']);
});

test('a crowded key bar closes up, then drops its later keys, but keeps help and quit', () => {
  const { table } = tableOf({ label: 'R', bar: 'turn' }, { label: 'U', bar: 'undo' });
  expect([30, 29, 21].map((width) => table.drawBar(width).trim())).toEqual([
    'R turn  U undo  ? help  Q quit',
    'R turn   ? help   Q quit',
    '? help   Q quit',
  ]);
});

test('a crowded key bar keeps Esc', () => {
  const { table } = tableOf({ label: 'R', bar: 'turn' }, { label: 'Esc', bar: 'back' });
  expect(table.drawBar(26)).toBe('Esc back   ? help   Q quit');
});

test('a click on an item of the key bar presses its first key, and one beside it does not', () => {
  const { log, table } = tableOf({ label: '←→', keys: ['right', 'left'], bar: 'step' });
  const start = table.drawBar(STAGE.width).indexOf('←→ step');
  for (const x of [start - 1, start, start + 6, start + 7])
    table.press({ name: 'click', at: { x, y: 23 } }, STAGE);
  expect(log).toEqual(['←→right', '←→right']);
});
