import { expect, test } from '@jest/globals';
import { agreedDeal, dealHash } from '../../../src/battleslugs/network/commitments.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { Square } from '../../../src/core/battleslugs/square.js';
import { BOARD_SIZES, RULE_NAMES, SHAPE_MODES } from '../../../src/core/battleslugs/variant.js';
import { gameOf } from '../../support/saves.js';
import { shotLines } from '../../support/games.js';
import {
  hello,
  hosting,
  inPlay,
  joining,
  ownCells,
  quitAll,
  rawPeer,
  saveIn,
} from '../../support/network.js';
import { run, start } from '../../support/run.js';

const SEGMENTS = { 8: 15, 10: 20, 12: 25 };
const SETUPS = BOARD_SIZES.flatMap((size) =>
  SHAPE_MODES.flatMap((shapes) => RULE_NAMES.map((rules) => [size, shapes, rules])),
);
const QUICK = ['--size', '8', '--shapes', 'open'];
const COMPASS = { up: 'N', down: 'S', left: 'W', right: 'E' };

/** The last three shapes that a player was told of, read back from the words. */
const shapesToldIn = (out) =>
  Array.from(out.matchAll(/^Shape \d goes from its head (.*)\.$/gm), ([, steps]) =>
    Shape.parse(steps.replace(/\w+/g, (word) => COMPASS[word]).replace(/[-,]/g, '')),
  ).slice(-3);
const upToTurning = (shapes) => shapes.map((shape) => shape.rotations().map(String).sort()).sort();
const dealIn = (home) => saveIn(home).players.flatMap(({ deal }) => deal.map(Shape.parse));

test.each(SETUPS)(
  'a game of size %d with %s shapes and the %s rules is the same at both terminals, and verified',
  async (size, shapes, rules) => {
    const { host, guest } = await inPlay(
      ['--size', size, '--shapes', shapes, '--rules', rules].map(String),
    );
    const anns = ownCells(host.home);
    host.send(...ownCells(guest.home));
    guest.send(
      ...Square.all(size)
        .map(String)
        .filter((cell) => !anns.includes(cell)),
    );
    expect(await Promise.all([host.exit, guest.exit])).toEqual([0, 0]);
    expect(host.out.includes('Shape 1')).toBe(shapes === 'open');
    expect(shotLines(guest.out)).toEqual(shotLines(host.out));
    expect(guest.out).toContain(`Playing Ann, by the ${rules} rules`);
    for (const [side, other] of [
      [host, 'Bob'],
      [guest, 'Ann'],
    ]) {
      expect(side.out).toContain(`Ann wins!\nAnn: ${SEGMENTS[size]} shots, ${SEGMENTS[size]} hits`);
      expect(side.out).toContain(`Verified: ${other}'s deal, board and answers were all true.`);
      expect(side.out).not.toContain('Lost the connection');
      expect(saveIn(side.home)).toMatchObject({ size, shapes, rules });
    }
  },
);

test("each player is told the other's deal once both are ready, and again after resuming", async () => {
  const host = await hosting(QUICK);
  const guest = joining(host);
  guest.send('scatter', 'ready', 'shapes');
  await guest.says('Waiting for Ann to place');
  expect(guest.out).toContain('Playing Ann, by the classic rules, on 8×8, open shapes.');
  expect(shapesToldIn(guest.out)).toEqual([]);
  host.send('scatter', 'ready');
  host.send('A1');
  await guest.says('Bob to fire');
  await quitAll(host, guest);

  const alone = start(['resume'], { home: guest.home });
  await alone.says('Shape 3');
  await quitAll(alone);
  for (const [told, owner] of [
    [host, guest],
    [guest, host],
    [alone, host],
  ])
    expect(upToTurning(shapesToldIn(told.out))).toEqual(upToTurning(dealIn(owner.home)));
});

test('a game stopped between their board and their shapes goes on from there', async () => {
  const host = await hosting(QUICK);
  host.send('scatter', 'ready');
  const secret = '1'.repeat(32);
  const first = await rawPeer(host.address);
  first.send(hello(host.code));
  first.send({ type: 'deal', hash: dealHash(1, secret) });
  first.send({ type: 'nonce', nonce: '2'.repeat(32) });
  first.send({ type: 'board', hash: '3'.repeat(64) });
  await first.hears('shapes');
  await quitAll(host);
  expect((await run(['games'], { home: host.home })).out).toContain('placing');

  const again = start(['resume'], { home: host.home });
  await again.says('Waiting for Eve');
  const second = await rawPeer(host.address);
  second.send(hello(host.code));
  second.send({ type: 'shapes', secret });
  const promised = agreedDeal(secret, saveIn(host.home).network.nonce, 3);
  const told = shapesToldIn(await again.says('Shape 3'));
  expect(upToTurning(told)).toEqual(upToTurning(promised));
  await quitAll(again);
  expect((await run(['games'], { home: host.home })).out).toContain('0 shots in');
});

test('the secret that shows open shapes does not say how they are turned', async () => {
  const { host, guest } = await inPlay(QUICK);
  await quitAll(host, guest);
  const game = gameOf(JSON.stringify(saveIn(host.home)));
  const deals = Array.from({ length: 20 }, (_, seed) => {
    Object.assign(game, { seed }).dealAsAgreed();
    return game.placementOf(0).shapes.join();
  });
  expect(new Set(deals).size).toBeGreaterThan(1);
});

test('a shot off a small board is ignored', async () => {
  const { host, guest } = await inPlay(['--size', '8']);
  host.send('A1');
  await guest.says('Bob to fire');
  await quitAll(guest);
  const eve = await rawPeer(host.address);
  eve.send(hello(host.code, { key: saveIn(guest.home).network.guestKey }));
  for (const cell of ['I9', 'H8']) eve.send({ type: 'shot', number: 2, cell });
  expect(await eve.hears('answer')).toMatchObject({ number: 2, cell: 'H8' });
  await quitAll(host);
});

test('a guest of protocol 1 is refused, nothing is saved, and the host waits on for another', async () => {
  const host = await hosting();
  const old = await rawPeer(host.address);
  old.send(hello(host.code, { newest: undefined }));
  await old.closed;
  expect(old.heard).toEqual([{ type: 'refused', reason: 'version', version: 2 }]);
  await host.says('Eve must upgrade Battleslugs to join this game.');
  expect(JSON.parse((await run(['games', '--json'], { home: host.home })).out).games).toEqual([]);
  const guest = joining(host);
  await host.says('Playing Bob');
  await quitAll(host, guest);
});
