import { basename } from 'node:path';
import * as v from 'valibot';
import example from './scenario-example.json' with { type: 'json' };
import { printable, quote } from '../core/text.js';
import { Alignment } from '../core/trekwars/alignment.js';
import { Battleship } from '../core/trekwars/battleship.js';
import { Corvette } from '../core/trekwars/corvette.js';
import { Cruiser } from '../core/trekwars/cruiser.js';
import { Repair } from '../core/trekwars/repair.js';
import type { Deployment, Scenario, ShipType } from '../core/trekwars/scenario.js';
import { FileError, readJsonFile } from '../json-file.js';

export const SCENARIO_LIMITS = {
  bytes: 1024 * 1024,
  ships: 2000,
  rounds: 1000,
  /** Ships times rounds, which is what the log's length follows. */
  turns: 400_000,
  coordinate: 1_000_000_000,
  nameLength: 60,
} as const;

const DEFAULT_ROUNDS = 30;
const TYPES = new Map<string, ShipType>([
  ['battleship', Battleship],
  ['cruiser', Cruiser],
  ['corvette', Corvette],
  ['repair', Repair],
  ['repairship', Repair],
]);
const ALIGNMENTS = new Map(Object.values(Alignment).map((side) => [side as string, side]));

function describe(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'a list';
  return value && typeof value === 'object' ? 'an object' : String(value);
}

function mustBe(requirement: string): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${requirement}, not ${describe(input)}`;
}

function wholeNumber(least: number, most: number): v.GenericSchema<unknown, number> {
  const message = mustBe(`a whole number from ${least} to ${most}`);
  const quoted = v.pipe(v.string(), v.regex(/^\s*[+-]?\d+\s*$/), v.transform(Number));
  return v.pipe(
    v.unknown(),
    v.transform((value) => (v.is(quoted, value) ? Number(value) : value)),
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

/** One of some words, in any letter case and spacing. */
function choice<T>(meanings: ReadonlyMap<string, T>, list: string): v.GenericSchema<string, T> {
  const meaningOf = (word: string): T | undefined =>
    meanings.get(
      word
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_-]/g, ''),
    );
  return v.pipe(
    v.string(mustBe(list)),
    v.check((word) => meaningOf(word) !== undefined, mustBe(list)),
    v.transform((word) => meaningOf(word)!),
  );
}

/** An object with these fields and no other, so that a misspelt one is not passed over. */
function fields<T extends v.ObjectEntries>(
  entries: T,
): v.GenericSchema<unknown, v.InferOutput<v.StrictObjectSchema<T, undefined>>> {
  const known = Object.keys(entries).join(', ');
  return v.pipe(
    v.custom<object>(
      (value) => describe(value) === 'an object',
      mustBe(`an object with the fields ${known}`),
    ),
    v.transform((object) =>
      Object.fromEntries(
        Object.entries(object).map(([key, value]) => [key.trim().toLowerCase(), value as unknown]),
      ),
    ),
    v.strictObject(entries, ({ expected }) =>
      expected === 'never' ? `is not a field (the fields are ${known})` : 'is missing',
    ),
  );
}

const NAME = v.pipe(
  v.string(mustBe('text')),
  v.transform((text) => text.normalize().replace(/\s+/g, ' ').trim()),
  v.nonEmpty('cannot be empty'),
  v.check((name) => printable(name) === name, 'cannot hold control characters'),
  v.check(
    (name) => Array.from(name).length <= SCENARIO_LIMITS.nameLength,
    `can have at most ${SCENARIO_LIMITS.nameLength} characters`,
  ),
);
const COORDINATE = wholeNumber(-SCENARIO_LIMITS.coordinate, SCENARIO_LIMITS.coordinate);
const SHIP = fields({
  name: NAME,
  type: choice(TYPES, 'Battleship, Cruiser, Corvette or Repair'),
  alignment: choice(ALIGNMENTS, 'us, them or chaotic'),
  x: COORDINATE,
  y: COORDINATE,
});
const SCENARIO = fields({
  name: v.nullish(NAME),
  rounds: v.nullish(wholeNumber(1, SCENARIO_LIMITS.rounds), DEFAULT_ROUNDS),
  ships: v.pipe(
    v.custom<unknown[]>(Array.isArray, mustBe('a list of ships')),
    v.minLength(1, 'must hold at least one ship'),
    v.maxLength(
      SCENARIO_LIMITS.ships,
      ({ received }) => `can hold at most ${SCENARIO_LIMITS.ships} ships, not ${received}`,
    ),
  ),
});

/** `place` leads the message: it says which ship, if the mistake is in one. */
function check<T>(schema: v.GenericSchema<unknown, T>, data: unknown, path: string, place = ''): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  throw new FileError(path, `${place}${field === null ? 'it' : quote(field)} ${issue.message}.`);
}

function checkShips(entries: readonly unknown[], path: string): Deployment[] {
  const numbers = new Map<string, number>();
  return entries.map((entry, index) => {
    const name = v.is(v.object({ name: v.string() }), entry) ? ` (${quote(entry.name)})` : '';
    const place = `ship ${index + 1}${name}: `;
    const ship = check(SHIP, entry, path, place);
    const twin = numbers.get(ship.name);
    if (twin) throw new FileError(path, `${place}"name" is already taken by ship ${twin}.`);
    numbers.set(ship.name, index + 1);
    return ship;
  });
}

/** @throws {FileError} that names `path`, the ship and the field of the first mistake. */
export function parseScenario(path: string, data: unknown): Scenario {
  const { name, rounds, ships } = check(SCENARIO, data, path);
  const mostRounds = Math.floor(SCENARIO_LIMITS.turns / ships.length);
  if (rounds > mostRounds) {
    const limit = `at most ${mostRounds} for ${ships.length} ships, not ${rounds}`;
    throw new FileError(path, `"rounds" can be ${limit}.`);
  }
  return { name: name ?? printable(basename(path)), rounds, ships: checkShips(ships, path) };
}

export function readScenario(path: string): Scenario {
  return parseScenario(path, readJsonFile(path, SCENARIO_LIMITS.bytes));
}

export function builtInScenario(): Scenario {
  return parseScenario('scenario-example.json', example);
}
