import { expect, test } from '@jest/globals';
import { modelOf } from './model.js';

const NAMES = `
  class Peg { x = 0; y = 0 }
  type Pair<T> = readonly [T, T];
  type OrQuit<T> = T | 'quit';
  const SIZES = { 12: 'large', 8: 'small' } as const;
  declare const inspect: unique symbol;`;

const CASES = [
  ['pegs: [Peg?, Peg?] = []', '+ pegs: Peg [0..2]'],
  ['readonly #pegs: Pair<Peg>', '− pegs: Peg [2] {readOnly}'],
  ['readonly pegs: readonly Peg[]', '+ pegs: Peg [*] {readOnly}'],
  ['readonly pegs: Peg[]', '+ pegs: Peg [*]'],
  ['readonly pegs: Set<Peg>', '+ pegs: Peg [*] {unique}'],
  ['pegs?: Pair<readonly Peg[]>', '+ pegs: Sequence<Peg> [0..2]'],
  ['pegs: ReadonlyMap<string, Peg | undefined>', '+ pegs: Map<String, Optional<Peg>>'],
  ['/** @multiplicity 3 */ pegs: ReadonlyMap<string, Peg>', '+ pegs: Map<String, Peg> {size 3}'],
  [
    'last: { peg: Peg; turn?: number } | null',
    '+ last: Tuple(peg: Peg, turn: Number [0..1]) [0..1]',
  ],
  ['ends: [first: Peg, count: number]', '+ ends: Tuple(first: Peg, count: Number)'],
  ['fits?: (peg: Peg) => boolean', '+ fits: Function(peg: Peg, return: Boolean) [0..1]'],
  ['size: keyof typeof SIZES', '+ size: 8 or 12'],
  ['step: -1 | 1', '+ step: -1 or 1'],
  ["column: Pick<Peg, 'x'>", '+ column: Peg {only (x)}'],
  ["name = 'box'", '+ name: String = "box"'],
  ['put({ x }: Peg): this', '+ put(peg: Peg): Box'],
  ['pick(): Promise<OrQuit<Peg>>', '+ pick(): Peg or "quit" {async}'],
  ['shut(): Promise<void>', '+ shut() {async}'],
  ['first<T>(items: T[]): T | undefined', '+ first<T>(items: T [*]): T [0..1]'],
  ['[inspect](): string', undefined],
];

const model = modelOf({
  '/src/names.ts': NAMES,
  ...Object.fromEntries(
    CASES.map(([source], at) => [`/src/${at}.ts`, `export class Box {\n${source} }`]),
  ),
});

test.each(CASES.map((one, at) => [...one, at]))('the UML writes %s as %s', (_source, line, at) => {
  const { members } = model.types.find(({ path }) => path === `${at}.ts`);
  expect(members.map(({ text }) => text)).toEqual(line ? [line] : []);
});
