import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import example from '../../src/trekwars/scenario-example.json' with { type: 'json' };
import { Battle } from '../../src/core/trekwars/battle.js';
import { Repair } from '../../src/core/trekwars/ships/repair.js';
import { builtInScenario, parseScenario, readScenario } from '../../src/trekwars/scenario-file.js';
import { newFolder } from '../support/fake-system.js';

const ADA = { name: 'Ada', type: 'Cruiser', alignment: 'us', x: 0, y: 0 };
const parse = (data) => parseScenario('fleets/my.json', data);
const withShip = (changes) => ({ ships: [{ ...ADA, ...changes }] });
const fleet = (length) => Array.from({ length }, (_, at) => ({ ...ADA, name: `S${at}` }));

function saved(text) {
  const path = join(newFolder(), 'fleet.json');
  writeFileSync(path, text);
  return path;
}

describe('reading a scenario', () => {
  test('a byte-order mark and CRLF change nothing in a scenario', () => {
    const text = JSON.stringify(example, undefined, 2).replaceAll('\n', '\r\n');
    expect(readScenario(saved(`\ufeff${text}`))).toEqual(builtInScenario());
  });

  const accented = JSON.stringify(withShip({ name: 'Amélie' }));
  test.each([
    ['Latin-1', Buffer.from(accented, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${accented}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${accented}`, 'utf16le').swap16()],
  ])('a scenario in %s is told that it must be UTF-8', (_encoding, bytes) => {
    expect(() => readScenario(saved(bytes))).toThrow('fleet.json: it must be UTF-8 text.');
    expect(readScenario(saved(accented)).ships[0].name).toBe('Amélie');
  });

  test('UTF-16 that passes for UTF-8 is still told which encoding to use', () => {
    const bytes = Buffer.from(JSON.stringify(example), 'utf16le');
    expect(() => readScenario(saved(bytes))).toThrow('is not JSON in UTF-8');
  });

  test.each([
    ['"y":0}]', '"y":0,"X":50}]', 'ship 2: "X"'],
    ['"y":0}]', '"y":0,"x" :50}]', 'ship 2: "x"'],
    ['"y":0},', '"y":0," \\u0079":1},', 'ship 1: " y"'],
    [']}', '],"Rounds":9}', 'fleet.json: "Rounds"'],
  ])('a field given twice is a mistake: %s as %s', (once, twice, place) => {
    const text = JSON.stringify({ rounds: 3, ships: fleet(2) }).replace(once, twice);
    expect(() => readScenario(saved(text))).toThrow(`${place} is given twice.`);
  });

  test('a name that looks like JSON is not taken for a field', () => {
    const name = '}"x":1,"x":{\\';
    expect(readScenario(saved(JSON.stringify(withShip({ name })))).ships[0].name).toBe(name);
  });

  test.each(['Repair', 'REPAIRSHIP', ' repair ship ', 'Ｒｅｐａｉｒ'])(
    'the type %p is a repair ship',
    (type) => {
      const ships = [{ Name: ' Ada \t II', TYPE: type, alignment: 'Them', x: ' -3', y: 4 }];
      expect(parse({ ships })).toEqual({
        name: 'my.json',
        rounds: 30,
        ships: [{ name: 'Ada II', type: Repair, alignment: 'them', x: -3, y: 4 }],
      });
    },
  );

  test('a briefing is a list of lines, or one text', () => {
    for (const briefing of [['Go.', 'Win.'], 'Go.\r\nWin.\n']) {
      expect(parse({ briefing, ...withShip() }).briefing).toEqual(['Go.', 'Win.']);
    }
  });

  test('a scenario at every limit is accepted', () => {
    expect(parse({ rounds: 200, ships: fleet(2000) }).ships).toHaveLength(2000);
    const edge = { name: '艦'.repeat(60), x: 1e9, y: -1e9 };
    expect(parse({ rounds: 1000, ...withShip(edge) })).toMatchObject({ ships: [edge] });
    expect(parse({ rounds: 1, ...withShip() }).rounds).toBe(1);
  });

  test('a scenario file may fill 1024 KB and no more', () => {
    const text = JSON.stringify(example).padEnd(1024 * 1024);
    expect(readScenario(saved(text)).ships).toHaveLength(7);
    expect(() => readScenario(saved(`${text} `))).toThrow('larger than the limit of 1024 KB');
  });

  const COORDINATE = 'a whole number from -1000000000 to 1000000000';
  test.each([
    [
      'an unknown type',
      { type: 'Barge' },
      '"type" must be Battleship, Cruiser, Corvette or Repair, not "Barge"',
    ],
    [
      'an unknown alignment',
      { alignment: null },
      '"alignment" must be us, them or chaotic, not null',
    ],
    ['a fraction', { x: 1.5 }, `"x" must be ${COORDINATE}, not 1.5`],
    ['a far coordinate', { y: 1e9 + 1 }, `"y" must be ${COORDINATE}, not 1000000001`],
    ['a blank coordinate', { y: '' }, `"y" must be ${COORDINATE}, not ""`],
    [
      'a stray field',
      { hp: 3 },
      '"hp" is not a field (the fields are name, type, alignment, x, y)',
    ],
    ['a name used twice', { name: 'S0' }, '"name" is already taken by ship 1'],
    ['a blank name', { name: ' ' }, '"name" cannot be empty'],
  ])('a ship with %s is reported by file, ship and field', (_case, changes, message) => {
    const ship = { ...ADA, ...changes };
    expect(() => parse({ ships: [...fleet(1), ship] })).toThrow(
      `fleets/my.json: ship 2 ("${ship.name}"): ${message}.`,
    );
  });

  test.each([
    [
      'a list at the top',
      [],
      'it must be an object with the fields name, briefing, rounds, ships, not a list',
    ],
    ['no ships field', {}, '"ships" is missing'],
    ['an object for its ships', { ships: {} }, '"ships" must be a list of ships, not an object'],
    ['no ships', { ships: [] }, '"ships" must hold at least one ship'],
    ['2001 ships', { ships: fleet(2001) }, '"ships" can hold at most 2000 ships, not 2001'],
    ['0 rounds', { rounds: 0 }, '"rounds" must be a whole number from 1 to 1000, not 0'],
    ['1001 rounds', { rounds: 1001 }, '"rounds" must be a whole number from 1 to 1000, not 1001'],
    [
      'too many turns',
      { rounds: 201, ships: fleet(2000) },
      '"rounds" can be at most 200 for 2000 ships, not 201',
    ],
    ['a number for a briefing', { briefing: 3 }, '"briefing" must be a list of lines, not 3'],
    ['three lines of briefing', { briefing: 'a\nb\nc' }, '"briefing" can have at most 2 lines'],
    ['a long briefing', { briefing: 'n'.repeat(77) }, 'can have at most 76 characters'],
    ['an escape in a briefing', { briefing: ['\x1b[2J'] }, 'cannot hold control characters'],
    ['a nameless ship', { ships: [{}] }, 'ship 1: "name" is missing'],
    ['a number for a ship', { ships: [3] }, 'ship 1: it must be an object with the fields'],
    [
      'a name of 61 characters',
      withShip({ name: 'n'.repeat(61) }),
      'can have at most 60 characters',
    ],
    [
      'an escape in a name',
      withShip({ name: '\x1b[2J' }),
      '("?[2J"): "name" cannot hold control characters',
    ],
  ])('a scenario with %s is refused', (_case, data, message) => {
    expect(() => parse(data)).toThrow(message);
  });
});

describe('the built-in battle', () => {
  const battle = new Battle(builtInScenario()).fight();
  const events = battle.steps.flat();

  test.each([
    ['a torpedo hit', { type: 'torpedo', damage: 20, torpedoes: 9 }],
    ['the last torpedo', { type: 'torpedo', ship: 'Resolute', torpedoes: 0, round: 10 }],
    ['a battleship with no torpedoes', { type: 'hit', ship: 'Resolute', round: 11 }],
    ['a target out of range', { type: 'no-effect', reason: 'out-of-range' }],
    ['a conversion', { type: 'conversion', ship: 'Swift', target: 'Talon', alignment: 'us' }],
    ['a repair', { type: 'repair', ship: 'Mercy', target: 'Resolute', health: 100 }],
    ['healing on the move', { type: 'move', healed: 1 }],
    ['a chaotic ship hitting them', { type: 'hit', ship: 'Havoc', target: 'Marauder' }],
    ['a chaotic ship hitting us', { type: 'hit', ship: 'Havoc', target: 'Resolute' }],
    ['a ship destroyed', { type: 'destroyed', target: 'Marauder' }],
  ])('the built-in battle shows %s', (_rule, event) => {
    expect(events).toContainEqual(expect.objectContaining(event));
  });

  test('the built-in chaotic ship is attacked and never harmed', () => {
    const reasons = events.filter(({ target }) => target === 'Havoc').map(({ reason }) => reason);
    expect(new Set(reasons)).toEqual(new Set(['chaotic-target']));
  });
});
