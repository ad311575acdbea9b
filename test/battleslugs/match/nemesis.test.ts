import { expect, test } from '@jest/globals';
import { readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn, shotLines } from '../../support/games.js';
import { run } from '../../support/run.js';
import {
  finishedHunt,
  finishedMatch,
  placedMatch,
  resigned,
  store,
  textOf,
} from '../../support/saves.js';

const GAME = 'play --player Ann --computer nemesis --size 8 --seed 7'.split(' ');
const SHOTS = ['A1', 'B1', 'C1', 'D1', 'E1', 'F1'];

const memoryIn = (home) =>
  JSON.parse(readFileSync(savesIn(join(home, 'unfinished'))[0], 'utf8')).memory;

test("nemesis recalls one player's latest finished boards of that size, oldest first", async () => {
  const home = newFolder();
  const hers = Array.from({ length: 14 }, (_game, seed) =>
    seed % 2
      ? finishedMatch({ seed })
      : finishedMatch({ seed, names: ['Bob', 'ANN'], rival: 'person' }),
  );
  store(home, ...hers, finishedHunt(), finishedMatch({ variant: STANDARD }));
  store(
    home,
    finishedMatch({ names: ['Anna', 'Computer'] }),
    finishedMatch({ names: ['Cy', 'Ann'] }),
  );
  await run(GAME, { home, input: ['scatter', 'quit'] });
  expect(memoryIn(home)).toEqual(
    hers.slice(2).map((game, at) => ({
      slugs: game.boardOf(1 - (at % 2)).slugs.map(String),
      shots: game.match.shotsBy(1 - (at % 2)).squares.join(' '),
    })),
  );
});

test('what it knew is kept with the save, so the game goes on the same without the others', async () => {
  const [whole, broken] = [newFolder(), newFolder()];
  for (const home of [whole, broken])
    store(home, finishedMatch(), finishedMatch(), finishedMatch());
  const input = ['scatter', 'ready', ...SHOTS, 'quit'];
  const unbroken = shotLines((await run(GAME, { home: whole, input })).out);
  await run(GAME, { home: broken, input: ['scatter', 'quit'] });
  rmSync(join(broken, 'finished'), { recursive: true });
  expect(shotLines((await run(['resume'], { home: broken, input: input.slice(1) })).out)).toEqual(
    unbroken,
  );
  expect(shotLines((await run(GAME, { input })).out)).not.toEqual(unbroken);
});

test('among more saves than it remembers, a match that was begun long ago and finished last is the latest', async () => {
  const home = newFolder();
  store(home, ...Array(20).fill(finishedMatch()));
  const latest = finishedMatch({ seed: 2 });
  const file = join(home, 'finished', '2019-01-01-0000.json');
  writeFileSync(file, textOf(latest, new Date('2021-01-01')));
  utimesSync(file, 0, 0);
  await run(GAME, { home, input: ['scatter', 'quit'] });
  expect(memoryIn(home).at(-1).slugs).toEqual(latest.boardOf(0).slugs.map(String));
});

test.each([
  ['Ann', 2],
  ['Cy', 1],
])(
  "matches under a former name count only for its owner: %s's memory holds %d",
  async (name, count) => {
    const home = newFolder();
    writeFileSync(
      join(home, 'settings.json'),
      JSON.stringify({ name: 'Ann', formerNames: ['Player 1'] }),
    );
    store(
      home,
      ...['Player 1', 'Ann', 'Cy'].map((each) => finishedMatch({ names: [each, 'Computer'] })),
    );
    await run(GAME.with(2, name), { home, input: ['scatter', 'quit'] });
    expect(memoryIn(home)).toHaveLength(count);
  },
);

test('a remembered match in which the player never fired survives a save', async () => {
  const home = newFolder();
  store(home, resigned(placedMatch()));
  await run(GAME, { home, input: ['scatter', 'quit'] });
  const { status, err } = await run(['resume'], { home, input: ['ready', 'A1', 'quit'] });
  expect([status, err, memoryIn(home).map(({ shots }) => shots)]).toEqual([0, '', ['']]);
});
