import { createHash } from 'node:crypto';
import { expect, jest, test } from '@jest/globals';
import { Tips } from '../../../src/battleslugs/match/tips.js';
import { agreedDeal, boardHash, dealHash } from '../../../src/battleslugs/network/commitments.js';
import { Board } from '../../../src/core/battleslugs/board.js';
import { Placement } from '../../../src/core/battleslugs/placement.js';
import { Shape } from '../../../src/core/battleslugs/shape.js';
import { ShotLog } from '../../../src/core/battleslugs/shots.js';
import { Slug } from '../../../src/core/battleslugs/slug.js';
import { STANDARD } from '../../../src/core/battleslugs/variant.js';
import { Random } from '../../../src/core/random.js';
import { cellsOf, sq } from '../../support/boards.js';
import { timing } from '../../support/clock.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { ALL_CELLS, emptyCells } from '../../support/games.js';
import {
  choose,
  hello,
  HOST,
  hosting,
  INVITATION,
  ownCells,
  quitAll,
  rawPeer,
  recordsIn,
} from '../../support/network.js';
import { launch, run } from '../../support/run.js';

const [SECRET, NONCE, SALT] = ['1', '2', '3'].map((digit) => digit.repeat(32));

const ANN_IS_CREDITED = { Ann: '1 of 1', Eve: '0 of 1' };
const never = () => undefined;

function swapThirdShape(shapes) {
  const isStraight = shapes[2].isRotationOf(Shape.parse('N N N N'));
  return shapes.with(2, Shape.parse(isStraight ? 'N N N E' : 'N N N N'));
}

function scattered(deal, seed = 1) {
  const placement = new Placement(deal, STANDARD);
  placement.scatter(new Random(seed));
  return new Board(placement.slugs, STANDARD);
}

/** Joins as Eve, who plays honestly except where `tricks` says otherwise. */
async function eveJoins({ address, code }, tricks = {}) {
  const {
    deal = (shapes) => shapes,
    answer = (truth) => truth,
    reveal = (honest) => honest,
  } = tricks;
  const eve = await rawPeer(address);
  eve.send(hello(code, tricks.hello));
  eve.send({ type: 'deal', hash: dealHash(1, SECRET) });
  eve.send({ type: 'nonce', nonce: NONCE });
  const shapes = agreedDeal(SECRET, (await eve.hears('nonce')).nonce, 5);
  const board = scattered(deal(shapes));
  const slugs = tricks.slugs ?? board.slugs.map(String);
  eve.send({ type: 'board', hash: boardHash(1, SALT, slugs) });
  if (tricks.shown) eve.send({ type: 'shapes', secret: tricks.shown });
  const log = new ShotLog(STANDARD);
  eve.socket.on('message', (data) => {
    const { type, number, cell } = JSON.parse(data);
    if (type === 'shot') {
      const truth = board.answer(sq(cell), log);
      log.add(sq(cell), truth);
      const result = answer(truth, log);
      eve.send({ type: 'answer', number, cell, result });
      if (result === 'miss' || eve.isClassic)
        eve.send({ type: 'shot', number: number + 1, cell: eve.targets.shift() });
    } else if (type === 'reveal') {
      const shown = reveal({ secret: SECRET, salt: SALT, slugs }, shapes);
      if (!shown) return;
      eve.send({ type: 'reveal', ...shown });
      eve.send({ type: 'done' });
    }
  });
  return Object.assign(eve, { cells: cellsOf(board), targets: [...ALL_CELLS] });
}

/** Ann fires at Eve's real slugs first, under the streak rules. Eve misses if she gets a turn. */
async function annPlaysEve(tricks, shots = (eve) => [...eve.cells, ...emptyCells(eve.cells)]) {
  const shapes = tricks.shown ? 'open' : 'hidden';
  const host = await hosting(['--rules', 'streak', '--shapes', shapes], tricks.home);
  host.send('scatter', 'ready');
  const eve = await eveJoins(host, tricks);
  await eve.hears('board');
  eve.targets = tricks.eveWins ? ownCells(host.home) : emptyCells(ownCells(host.home));
  if (tricks.eveWins) {
    eve.socket.on('message', (data) => {
      const { type, number } = JSON.parse(data);
      if (type === 'answer' && eve.targets.length > 0)
        eve.send({ type: 'shot', number: number + 1, cell: eve.targets.shift() });
    });
  }
  host.send(...shots(eve));
  expect(await host.exit).toBe(0);
  return { eve, home: host.home, out: host.out };
}

test('an honest peer is verified, and learns no slug before the end', async () => {
  const { eve, out } = await annPlaysEve({});
  expect(out).toContain("Verified: Eve's deal");
  const types = eve.heard.map(({ type }) => type);
  expect([...new Set(types)]).toEqual([
    'welcome',
    'deal',
    'nonce',
    'board',
    'shot',
    'reveal',
    'done',
  ]);
  expect(JSON.stringify(eve.heard.slice(0, types.indexOf('reveal')))).not.toMatch(
    /slugs|secret|salt|[A-L]\d+ [A-L]/,
  );
});

test('the hashes and the deal are as the protocol page says', () => {
  const sha256 = (text) => createHash('sha256').update(text).digest();
  expect(dealHash(1, SECRET)).toBe(sha256(`deal/1/${SECRET}`).toString('hex'));
  expect(boardHash(0, SALT, ['A1 A2', 'B1 B2'])).toBe(
    sha256(`board/0/${SALT}/A1 A2/B1 B2`).toString('hex'),
  );
  const walks = Array.from({ length: 40 }, (_, draw) =>
    [...sha256(`shape/${SECRET}/${NONCE}/${draw}`).subarray(0, 4)].map(
      (byte) => 'N NE E SE S SW W NW'.split(' ')[byte % 8],
    ),
  );
  expect(agreedDeal(SECRET, NONCE, 5).map(String)).toEqual(
    walks
      .filter(Shape.from)
      .slice(0, 5)
      .map((walk) => walk.join(' ')),
  );
});

test('the nonce is held back until the peer is bound to its secret', async () => {
  const host = await hosting();
  const eve = await rawPeer(host.address);
  eve.send(hello(host.code));
  eve.send({ type: 'nonce', nonce: NONCE });
  await host.says('Ignored an illegal or out-of-turn "nonce" from Eve.');
  await quitAll(host);
  expect(eve.heard.map(({ type }) => type)).toEqual(['welcome', 'deal']);
});

test('a peer that lies about a hit and wins is named with its first false answer', async () => {
  const { eve, out, home } = await annPlaysEve({ answer: () => 'miss', eveWins: true });
  expect(out).toContain('Eve wins!');
  expect(out).toContain(
    `Foul play: Eve answered "miss" at ${eve.cells[0]} (shot 1), but it was a hit.`,
  );
  expect((await run(['games'], { home })).out).toContain('Eve won, cheated');
  expect(await recordsIn(home)).toEqual(ANN_IS_CREDITED);
});

test('a win without a reveal is no win, and no loss', async () => {
  timing.reveal = 50;
  const { out, home } = await annPlaysEve({ answer: () => 'miss', eveWins: true, reveal: never });
  expect(out).toMatch(/Eve wins![^]*Unverified: Eve did not reveal a board/);
  expect(await recordsIn(home)).toEqual({});
});

test('a loser who will not reveal has still lost', async () => {
  timing.reveal = 50;
  const { out, home } = await annPlaysEve({ reveal: never });
  expect(out).toContain('Unverified');
  expect(await recordsIn(home)).toEqual(ANN_IS_CREDITED);
});

test('answers that fit no board are foul play even without a reveal', async () => {
  timing.reveal = 50;
  // No slug can pass through a corner whose three neighbours are empty.
  const answer = (_truth, log) => (log.count === 1 ? 'hit' : 'miss');
  const host = await hosting(['--rules', 'classic']);
  host.send('scatter', 'ready');
  const eve = await eveJoins(host, { answer, reveal: never });
  await eve.hears('board');
  Object.assign(eve, { isClassic: true, targets: ownCells(host.home) });
  host.send('A1', 'A2', 'B1', 'B2', ...ALL_CELLS.slice(-21));
  await host.exit;
  expect(host.out).toMatch(/Eve wins![^]*Foul play: no board could give all of Eve's answers\./);
  expect(await recordsIn(host.home)).toEqual(ANN_IS_CREDITED);
});

test('a peer that uses one secret and key for three games has lost three', async () => {
  const home = newFolder();
  for (let game = 0; game < 3; game++) await annPlaysEve({ home });
  expect(await recordsIn(home)).toEqual({ Ann: '3 of 3', Eve: '0 of 3' });
});

test('open shapes from any secret but the promised one forfeit before the first shot', async () => {
  const { out, home } = await annPlaysEve({ shown: NONCE });
  expect(out).toMatch(/Ann wins![^]*Foul play: Eve changed their deal\./);
  expect(out).not.toMatch(/Shape 1|fires at/);
  expect(await recordsIn(home)).toEqual(ANN_IS_CREDITED);
});

test('a board that does not hold the open shapes is caught by the audit', async () => {
  expect((await annPlaysEve({ shown: SECRET })).out).toContain('Verified');
  const { out } = await annPlaysEve({ shown: SECRET, deal: swapThirdShape });
  expect(out).toContain("Foul play: Eve's slug 3 is not the shape that was dealt.");
});

test('open shapes are held back until the peer is bound to its board', async () => {
  const host = await hosting(['--shapes', 'open']);
  host.send('scatter', 'ready');
  const eve = await rawPeer(host.address);
  eve.send(hello(host.code));
  eve.send({ type: 'deal', hash: dealHash(1, SECRET) });
  eve.send({ type: 'nonce', nonce: NONCE });
  await eve.hears('board');
  await quitAll(host);
  expect(eve.heard.map(({ type }) => type)).toEqual(['welcome', 'deal', 'nonce', 'board']);
});

test.each([
  [
    'moves a slug',
    { reveal: (honest, shapes) => ({ ...honest, slugs: scattered(shapes, 2).slugs.map(String) }) },
    'Eve moved a slug after confirming their board.',
  ],
  ['swaps a shape', { deal: swapThirdShape }, "Eve's slug 3 is not the shape that was dealt."],
  [
    'reveals a wrong salt',
    { reveal: (honest) => ({ ...honest, salt: NONCE }) },
    'Eve moved a slug after confirming their board.',
  ],
  [
    'changes its secret',
    { reveal: (honest) => ({ ...honest, secret: NONCE }) },
    'Eve changed their deal.',
  ],
  [
    'commits to nonsense',
    { slugs: Array(5).fill('\x1b[2J') },
    'Eve played on a board that breaks the rules.',
  ],
])('a peer that %s is caught by the audit, and loses', async (_trick, tricks, finding) => {
  const { out, home } = await annPlaysEve(tricks);
  expect(out).toContain(`Foul play: ${finding}\n`);
  expect(out).not.toContain('\x1b');
  expect(await recordsIn(home)).toEqual(ANN_IS_CREDITED);
});

test('a peer that never admits its loss forfeits', async () => {
  const { eve, out, home } = await annPlaysEve({
    answer: (truth, log) => (log.kills === 5 ? 'hit' : truth),
  });
  expect(out).toContain('Ann wins!');
  expect(out).toContain(`Foul play: Eve answered "hit" at ${eve.cells[24]}, which no board could.`);
  expect(await recordsIn(home)).toEqual(ANN_IS_CREDITED);
});

test('a game with answers that fit no board can still be reviewed', async () => {
  timing.reveal = 50;
  const answer = (_truth, log) => (log.count <= 4 ? 'hit' : 'kill');
  const { home } = await annPlaysEve({ answer, reveal: never }, () => [
    'A1',
    'L1',
    'A12',
    'L12',
    'F6',
    'C3',
  ]);
  const { shots, players } = JSON.parse((await run(['replay', '--json'], { home })).out);
  expect([shots[0].chance > 0, shots[5].chance, shots[5].best, players[1].slugs]).toEqual([
    true,
    null,
    null,
    [],
  ]);
  expect((await run(['replay'], { home })).lines).toContain(
    '6. Ann fires at C3: hit, slug killed.',
  );
});

test('a fault in the program is not taken for foul play', async () => {
  const { home } = await annPlaysEve({});
  const fail = () => {
    throw new TypeError('a bug');
  };
  const parse = Slug.parse;
  let calls = 0;
  const faults = [
    () =>
      jest
        .spyOn(Slug, 'parse')
        .mockImplementation((text) => (++calls > 5 ? fail() : parse(text, 12))),
    () => jest.spyOn(Tips.prototype, 'oddsFacing').mockImplementation(fail),
  ];
  for (const inject of faults) {
    const fault = inject();
    const { err } = await run(['replay'], { home });
    fault.mockRestore();
    expect(err).toContain('TypeError: a bug');
  }
});

test('a peer that will not reveal is marked unverified', async () => {
  timing.reveal = 300;
  const home = newFolder();
  const host = launch([...HOST, '--rules', 'streak'], { home });
  const [, address, code] = INVITATION.exec(await host.sees(INVITATION));
  const eve = await eveJoins({ address, code }, { reveal: () => eve.socket.close() });
  await host
    .type('s\r', ...eve.cells.map((cell) => `${cell}\r`))
    .sees('Unverified: Eve did not reveal a board.');
  await host.type('w', 'w').sees('Shot');
  expect(await host.quit()).toBe(0);
  expect(host.text).toContain('both of you can resume');
  const menu = await choose(launch([], { home }), 'Records', 'Saved games');
  await menu.sees(/▶.*streak +Ann won/);
  menu.type(KEY.pause, KEY.enter);
  await menu.sees(/Replay[^]*Resume[^]*Delete/);
  await menu.quit();
});

test('a shot out of turn, repeated or misnumbered is ignored, and the game goes on', async () => {
  const host = await hosting();
  host.send('scatter', 'ready');
  const eve = Object.assign(await eveJoins(host), { isClassic: true, targets: ['B1', 'B1'] });
  eve.send({ type: 'shot', number: 1, cell: 'L12' });
  eve.send({ type: 'answer', number: 1, cell: 'L12', result: 'miss' });
  host.send('A1', 'A2');
  await host.says('Ann fires at A2');
  eve.send({ type: 'shot', number: 9, cell: 'B9' });
  eve.send({ type: 'shot', number: 4, cell: 'B2' });
  await host.says('Eve fires at B2');
  expect(host.out.match(/Eve fires at \w+|Ignored.*/g)).toEqual([
    'Ignored an illegal or out-of-turn "shot" from Eve.',
    'Eve fires at B1',
    'Eve fires at B2',
  ]);
  await quitAll(host);
});
