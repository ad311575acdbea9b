import { expect, test } from '@jest/globals';
import { arrange } from '../../scripts/uml/sheets/grid.js';
import { leadSheet } from '../../scripts/uml/sheets/lead.js';
import { readRelations } from '../../scripts/uml/source/relations.js';
import { modelOf } from './model.js';

const model = modelOf({
  '/src/shop.ts': `
    class Person {}
    class Till { ring(): void {} }
    class Shelf { neighbours: Shelf[] = [new Shelf()]; till = new Till() }
    class Clerk extends Person {
      shelf = new Shelf();
      serve(): void { this.shelf.till.ring(); }
      rest(): void {}
    }`,
});
const relations = readRelations(model);

const PLAN = {
  file: 'shop.svg',
  title: 'Shop',
  grid: ['turn Person .', 'Till Clerk Shelf'],
  shows: { Clerk: 'shelf serve', Till: 'ring', Shelf: 'till' },
  turn: {
    heading: 'A sale',
    calls: ['Clerk.serve', ['Till.ring']],
    captions: { 'Till.ring': 'takes the money.' },
  },
};

const textsOf = (changes) =>
  leadSheet({ ...PLAN, ...changes }, model, relations).match(/(?<=>)[^<]+(?=<\/text>)/g);

test('a main sheet shows the members that its plan picks, and marks that there are more', () => {
  const texts = textsOf({}).join('\n');
  expect(texts).toContain('Clerk\n+ shelf: Shelf\n+ serve()\n...\n');
  expect(texts).not.toMatch(/rest|neighbours/);
});

test('a main sheet numbers a call in its note and in its box, and draws its line', () => {
  const texts = textsOf({}).join('\n');
  expect(texts).toContain('A sale\n1\nTill.ring takes the money.');
  expect(texts).toContain('+ ring()\n1\n');
  expect(texts).toContain('«call»');
});

test.each([
  ['has no place for Person, a supertype of Clerk', { grid: ['turn Till Clerk Shelf'] }],
  ['needs exactly one type called Cat', { grid: [...PLAN.grid, 'Cat'] }],
  ['shows Till.open, which src/ does not have', { shows: { ...PLAN.shows, Till: 'ring open' } }],
  ['tells of Clerk.rest without showing it', { notes: { aside: ['Later', 'Clerk.rest'] } }],
  ['has no caption for Till.ring', { turn: { ...PLAN.turn, captions: {} } }],
  ['does not call Till.ring', { turn: { ...PLAN.turn, calls: ['Clerk.rest', ['Till.ring']] } }],
])('a main sheet is refused if it %s', (fault, changes) => {
  expect(() => textsOf(changes)).toThrow(fault);
});

test('a class is not drawn as made of its own neighbours', () => {
  const line = relations.find(({ role }) => role === 'neighbours');
  expect(line).toMatchObject({ kind: 'association', multiplicity: '0..*' });
});

test('a grid lines boxes up, and centres one over the cells that it spans', () => {
  const sizes = { wide: [500, 20], a: [100, 40], b: [100, 60], c: [30, 10], d: [50, 10] };
  const boxes = new Map(
    Object.entries(sizes).map(([name, [width, height]]) => [name, { width, height }]),
  );
  const { wide, a, b, c, d } = Object.fromEntries(arrange(['wide wide', 'a b', 'c+d .'], boxes));
  expect([wide[0], a[1], c[1]]).toEqual([250, b[1], d[1]]);
  expect((c[0] - 15 + d[0] + 25) / 2).toBe(a[0]);
  expect(d[0] - 25).toBeGreaterThan(c[0] + 15);
  expect(b[1] - 30).toBeGreaterThan(wide[1] + 10);
});
