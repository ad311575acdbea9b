import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn, shotLines } from '../../support/games.js';
import { run } from '../../support/run.js';
import { finishedHunt, finishedMatch, store } from '../../support/saves.js';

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
