import { expect, test } from '@jest/globals';
import ts from 'typescript';
import { divide } from '../../scripts/uml/sheets/areas.js';
import { checkCalls } from '../../scripts/uml/source/calls.js';
import { readModel } from '../../scripts/uml/source/model.js';

const FILES = {
  '/lib.d.ts': `
    interface Array<T> { [index: number]: T; push(item: T): number }
    interface ReadonlyArray<T> { readonly [index: number]: T }
    declare class Error {}`,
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
    export function spareWheel(): Wheel { return new Wheel(); }`,
  '/src/cars/car.ts': `
    import { Driver, Fuel, spareWheel, Wheel, type Route, type Vehicle } from '../parts/parts';
    export abstract class Machine<T> {
      static readonly limit = 3;
      protected abstract start(key: T, ...tries: number[]): boolean;
      plan(route: Route): void {}
    }
    export class Car extends Machine<string> implements Vehicle {
      readonly #axle: [Wheel, Wheel] = [new Wheel(), new Wheel()];
      #spare: Wheel | undefined;
      #riders: Driver[] = [];
      private miles = 0;
      constructor(readonly fuel: Fuel, seats = 4) { super(); this.#spare = spareWheel(); }
      get speed(): number { return 0; }
      set speed(value: number) {}
      drive(miles: number): void { this.start('key'); this.#pump(miles); }
      board(rider: Driver, route?: Route): void { this.#riders.push(rider); }
      protected start(key: string) { return key === ''; }
      #pump(air: number): void { this.#axle[0].add(air); }
    }`,
};

const host = {
  getSourceFile: (name, version) => ts.createSourceFile(name, FILES[name], version),
  getDefaultLibFileName: () => '/lib.d.ts',
  getCurrentDirectory: () => '/',
  getCanonicalFileName: (name) => name,
  useCaseSensitiveFileNames: () => true,
  fileExists: (name) => name in FILES,
  readFile: (name) => FILES[name],
};
const options = { strict: true, types: [], module: ts.ModuleKind.Preserve };
const model = readModel(ts.createProgram(Object.keys(FILES), options, host), '/src');

const membersOf = (name) =>
  model.types
    .find((type) => type.name === name)
    .members.map((one) => one.lead + one.name + one.rest);
const relations = (...kinds) =>
  model.relations
    .filter(({ kind }) => kinds.includes(kind))
    .map((one) =>
      [one.from.name, one.kind, one.to.name, one.multiplicity ?? [], one.labels].flat().join(' '),
    );

test('the UML finds every class, interface and enum, exported or not', () => {
  expect(model.types.map(({ kind, title, isAbstract }) => [kind, title, isAbstract])).toEqual([
    ['class', 'Machine<T>', true],
    ['class', 'Car', false],
    ['enumeration', 'Fuel', false],
    ['interface', 'Vehicle', false],
    ['class', 'Wheel', false],
    ['class', 'Driver', false],
    ['class', 'Road', false],
    ['class', 'Breakdown', false],
  ]);
});

test('the UML shows each kind of member with its visibility, types and marks', () => {
  expect(membersOf('Machine')).toEqual([
    '+ limit: 3 = 3 {static, readOnly}',
    '# start(key: T, ...tries: number[]): boolean {abstract}',
    '+ plan(route: Route): void',
  ]);
  expect(membersOf('Car')).toEqual([
    '- axle: [Wheel, Wheel] {readOnly}',
    '- spare: Wheel | undefined',
    '- riders: Driver[]',
    '- miles: number = 0',
    '+ fuel: Fuel {readOnly}',
    '+ constructor(fuel: Fuel, seats: number = 4)',
    '+ «get» speed: number',
    '+ «set» speed(value: number)',
    '+ drive(miles: number): void',
    '+ board(rider: Driver, route?: Route): void',
    '# start(key: string): boolean',
    '- pump(air: number): void',
  ]);
  expect(membersOf('Vehicle')).toEqual([
    '+ name?: string {readOnly}',
    '+ drive(miles: number): void',
  ]);
  expect(membersOf('Fuel')).toEqual(["Coal = 'coal'", "Oil = 'oil'"]);
});

test('the UML spells out an alias of a constant list', () => {
  expect(model.aliases.map(({ meaning }) => meaning)).toEqual([
    "'low' | 'high'",
    'readonly Road[]',
  ]);
});

test('the UML tells inheritance from realisation', () => {
  expect(relations('inheritance', 'realisation')).toEqual([
    'Car inheritance Machine «bind» string',
    'Car realisation Vehicle',
    'Breakdown inheritance Error',
  ]);
});

test('the UML draws what a class makes as composition, and what it is given as association', () => {
  expect(relations('composition', 'association')).toEqual([
    'Car composition Wheel 2 axle',
    'Car composition Wheel 0..1 spare',
    'Car association Driver * riders',
    'Car association Fuel 1 fuel',
  ]);
});

test('the UML finds a dependency through an alias, and does not repeat it for a subclass', () => {
  expect(relations('dependency')).toEqual(['Machine dependency Road']);
});

test('the UML puts each type on one sheet, and refuses a folder that has none', () => {
  const cars = { name: 'cars', paths: ['cars/'] };
  const parts = { name: 'parts', paths: ['parts/'] };
  expect(divide(model, [cars, parts]).map(({ types }) => types.map(({ name }) => name))).toEqual([
    ['Machine', 'Car'],
    ['Fuel', 'Vehicle', 'Wheel', 'Driver', 'Road'],
    ['Breakdown'],
  ]);
  expect(() => divide(model, [cars])).toThrow('No sheet covers src/parts/parts.ts');
});

test('the sequence diagram refuses a call that the source does not make in that order', () => {
  const check = (...calls) =>
    checkCalls({ call: 'Car.drive', makes: calls.map((call) => ({ call })) }, model);
  expect(check('Car.start', 'Car.pump').map(({ message }) => message)).toEqual([
    'start(key)',
    'pump(air)',
  ]);
  expect(() => check('Car.fly')).toThrow('src/ has no Car.fly');
  expect(() => check('Car.board')).toThrow('Car.drive does not call Car.board');
  expect(() => check('Car.pump', 'Car.start')).toThrow('does not call Car.start at that point');
});
