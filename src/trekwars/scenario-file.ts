import { basename } from 'node:path';
import * as v from 'valibot';
import example from './scenario-example.json' with { type: 'json' };
import { printable, quote } from '../core/text.js';
import type { Deployment, Scenario, ShipType } from '../core/trekwars/scenario.js';
import { Alignment } from '../core/trekwars/ships/alignment.js';
import { Battleship } from '../core/trekwars/ships/battleship.js';
import { Corvette } from '../core/trekwars/ships/corvette.js';
import { Cruiser } from '../core/trekwars/ships/cruiser.js';
import { Repair } from '../core/trekwars/ships/repair.js';
import { FileError, parseJson, readTextFile } from '../files/json-file.js';
import { choice, fields, findRepeatedField, line, mustBe, wholeNumber } from './schemas.js';

export const SCENARIO_LIMITS = {
  bytes: 1024 * 1024,
  ships: 2000,
  rounds: 1000,
  /** Ships times rounds, which bounds the length of the log. */
  turns: 400_000,
  coordinate: 1_000_000_000,
  nameLength: 60,
  briefingLines: 2,
  briefingLength: 76,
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

const NAME = line(SCENARIO_LIMITS.nameLength);
const BRIEFING = v.pipe(
  v.unknown(),
  v.transform((value) => (typeof value === 'string' ? value.trim().split('\n') : value)),
  v.array(line(SCENARIO_LIMITS.briefingLength), mustBe('a list of lines')),
  v.maxLength(
    SCENARIO_LIMITS.briefingLines,
    `can have at most ${SCENARIO_LIMITS.briefingLines} lines`,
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
  briefing: v.nullish(BRIEFING),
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

/** `place` starts the error message, to say which ship holds the mistake. */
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
    const earlier = numbers.get(ship.name);
    if (earlier) throw new FileError(path, `${place}"name" is already taken by ship ${earlier}.`);
    numbers.set(ship.name, index + 1);
    return ship;
  });
}

/** @throws {FileError} that names `path`, the ship and the field of the first mistake. */
export function parseScenario(path: string, data: unknown): Scenario {
  const { name, briefing, rounds, ships } = check(SCENARIO, data, path);
  const mostRounds = Math.floor(SCENARIO_LIMITS.turns / ships.length);
  if (rounds > mostRounds) {
    const limit = `at most ${mostRounds} for ${ships.length} ships, not ${rounds}`;
    throw new FileError(path, `"rounds" can be ${limit}.`);
  }
  return {
    name: name ?? printable(basename(path)),
    briefing: briefing ?? undefined,
    rounds,
    ships: checkShips(ships, path),
  };
}

export function readScenario(path: string): Scenario {
  const text = readTextFile(path, SCENARIO_LIMITS.bytes);
  const scenario = parseScenario(path, parseJson(path, text));
  const repeated = findRepeatedField(text);
  if (!repeated) return scenario;
  // After the outermost, a scenario's only objects are its ships.
  const place = repeated.object === 0 ? '' : `ship ${repeated.object}: `;
  throw new FileError(path, `${place}${quote(repeated.key)} is given twice.`);
}

export function builtInScenario(): Scenario {
  return parseScenario('scenario-example.json', example);
}
