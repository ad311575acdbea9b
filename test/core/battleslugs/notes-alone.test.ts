import { expect, test } from '@jest/globals';
import { Notes } from '../../../src/core/battleslugs/notes.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';

test('notes need no listener, and are not blank with one mark and one pin', () => {
  const notes = new Notes(8, []);
  notes.mark([Square.parse('H8', 8)], 'slug');
  notes.pin(0, Slug.parse('A1 A2 A3 A4 A5', 8));
  notes.wipe();
  notes.undo();
  expect([notes.isBlank, notes.edits.length]).toEqual([false, 2]);
});

test('nothing may come before a square that starts with its number', () => {
  expect(() => Square.parse('?7B', 12)).toThrow('not a square');
});
