import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { WebSocketServer } from 'ws';
import { Conceded } from '../../../src/battleslugs/match/game.js';
import { freezeTime, timing } from '../../support/clock.js';
import { KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { savesIn } from '../../support/games.js';
import {
  hello,
  HOST,
  inPlay,
  INVITATION,
  ownCells,
  quitAll,
  rawPeer,
  recordsIn,
  saveIn,
} from '../../support/network.js';
import { launch, run, start } from '../../support/run.js';
import { gameOf, textOf } from '../../support/saves.js';

const ANN_WON = { Ann: '1 of 1', Bob: '0 of 1' };
const BOB_WON = { Ann: '0 of 1', Bob: '1 of 1' };
const PLACING = /0 of \d placed/;
const SMALL = ['--size', '8', '--rules', 'streak'];

const exits = (...sides) => Promise.all(sides.map((side) => side.exit));
const records = (...sides) => Promise.all(sides.map(({ home }) => recordsIn(home)));
const resume = ({ home }) => Object.assign(start(['resume', savesIn(home)[0]], { home }), { home });

/** What each side says of the result: in its last lines, in `games` and in `replay`. */
function storiesOf(...sides) {
  const storyOf = async (side) => {
    await side.exit;
    const ask = async (...args) => (await run(args, { home: side.home })).out;
    const [game] = JSON.parse(await ask('games', '--json')).games;
    const replay = JSON.parse(await ask('replay', '--json'));
    return {
      lines: side.out.match(/^.*(?: wins| resigned|counts for).*$/gm),
      state: (await ask('games')).split('\n')[1].split('  ').at(-1),
      listed: [game.winner, game.resigned, game.credited],
      replayed: [replay.winner, replay.resigned],
    };
  };
  return Promise.all(sides.map(storyOf));
}

async function fullScreens(args) {
  freezeTime();
  const [hostHome, home] = [newFolder(), newFolder()];
  const host = Object.assign(launch([...HOST, ...args], { home: hostHome }), { home: hostHome });
  const [, address, code] = INVITATION.exec(await host.sees(INVITATION));
  Object.assign(host, { address, code });
  const guest = Object.assign(launch(['join', address, code, '--player', 'Bob'], { home }), {
    home,
  });
  await Promise.all([host.sees(PLACING), guest.sees(PLACING)]);
  return { host, guest };
}

async function bothPlace(host, guest, starter = 'Ann') {
  for (const side of [host, guest]) {
    await side.sees(PLACING);
    side.type('s\r');
  }
  await Promise.all([host, guest].map((side) => side.sees(`${starter} to fire`)));
}

async function resignOn(side) {
  await side.type(KEY.escape).sees('Resign');
  await side.type('r').sees('counts as a loss');
  side.type('y');
}

const askForRematch = (side) => side.type('r');

async function finishedOnFullScreens() {
  const { host, guest } = await fullScreens(SMALL);
  await bothPlace(host, guest);
  await resignOn(guest);
  await Promise.all([host.sees('Verified'), guest.sees('Verified')]);
  return { host, guest };
}

/** Resumes the host, and takes the guest's place with a bare socket. */
async function standIn(host, guest) {
  const again = resume(host);
  await again.says('Waiting for Bob to reconnect.');
  const eve = await rawPeer(host.address);
  eve.send(hello(host.code, { key: saveIn(guest.home).network.guestKey }));
  return Object.assign(eve, { host: again });
}

/** Plays the host's part just far enough to fire the last shot. */
async function answerUnheard(guest, { address, port }, cell) {
  const server = new WebSocketServer({ host: address, port });
  server.on('connection', (socket) => {
    const welcome = { type: 'welcome', names: ['Ann', 'Bob'], rules: 'streak', newest: 2 };
    for (const message of [welcome, { type: 'shot', number: 15, cell }])
      socket.send(JSON.stringify(message));
  });
  await resume(guest).exit;
  await new Promise((resolve) => server.close(resolve));
}

test.each([
  ['host', 0, /Ann resigned\./, BOB_WON],
  ['guest', 1, /Bob resigned\./, ANN_WON],
])('a %s who resigns is heard, saved and counted at both ends', async (who, seat, said, won) => {
  const sides = await inPlay(['--size', '8']);
  const { host, guest } = sides;
  if (who === 'guest') host.send('A1');
  sides[who].send('resign');
  expect(await exits(host, guest)).toEqual([0, 0]);
  for (const side of [host, guest]) {
    expect(side.out).toMatch(said);
    expect(side.out).toContain('Verified');
    expect(saveIn(side.home).resigned).toBe(seat);
  }
  expect(await records(host, guest)).toEqual([won, won]);
});

test.each(['hidden', 'open'])(
  'a resignation ends the game of a player who is still placing %s shapes',
  async (shapes) => {
    const { host, guest } = await fullScreens(['--shapes', shapes]);
    await guest.type('s\r').sees('Waiting for Ann to place');
    await resignOn(guest);
    await host.sees("Verified: Bob's deal was true.");
    await guest.sees("Verified: Ann's deal was true.");
    await Promise.all([host.quit(), guest.quit()]);
    expect(await records(host, guest)).toEqual([ANN_WON, ANN_WON]);
  },
);

test('a resignation made while the other is away is told when both come back', async () => {
  const { host, guest } = await inPlay(SMALL);
  await host.says('Ann to fire');
  await quitAll(guest);
  timing.reveal = 50;
  host.send('resign');
  await host.exit;
  expect(host.out).toContain('both of you can resume');
  timing.reveal = 25_000;
  await exits(resume(host), resume(guest));
  expect(await records(host, guest)).toEqual([BOB_WON, BOB_WON]);
});

test('a resignation waits for the answer that was given before it', async () => {
  const { host, guest } = await inPlay(['--size', '8']);
  await host.says('Ann to fire');
  await quitAll(guest);
  host.send('A1');
  await host.says('Waiting for Bob to answer');
  await quitAll(host);
  const eve = await standIn(host, guest);
  eve.send({ type: 'resign', number: 2 });
  eve.send({ type: 'answer', number: 1, cell: 'A1', result: 'miss' });
  await eve.hears('reveal');
  await quitAll(eve.host);
  expect(saveIn(host.home)).toMatchObject({ shots: ['A1 miss'], resigned: 1 });
});

test('an answer that a resignation overtakes is left out', async () => {
  const { host, guest } = await inPlay(['--size', '8']);
  await host.says('Ann to fire');
  await quitAll(guest, host);
  const eve = await standIn(host, guest);
  eve.host.send('A1');
  await eve.hears('shot');
  eve.send({ type: 'resign', number: 1 });
  eve.send({ type: 'answer', number: 1, cell: 'A1', result: 'miss' });
  await eve.hears('reveal');
  await quitAll(eve.host);
  expect(saveIn(host.home)).toMatchObject({ shots: [], resigned: 1 });
});

test('if both resign before either hears of it, both sides say that nobody wins', async () => {
  const { host, guest } = await fullScreens(SMALL);
  await bothPlace(host, guest);
  await guest.quit();
  timing.reveal = 50;
  await resignOn(host);
  await host.sees('Unverified');
  await host.quit();
  const alone = launch(['resume'], { home: guest.home });
  await alone.sees('Reconnecting');
  await resignOn(alone);
  await alone.sees('Unverified');
  await alone.quit();
  timing.reveal = 25_000;
  for (const story of await storiesOf(resume(host), resume(guest))) {
    expect(story).toEqual({
      lines: ['Nobody wins.', 'Ann resigned.', 'Bob resigned.'],
      state: 'both resigned, verified',
      listed: [null, 'Ann and Bob', null],
      replayed: [null, 'Ann and Bob'],
    });
  }
  expect(await records(host, guest)).toEqual([{}, {}]);
});

test('a player who resigns with the winning shot in flight has resigned, in both records', async () => {
  const { host, guest } = await fullScreens(SMALL);
  await bothPlace(host, guest);
  const cells = ownCells(guest.home).map((cell) => `${cell}\r`);
  await host.type(...cells.slice(0, -1)).sees('14 shots');
  await guest.quit();
  await host.type(cells.at(-1)).sees('Waiting for Bob to answer');
  await host.quit();

  // Bob's answer is lost on its way back.
  const { network } = saveIn(host.home);
  timing.reveal = 50;
  await answerUnheard(guest, network, cells.at(-1).trim());
  const again = launch(['resume'], { home: host.home });
  await again.sees('Waiting for Bob');
  await resignOn(again);
  await again.sees('Unverified');
  await again.quit();
  timing.reveal = 25_000;
  for (const story of await storiesOf(resume(host), resume(guest))) {
    expect(story).toEqual({
      lines: ['Bob wins!', 'Ann resigned.'],
      state: 'Bob won by resignation, verified',
      listed: ['Bob', 'Ann', 'Bob'],
      replayed: ['Bob', 'Ann'],
    });
  }
  expect(await records(host, guest)).toEqual([BOB_WON, BOB_WON]);
});

test('rematches alternate who fires first, whoever asks, and each is a game of its own', async () => {
  const { host, guest } = await fullScreens([...SMALL, '--shapes', 'open']);
  const rounds = [
    [host, guest, 'Ann'],
    [guest, host, 'Bob'],
    [host, guest, 'Ann'],
  ];
  for (const [round, [starter, other, name]] of rounds.entries()) {
    await bothPlace(host, guest, name);
    await resignOn(starter);
    await Promise.all([host.sees('Verified'), guest.sees('Verified')]);
    if (round === 2) break;
    await askForRematch(starter).sees('to agree to a rematch');
    await other.sees(`${name} would like a rematch.`);
    askForRematch(other);
  }
  await Promise.all([host.quit(), guest.quit()]);
  const won = { Ann: '1 of 3', Bob: '2 of 3' };
  expect(await records(host, guest)).toEqual([won, won]);
  const { games } = JSON.parse((await run(['games', '--json'], { home: guest.home })).out);
  expect(games).toMatchObject(Array(3).fill({ size: 8, shapes: 'open', rules: 'streak' }));
});

test('both players see their target on the left', async () => {
  const { host, guest } = await fullScreens([]);
  await bothPlace(host, guest);
  await host.sees(/Your shots.*Your slugs/);
  await guest.sees(/Your shots.*Your slugs/);
  expect(await Promise.all([host.quit(), guest.quit()])).toEqual([0, 0]);
});

test('a rematch is resumed like any other game', async () => {
  const { host, guest } = await finishedOnFullScreens();
  for (const side of [host, guest]) askForRematch(side);
  await bothPlace(host, guest, 'Bob');
  await Promise.all([host.quit(), guest.quit()]);
  const [ann, bob] = [host, guest].map(({ home }) => start(['resume'], { home }));
  bob.send('A1');
  expect(await ann.says(' fires at ')).toContain('Bob fires at A1');
  await quitAll(ann, bob);
});

test.each([
  ['host', 'guest', 'Bob'],
  ['guest', 'host', 'Ann'],
])('a %s who asks for a rematch is told when the %s leaves', async (asker, leaver, name) => {
  const sides = await finishedOnFullScreens();
  await askForRematch(sides[asker]).sees('to agree to a rematch');
  await sides[leaver].quit();
  await sides[asker].sees(`${name} has left, so there is no rematch.`);
  await sides[asker].type(KEY.escape).sees('Play the computer');
  expect(await sides[asker].quit()).toBe(0);
  expect(savesIn(sides[asker].home)).toHaveLength(1);
});

test('a player who stops waiting for a rematch goes to the menu, and the other is told', async () => {
  const { host, guest } = await finishedOnFullScreens();
  await askForRematch(host).sees('to agree to a rematch');
  await host.type(KEY.escape).sees('Play the computer');
  await guest.sees('Ann has left.');
  await Promise.all([host.quit(), guest.quit()]);
});

test('leaving for the menu, in play or while a board is awaited, keeps the game open', async () => {
  const { host, guest } = await fullScreens(SMALL);
  const toMenu = async (side) => {
    await side.type(KEY.escape).sees('Paused');
    await side.type('m').sees('Play the computer');
  };
  await bothPlace(host, guest);
  await toMenu(guest);
  await host.sees('Lost the connection to Bob');
  await resignOn(host);
  await host.sees('swap boards');
  await toMenu(host);
  await Promise.all([host.quit(), guest.quit()]);
  expect(saveIn(host.home).network.closed).toBeUndefined();
  await exits(resume(host), resume(guest));
  expect(await records(host, guest)).toEqual([BOB_WON, BOB_WON]);
});

test('an offer of a rematch is withdrawn when its maker leaves', async () => {
  const { host, guest } = await finishedOnFullScreens();
  askForRematch(guest);
  await host.sees('Bob would like a rematch.');
  await guest.quit();
  expect(await host.sees('Bob has left.')).not.toContain('would like');
  await host.quit();
});

test('a resignation that comes after the resigner has lost, or a late answer, changes nothing', () => {
  const file = new URL('../../fixtures/save-v1-network.json', import.meta.url);
  const game = gameOf(readFileSync(file, 'utf8'));
  const before = textOf(game, new Date(0));
  expect(game.match.winner).not.toBe(game.remoteSeat);
  game.acceptResignation();
  expect(() => game.record(game.match.variant.squares[0], 'miss')).toThrow(Conceded);
  expect(textOf(game, new Date(0))).toBe(before);
});

test('while the reveal is awaited, Esc offers no resigning, and a repeated offer is told once', async () => {
  const { host, guest } = await fullScreens(SMALL);
  await bothPlace(host, guest);
  await guest.quit();
  await resignOn(host);
  await host.sees('Waiting for Bob');
  expect(await host.type(KEY.escape).sees('Paused')).not.toContain('Resign');
  await host.quit();
  const eve = await standIn(host, guest);
  for (const type of ['rematch', 'rematch']) eve.send({ type });
  await eve.host.says('would like a rematch');
  await quitAll(eve.host);
  expect(eve.host.out.match(/would like a rematch/g)).toHaveLength(1);
});
