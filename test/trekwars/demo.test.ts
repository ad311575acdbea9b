import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { Lifetime } from '../../src/terminal/lifetime.js';
import { streamLines } from '../../src/cli/trekwars-actions.js';
import { clock } from '../support/clock.js';
import { KEY } from '../support/emulator.js';
import { FakeSystem, newFolder } from '../support/fake-system.js';
import { launch, run } from '../support/run.js';
import { scenarioFile } from '../support/scenario.js';

function saved(scenario) {
  const path = join(newFolder(), 'fleet.json');
  writeFileSync(path, JSON.stringify(scenario));
  return path;
}

const STAND_OFF = {
  rounds: 1,
  ships: [
    { name: 'Ada', type: 'corvette', alignment: 'them', x: 0, y: 0 },
    { name: 'Bee', type: 'battleship', alignment: 'us', x: 0, y: 20 },
    { name: 'Cog', type: 'cruiser', alignment: 'us', x: 99, y: 0 },
  ],
};

test('plain mode prints the rounds and the final status of every ship', async () => {
  const { status, out, err } = await run(['trekwars', 'demo', saved(STAND_OFF)]);
  expect([status, err]).toEqual([0, '']);
  expect(out).toMatchInlineSnapshot(`
   "Trek Wars: fleet.json
   Ada: Corvette, them, at (0, 0).
   Bee: Battleship, us, at (0, 20).
   Cog: Cruiser, us, at (99, 0).

   Round 1
   Ada turns Bee to their side.
   Bee does nothing to Cog: out of range.
   Cog does nothing to Ada: out of range.
   Ada moves to (5, 5).
   Bee moves to (-1, 19).
   Cog moves to (100, 2).

   No side has won after 1 round.

   Our ships:

   Cog
   type: Cruiser
   health: 50
   location: (100, 2)

   Their ships:

   Ada
   type: Corvette
   health: 20
   location: (5, 5)

   Bee
   type: Battleship
   health: 100
   location: (-1, 19)
   torpedoes: 10
   "
  `);
});

test('trekwars alone is the built-in demo, and tells what each attack did', async () => {
  const { out, lines } = await run(['trekwars']);
  expect((await run(['trekwars', 'demo'])).out).toBe(out);
  expect(lines).toEqual(
    expect.arrayContaining([
      'Resolute torpedoes Dreadnought for 20, down to 4. Last torpedo!',
      'Talon hits Swift for 5, down to 15.',
      'Mercy repairs Resolute by 78, back to 100.',
      'Mercy repairs itself by 4, back to 20.',
      'Mercy does nothing to Marauder: it repairs only its own side.',
      'Swift turns Talon to our side.',
      'Talon does nothing to Havoc: chaotic ships are immune.',
      'Resolute moves to (3, -2) and heals to 61.',
      'Marauder is destroyed by Resolute!',
      'Destroyed ships:',
    ]),
  );
});

test('--json prints the events and the final state, even on a terminal', async () => {
  const program = launch(['trekwars', '--json', saved(STAND_OFF)]);
  expect(await program.exit).toBe(0);
  const { events, ships, ...rest } = JSON.parse(program.system.stdout.text);
  expect(rest).toEqual({ name: 'fleet.json', rounds: 1, winner: null });
  expect(events.map(({ type }) => type).join(' ')).toBe(
    'conversion no-effect no-effect move move move',
  );
  expect(ships[0]).not.toHaveProperty('torpedoes');
  expect(ships[1]).toEqual({
    name: 'Bee',
    type: 'Battleship',
    alignment: 'them',
    x: -1,
    y: 19,
    health: 100,
    maxHealth: 100,
    torpedoes: 10,
    destroyed: false,
    status: 'Bee\ntype: Battleship\nhealth: 100\nlocation: (-1, 19)\ntorpedoes: 10',
  });
});

test('a bad scenario fails with one message and no output', async () => {
  const path = saved({ ships: [{ name: 'Ada' }] });
  expect(await run(['trekwars', path])).toMatchObject({
    status: 1,
    out: '',
    err: `battleslugs: ${path}: ship 1 ("Ada"): "type" is missing.\n`,
  });
});

test('a word other than demo or play before the scenario is refused', async () => {
  expect(await run(['trekwars', 'show', 'fleet.json'])).toMatchObject({
    status: 1,
    err: 'error: expected "demo" or "play" before the scenario, not "show"\n',
  });
});

test('on a terminal the demo starts by itself, obeys keys and restores the terminal', async () => {
  const program = launch(['trekwars']);
  await program.sees(/▶ playing[^]*Our fleet/);
  await program.type(KEY.right).sees('Resolute torpedoes Marauder');
  await program.type(KEY.end).sees('Our side wins after 11 rounds.');
  expect(await program.quit()).toBe(0);
  expect([program.system.stdin.isRaw, program.text.trim()]).toEqual([false, '']);
});

test('streamed JSON is the very text that one call would make', async () => {
  const ships = Array.from({ length: 30 }, (_, at) => [
    `"events": [], \\ 艦 ${at}`,
    'cruiser',
    at % 2 ? 'us' : 'them',
    at * 99,
    0,
  ]);
  const { out } = await run(['trekwars', '--json', scenarioFile(20, ...ships)]);
  expect(JSON.parse(out).events).toHaveLength(1200);
  expect(out).toBe(`${JSON.stringify(JSON.parse(out), undefined, 2)}\n`);
});

test('a long report is made no faster than it is read', async () => {
  const system = new FakeSystem([]);
  system.stdout = new Writable({ write: () => undefined });
  const lifetime = new Lifetime(system, clock);
  let made = 0;
  function* endless() {
    for (;;) yield String((made += 1)).padEnd(1023);
  }
  const streaming = streamLines({ system, lifetime }, endless(), (text) => text);
  for (let turn = 0; turn < 20; turn++) await lifetime.yieldToEvents();
  expect([made, system.stdout.writableLength]).toEqual([64, 65_536]);
  lifetime.end(new Error('The reader left.'));
  await expect(streaming).rejects.toThrow('The reader left.');
});

test('plain mode explains a stalemate to a reader, and not to a script', async () => {
  const path = scenarioFile(2, ['A', 'battleship', 'us', 0, 0], ['B', 'battleship', 'them', 20, 0]);
  const program = launch(['trekwars', '--plain', path]);
  await program.exit;
  expect(program.text).toContain(
    'torpedoes: 10\n\nA ends 20 from B, and has a range of 10.\nShips',
  );
  expect((await run(['trekwars', path])).out).toMatch(/torpedoes: 10\n$/);
});
