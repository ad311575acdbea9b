import { expect, test } from '@jest/globals';
import { clip, fit, widthOf } from '../../src/terminal/layout.js';
import { Rig } from './rig.js';

test.each([
  ['सीता', 4],
  ['கமலா', 4],
  ['हिंदी', 4],
  ['น้ำ', 2],
  ['Zoe\u0308', 3],
  ['علی\u200cرضا', 6],
  ['名前', 4],
  ['한'.normalize('NFD'), 2],
  ['👩‍🚀', 2],
  ['\x1b[38;2;1;2;3m▀✓\x1b[39m', 2],
])('the text %j is %i columns wide', (text, width) => {
  expect(widthOf(text)).toBe(width);
});

test.each([
  ['सीतासीता', 6, 'सीता…'],
  ['e\u0308e\u0308e\u0308e\u0308', 3, 'e\u0308e\u0308…'],
  ['👩‍🚀👩‍🚀👩‍🚀', 4, '👩‍🚀…'],
  ['\x1b[1mabcd\x1b[22m', 3, '\x1b[1mab…\x1b[0m'],
])('cutting %j to %i columns leaves its letters whole', (text, width, kept) => {
  expect(clip(text, width)).toBe(kept);
});

test('a name that ends in a spacing mark keeps it on screen', async () => {
  const rig = new Rig();
  rig.newTerminal().paint([`${fit('सीता', 5)}|கமலா|`]);
  expect(await rig.type()).toContain('सीता |கமலா|');
});
