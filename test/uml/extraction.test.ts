import { expect, test } from '@jest/globals';
import { classSheet, divide, folderOf } from '../../scripts/uml/sheets/classes.js';
import { checkCalls } from '../../scripts/uml/source/calls.js';
import { readRelations, withoutImplied } from '../../scripts/uml/source/relations.js';
import { modelOf } from './model.js';

const FILES = {
  '/src/parts/parts.ts': `
    export enum Fuel { Coal = 'coal', Oil = 'oil' }
    export interface Vehicle { readonly name?: string; drive(miles: number): void }
    export class Wheel { add(air: number): void {} }
    export class Driver {}
    export class Road {}
    class Breakdown extends Error {}
    const GEARS = ['low', 'high'] as const;
    export type Gear = (typeof GEARS)[number];
    export type Route = readonly Road[];
    export type Trip = { readonly miles: number; via?: Road };
    export function spareWheel(): Wheel { return new Wheel(); }`,
  '/src/cars/car.ts': `
    import { Driver, Fuel, spareWheel, Wheel, type Route, type Vehicle } from '../parts/parts';
    const TANK = 40;
    const PRESSURE = 32;
    export abstract class Machine<T> {
      static readonly limit = 3;
      protected abstract start(key: T, ...tries: number[]): boolean;
      plan(route: Route): void {}
    }
    export class Car extends Machine<string> implements Vehicle {
      readonly #axle: [Wheel, Wheel] = [new Wheel(), new Wheel()];
      #spare: Wheel | undefined;
      /** @multiplicity 0..4 */
      #riders: Driver[] = [];
      #fans: Driver[] = [];
      #litres = TANK;
      constructor(readonly fuel: Fuel, seats = 4) { super(); this.#spare = spareWheel(); }
      get speed(): number { return 0; }
      get litres(): number { return this.#litres; }
      drive(miles: number): void { this.start('key'); this.#pump(miles); }
      board(rider: Driver, route?: Route): void { this.#riders.push(rider); }
      protected start(key: string): boolean { return key === ''; }
      #pump(air: number): void { this.#axle[0].add(air * PRESSURE); }
    }`,
};

const model = modelOf(FILES);

const membersOf = (name) => model.types.find((type) => type.name === name).members;
const linesOf = (name) => membersOf(name).map(({ text }) => text);
const relations = (...kinds) =>
  readRelations(model)
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ from, kind, to, multiplicity = '' }) =>
      `${from.name} ${kind} ${to.name ?? to} ${multiplicity}`.trim(),
    );

test('the UML finds every class, interface and enum, exported or not', () => {
  expect(model.types.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'class Machine',
    'class Car',
    'enumeration Fuel',
    'interface Vehicle',
    'class Wheel',
    'class Driver',
    'class Road',
    'class Breakdown',
  ]);
});

test('the UML shows each kind of member with its visibility, type and fixed value', () => {
  expect(membersOf('Machine')).toMatchObject([
    { text: '+ limit: Number = 3 {readOnly}', isStatic: true, isAttribute: true },
    { text: '# start(key: T, tries: Number [*]): Boolean', isAbstract: true },
    { text: '+ plan(route: Route)', isStatic: false, isAbstract: false, isAttribute: false },
  ]);
  expect(linesOf('Car')).toEqual([
    '− axle: Wheel [2]',
    '− spare: Wheel [0..1]',
    '− riders: Driver [0..4]',
    '− fans: Driver [*]',
    '− litres: Number = 40 {get}',
    '+ fuel: Fuel {readOnly}',
    '+ «create» Car(fuel: Fuel, seats: Number = 4)',
    '+ /speed: Number {readOnly}',
    '+ drive(miles: Number)',
    '+ board(rider: Driver, route: Route [0..1])',
    '# start(key: String): Boolean',
    '− pump(air: Number)',
  ]);
  expect(linesOf('Vehicle')).toEqual([
    '+ name: String [0..1] {readOnly}',
    '+ drive(miles: Number)',
  ]);
  expect(linesOf('Fuel')).toEqual(['Coal', 'Oil']);
});

test('the UML does not pass off a constant of the file as a member', () => {
  expect(model.types.find(({ name }) => name === 'Car').constants).toEqual(['PRESSURE = 32']);
  const svg = classSheet(divide(model)[0], readRelations(model));
  expect(svg).toMatch(/«module constants»<\/text>\n<text(?![^>]*underline)[^>]*>PRESSURE = 32</);
});

test('the UML draws an alias as an enumeration or a data type', () => {
  expect(model.files.flatMap(({ aliases }) => aliases)).toMatchObject([
    { name: 'Gear', kind: 'enumeration', lines: ['low', 'high'] },
    { name: 'Route', kind: 'dataType', lines: ['{is Road [*]}'] },
    { name: 'Trip', kind: 'dataType', lines: ['+ miles: Number {readOnly}', '+ via: Road [0..1]'] },
  ]);
});

test('the UML tells inheritance from realisation', () => {
  expect(relations('inheritance', 'realisation')).toEqual([
    'Car inheritance Machine',
    'Car realisation Vehicle',
    'Breakdown inheritance Error',
  ]);
});

test('the UML tells what a class makes from what it is given, and counts each', () => {
  expect(relations('composition', 'aggregation', 'association')).toEqual([
    'Car composition Wheel 2',
    'Car composition Wheel 0..1',
    'Car aggregation Driver 0..4',
    'Car aggregation Driver 0..*',
    'Car association Fuel 1',
  ]);
});

test('the UML finds a dependency through an alias', () => {
  expect(relations('dependency')).toContain('Machine dependency Road');
});

test('the UML leaves out a line that a longer route implies', () => {
  const edges = (...pairs) => pairs.map(([from, to]) => ({ from, to }));
  expect(withoutImplied(edges('ac', 'aa', 'cd'), edges('ab', 'bc'))).toEqual(
    edges('ab', 'bc', 'cd'),
  );
});

test('the UML has a sheet for each folder, and one for the errors', () => {
  expect(divide(model).map(({ file, types }) => [file, ...types.map(({ name }) => name)])).toEqual([
    ['src-cars.svg', 'Machine', 'Car'],
    ['src-parts.svg', 'Fuel', 'Vehicle', 'Wheel', 'Driver', 'Road'],
    ['errors.svg', 'Breakdown'],
  ]);
  const paths = ['a.ts', 'core/a.ts', 'core/trekwars/a.ts', 'cli/menu/a.ts'];
  expect(paths.map(folderOf)).toEqual(['src', 'src/core', 'src/core/trekwars', 'src/cli']);
});

test('a sheet shows its own types in full, and only the names of others', () => {
  const svg = classSheet(divide(model)[0], readRelations(model));
  for (const words of ['>Machine<', '>T<', 'pump(air: Number)', '>0..4<', '>Wheel<'])
    expect(svg).toContain(words);
  expect(svg).not.toContain('add(air');
});

test('several fields of one type share a line, named after the first', () => {
  const svg = classSheet(divide(model)[0], readRelations(model));
  expect(svg.match(/(?<=>)(axle|spare|riders|fans|fuel)(?=<)/g)).toEqual([
    'axle',
    'riders',
    'fuel',
  ]);
});

test('the sequence diagram refuses a call that the source does not make in that order', () => {
  const check = (...calls) => checkCalls(['Car.drive', ...calls.map((call) => [call])], model);
  expect(check('Car.start', 'Car.pump').map(({ text }) => text)).toEqual([
    'start(key)',
    'pump(air)',
  ]);
  expect(() => check('Car.fly')).toThrow('src/ has no Car.fly');
  expect(() => check('Car.board')).toThrow('Car.drive does not call Car.board');
  expect(() => check('Car.pump', 'Car.start')).toThrow('does not call Car.start at that point');
});
