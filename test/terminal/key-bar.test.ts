import { expect, test } from '@jest/globals';
import { hint, KeyBar } from '../../src/terminal/key-bar.js';
import { Theme } from '../../src/terminal/theme.js';

test('a spare hint is shown, and can be clicked, only while the line has room for it', () => {
  const hints = [{ ...hint('P', 'pencil'), isSpare: true }, hint('Q', 'quit')];
  const [roomy, crowded] = [20, 19].map((width) => new KeyBar(hints, new Theme(0, false), width));
  expect([roomy.draw(), roomy.keyAt(1)]).toEqual([' P pencil   Q quit', 'p']);
  expect([crowded.draw(), crowded.keyAt(1)]).toEqual(['      Q quit', undefined]);
});
