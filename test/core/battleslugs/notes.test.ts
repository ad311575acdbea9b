/**
 * Notes are a player's marks on squares, and pins of numbered shapes. “The long notes” are shape 1
 * pinned on A1 to E1, B7 marked empty, and then L12 marked and rubbed out by turns.
 */
import { describe } from '@jest/globals';
import { OutOfOrderError, SquareError } from '../../../src/core/battleslugs/errors.js';
import { Notes } from '../../../src/core/battleslugs/notes.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { sq } from '../../support/boards.js';
import { after, black, white } from '../../support/cases.js';

const ROW_1 = 'A1 B1 C1 D1 E1';
const ROW_2 = 'A2 B2 C2 D2 E2';

const notesOf = (...edits) => new Notes(12, edits, () => undefined);
const mark = (names, belief) => (notes) => notes.mark(names.split(' ').map(sq), belief);
const pin = (index, squares) => (notes) => notes.pin(index, squares && Slug.parse(squares, 12));
const wipe = (notes) => notes.wipe();
const undo = (notes) => notes.undo();

/** Each mark, and then each pin, after some actions. */
function shown(notes, ...actions) {
  const { marks, pins } = after(notes, ...actions);
  return [...marks, ...pins].map((entry) => entry.join(' '));
}

/** Notes with a pin and a mark, and then this many more edits of one other square. */
function edited(count) {
  const toggles = Array.from({ length: count }, (_edit, at) =>
    mark('L12', at % 2 ? undefined : 'slug'),
  );
  return after(notesOf(`pin 1 ${ROW_1}`, 'empty B7'), ...toggles);
}

describe('new Notes', () => {
  /** Notes are opened with no saved edit. */
  black.valid('NO-1 boundary: no edits', () => notesOf(), { isBlank: true, edits: [] });
  /**
   * The saved edits mark A9, wipe all, mark B3 and C4, clear B3, and pin shape 2 on A1 to E1. What
   * shows?
   */
  black.valid(
    'NO-2 saved edits are applied in order',
    () => shown(notesOf('slug A9', 'wipe', 'slug B3 C4', 'clear B3', `pin 2 ${ROW_1}`)),
    ['C4 slug', `2 ${ROW_1}`],
  );
  /** A saved edit marks M1. */
  black.invalid(
    'NO-3 an edit of a square that is off the board',
    () => notesOf('slug M1'),
    new SquareError('There is no column "M": columns run from A to L.'),
  );
  /**
   * Notes are opened with one saved edit, and the player marks, wipes and undoes. How often is the
   * listener called?
   */
  white.valid(
    'NO-4 the listener hears each edit and undo, but not the saved edits',
    () => {
      let calls = 0;
      after(new Notes(12, ['slug A1'], () => (calls += 1)), mark('B1', 'slug'), wipe, undo);
      return calls;
    },
    3,
  );
});

describe('Notes.mark', () => {
  /** B3 and C4 are marked as slug together. */
  black.valid('NO-5 several squares are one edit', () => after(notesOf(), mark('B3 C4', 'slug')), {
    edits: ['slug B3 C4'],
    isBlank: false,
  });
  /** B3 is marked as slug, and then as empty. What shows? */
  black.valid(
    'NO-6 a new belief replaces the old',
    () => shown(notesOf('slug B3'), mark('B3', 'empty')),
    ['B3 empty'],
  );
  /** B3 is marked as slug, and then rubbed out. */
  black.valid(
    'NO-7 no belief rubs the mark out',
    () => after(notesOf('slug B3'), mark('B3', undefined)),
    { edits: ['slug B3', 'clear B3'], isBlank: true },
  );
  /** The long notes have 582 edits of L12. How many edits are kept? */
  white.valid(
    'NO-8 boundary: edits of 12,000 bytes are all kept',
    () => edited(582).edits.length,
    584,
  );
  /** The long notes have 583 edits of L12. How many edits are kept, and what shows? */
  white.valid(
    'NO-9 boundary: the next edit merges the older half',
    () => [edited(583).edits.length, ...shown(edited(583))],
    [295, 'B7 empty', 'L12 slug', `1 ${ROW_1}`],
  );
  /**
   * All 144 squares are marked, 40 times over. Do the edits that are kept take under 12,000 bytes?
   */
  white.valid(
    'NO-20 the bound is on size, so fewer edits of the whole board are kept',
    () =>
      after(notesOf(), ...Array(40).fill(mark(Square.all(12).join(' '), 'empty'))).edits.join()
        .length < 12_000,
    true,
  );
});

describe('Notes.pin', () => {
  /** Shape 0 is pinned on A1 to E1. */
  black.valid('NO-10 a shape', () => after(notesOf(), pin(0, ROW_1)), {
    edits: [`pin 0 ${ROW_1}`],
    isBlank: false,
  });
  /** Shape 0 is pinned in row 1, and then in row 2. What shows? */
  black.valid(
    'NO-11 pinning a shape again moves it',
    () => shown(notesOf(), pin(0, ROW_1), pin(0, ROW_2)),
    [`0 ${ROW_2}`],
  );
  /** Shape 0 is pinned in row 1 and shape 1 in row 2. Shape 0 is unpinned. What shows? */
  white.valid(
    'NO-12 the branch for no slug rubs out only that pin',
    () => shown(notesOf(), pin(0, ROW_1), pin(1, ROW_2), pin(0, undefined)),
    [`1 ${ROW_2}`],
  );
});

describe('Notes.wipe', () => {
  /** Notes with a pin and two marks are wiped. What shows? */
  black.valid('NO-13 marks and pins all go', () => shown(edited(1), wipe), []);
});

describe('Notes.undo', () => {
  /** B3 is marked as slug and then as empty, and the player undoes. What shows? */
  black.valid('NO-14 a mark', () => shown(notesOf('slug B3', 'empty B3'), undo), ['B3 slug']);
  /** Notes with shape 1 pinned and B7 marked are wiped, and the player undoes. What shows? */
  black.valid('NO-15 a wipe', () => shown(edited(0), wipe, undo), ['B7 empty', `1 ${ROW_1}`]);
  /** B3 is marked, and the player undoes. */
  black.valid('NO-16 boundary: the only edit', () => after(notesOf('slug B3'), undo), {
    edits: [],
    isBlank: true,
  });
  /** The player undoes with blank notes. */
  white.invalid(
    'NO-17 boundary: the guard, when no edit is left',
    () => notesOf().undo(),
    new OutOfOrderError('There is no mark or pin to undo.'),
  );
});

describe('Notes.pins, Notes.wipe', () => {
  /** Shape 2 is pinned on A1 to E1. Where is shape 2's pin? */
  black.valid(
    'NO-18 a pin is found by its shape',
    () => String(notesOf(`pin 2 ${ROW_1}`).pins.get(2)),
    ROW_1,
  );
  /** The long notes have 582 edits of L12. The player wipes and undoes. What shows? */
  white.valid(
    'NO-19 boundary: rubbing out with the edit that merges the older ones can be undone',
    () => shown(edited(582), wipe, undo),
    ['B7 empty', `1 ${ROW_1}`],
  );
});
