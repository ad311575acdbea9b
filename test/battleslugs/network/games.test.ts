import { expect, test } from '@jest/globals';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { Settings } from '../../../src/battleslugs/records/settings.js';
import { freezeTime, skipTime } from '../../support/clock.js';
import { click, KEY } from '../../support/emulator.js';
import { newFolder } from '../../support/fake-system.js';
import { emptyCells, savesIn, shotLines } from '../../support/games.js';
import {
  choose,
  HOST,
  hosting,
  inPlay,
  INVITATION,
  joining,
  ownCells,
  quitAll,
  saveIn,
} from '../../support/network.js';
import { launch, run, start } from '../../support/run.js';
import { shoot } from '../../support/screens.js';

function hostWins(host, guest) {
  host.send(...ownCells(guest.home));
  guest.send(...emptyCells(ownCells(host.home)));
  return Promise.all([host.exit, guest.exit]);
}

async function resumeBoth(home, hostsCue) {
  const first = start(['resume'], { home });
  await first.says(hostsCue);
  const second = start(['resume'], { home });
  await second.says('Connected to Ann again.');
  return [first, second];
}

test('a finished network game joins the replays and stats, once for both its saves', async () => {
  const { host, guest } = await inPlay(['--rules', 'streak', '--size', '8']);
  await hostWins(host, guest);
  const bobsSlugs = ownCells(guest.home);
  const { home } = host;
  cpSync(guest.home, home, { recursive: true });
  expect((await run(['games'], { home })).out.match(/Ann won, verified/g)).toHaveLength(2);
  expect((await run(['stats'], { home })).out).toMatch(/^Ann +1 +1 .*\nBob +1 +0 /m);
  const review = JSON.parse((await run(['replay', '--json'], { home })).out);
  expect([review.verdict, review.players[1].slugs.flat()]).toEqual(['verified', bobsSlugs]);
});

test('the guest can place first, and look while waiting; shots sent ahead wait their turn', async () => {
  const host = await hosting();
  const guest = joining({ ...host, code: ` ${host.code.toLowerCase().replace(/.../, '$&-')}` });
  guest.send('scatter', 'ready', '', 'slugs', 'B2', 'map');
  await guest.says('Slug 5, 5 of 5 alive');
  expect(guest.out).toContain('Waiting for Ann to place their slugs.');
  expect(guest.out).not.toContain('slugs left');
  host.send('scatter', 'ready', 'tip', 'A1');
  await guest.says('slugs left');
  expect(shotLines(guest.out).map((line) => line.slice(0, 15))).toEqual([
    'Ann fires at A1',
    'Bob fires at B2',
  ]);
  expect(host.out).toContain('Tips are off in network games.');
  guest.send('quit');
  expect(await guest.exit).toBe(0);
  await host.says('Lost the connection to Bob, who left the game. Waiting for them to return.');
  await quitAll(host);
});

test('on a terminal, plain mode rings after a long wait and lets Ctrl-D or quit jump the queue', async () => {
  freezeTime();
  const host = await hosting();
  const home = newFolder();
  const guest = launch(['join', host.address, host.code, '--plain'], { home }).type(
    'scatter\nready\n',
  );
  await guest.sees('Waiting for Ann to place');
  skipTime(10_000);
  host.send('scatter', 'ready');
  await guest.sees('Waiting for Ann to fire');
  expect(guest.system.stdout.text).toContain('\x07');
  await guest.type('B2\n').sees('"B2" is kept for your turn.');
  expect(await guest.type('exit\n').exit).toBe(0);
  expect(guest.text.match(/is kept/g)).toHaveLength(1);

  const again = launch(['resume', '--plain'], { home });
  await again.sees('Waiting for Ann to fire');
  again.system.stdin.end();
  expect(await again.exit).toBe(1);
  await quitAll(host);
});

test('a long wait rings no bell into a pipe', async () => {
  freezeTime();
  const { host, guest } = await inPlay();
  await guest.says('Waiting for Ann to fire');
  skipTime(10_000);
  host.send('A1');
  expect(await guest.says('Bob to fire')).not.toContain('\x07');
  await quitAll(host, guest);
});

test('the host can stop and resume while a shot is in flight, and the guest retries', async () => {
  const { host, guest } = await inPlay();
  host.send('A1');
  await host.says('Ann fires at A1');
  await quitAll(host);
  await guest.says('Lost the connection to Ann, who left the game. Trying again.');
  guest.send('B2');
  await guest.says('Waiting for Ann to answer B2.');
  await quitAll(guest);
  expect(saveIn(guest.home).network.aimed).toBe('B2');

  const sides = [guest, host].map(({ home }) => start(['resume'], { home }));
  for (const side of sides) {
    expect(shotLines(await side.says('Bob fires at B2'))).toHaveLength(1);
    expect(side.out).toMatch(/Connected to \w+ again\./);
  }
  await quitAll(...sides);
  expect(saveIn(host.home).shots).toEqual(saveIn(guest.home).shots);
});

test('a side that was stopped at the last shot still gets the reveal', async () => {
  const { host, guest } = await inPlay(['--rules', 'streak']);
  const cells = ownCells(guest.home);
  host.send(...cells.slice(0, -1));
  await host.says(`fires at ${cells[23]}`);
  await quitAll(guest);
  host.send(cells[24]);
  await host.says('Waiting for Bob to answer');
  const stoppedHere = newFolder();
  cpSync(host.home, stoppedHere, { recursive: true });
  await Promise.all([host.exit, start(['resume'], { home: guest.home }).exit]);

  const sides = [
    start(['resume'], { home: stoppedHere }),
    start(['resume', savesIn(guest.home)[0]]),
  ];
  expect(await Promise.all(sides.map((side) => side.exit))).toEqual([0, 0]);
  expect(sides[0].out).toMatch(/Ann wins![^]*Verified/);
});

test('two full screens play a game from their menus, waiting, looking and ringing', async () => {
  freezeTime();
  const [hostHome, guestHome] = [newFolder(), newFolder()];
  const host = await choose(launch([], { home: hostHome }), 'Two players', 'Host a game');
  await host.sees('Open to: all networks');
  await host
    .type(KEY.up, '\r0\r', KEY.up, '\r', KEY.up, '\r', KEY.pause, '\r')
    .sees(/Rules: streak[^]*this machine[^]*Port: 0/);
  const [, address, code] = INVITATION.exec(
    await host.type(click(host.find('Start'))).sees(INVITATION),
  );
  expect(host.text).toContain('Listening on this machine only.');
  host.type(KEY.enter);

  const guest = await choose(launch([], { home: guestHome }), 'Two players', 'Join a game');
  await guest.type(`npx battleslugs join ${address} ${code}\rBob\r`).sees('0 of 5 placed');
  await guest.type('s\r').sees('Waiting for Player 1 to place');
  expect(guest.text).toContain('Your slugs');
  expect(guest.text).not.toMatch(/Enter fire|T tip/);
  await guest.type('A1\r').sees('Not yet. Waiting for Player 1');
  await guest.type(KEY.tab).sees('5/5 alive');
  skipTime(10_000);
  await host.type('s\r').sees('Your turn to fire');
  await host.type('t').sees('Tips are off in network games.');
  await host.type(shoot(ownCells(guestHome))).sees("Verified: Bob's");
  expect(await guest.sees("Verified: Player 1's")).toContain('rematch');
  expect(guest.system.stdout.text).toContain('\x07');
  await Promise.all([host.quit(), guest.quit()]);
});

test('with both saves in one folder, a bare resume takes whichever side is free', async () => {
  const host = await hosting();
  const { home } = host;
  const guest = joining(host, 'Bob', home);
  for (const side of [host, guest]) side.send('scatter', 'ready');
  await Promise.all([host.says('Ann to fire'), guest.says('Waiting for Ann to fire')]);
  await quitAll(host, guest);
  expect((await run(['games'], { home })).out).toMatch(/Ann v Bob \(remote\)/);

  // The host's save is the later one the first time, and the guest's the second.
  const [first, second] = await resumeBoth(home, 'Ann to fire');
  first.send('A1');
  await second.says('Bob to fire');
  await quitAll(first);
  second.send('B2');
  await second.says('Waiting for Ann to answer');
  await quitAll(second);
  expect(await quitAll(...(await resumeBoth(home, 'Waiting for Bob')))).toEqual([130, 130]);
});

test.each(['another program', 'another game'])(
  "with both saves in one folder and the port held by %s, the guest's board stays hidden",
  async (holder) => {
    const host = await hosting();
    const guest = joining(host, 'Bob', host.home);
    for (const side of [host, guest]) side.send('scatter', 'ready');
    await guest.says('Waiting for Ann to fire');
    await quitAll(host, guest);
    const port = host.address.split(':')[1];
    const server = createServer((_request, response) => response.end());
    const other = holder === 'another game' && (await hosting(['--port', port]));
    if (!other) await once(server.listen(Number(port), '127.0.0.1'), 'listening');
    const resumed = await run(['resume'], { home: host.home, input: ['slugs', 'map'] });
    await (other ? quitAll(other) : once(server.close(), 'close'));
    expect(resumed).toMatchObject({
      status: 1,
      out: '',
      err: `battleslugs: Cannot host on ${host.address}: the port is in use.\n`,
    });
  },
);

test('a host that is resumed twice is told that the port is in use', async () => {
  const { host, guest } = await inPlay();
  expect(await run(['resume'], { home: host.home })).toMatchObject({
    status: 1,
    out: '',
    err: expect.stringContaining('the port is in use'),
  });
  await quitAll(host, guest);
});

test('a guest that is resumed twice plays on in the newer window alone', async () => {
  const { host, guest } = await inPlay();
  await host.says('Ann to fire');
  const newer = launch([], { home: guest.home }).type(KEY.enter);
  expect([await guest.exit, guest.system.stderr.text]).toEqual([
    1,
    'battleslugs: This game was resumed in another window.\n',
  ]);
  host.send('A1');
  await newer.sees('Ann fires at A1');
  const newest = start(['resume'], { home: guest.home });
  expect(await newer.exit).toBe(1);
  await quitAll(host, newest);
  expect(savesIn(guest.home)).toHaveLength(1);
});

test('a network game never branches: a window that has fallen behind stops', async () => {
  const { host, guest } = await inPlay();
  host.send('A1');
  await guest.says('Bob to fire');
  await quitAll(host);
  const other = start(['resume'], { home: guest.home });
  other.send('C3');
  await other.says('Waiting for Ann to answer C3');
  guest.send('B2');
  expect([await guest.exit, guest.system.stderr.text]).toEqual([
    1,
    expect.stringContaining('moved on in another window'),
  ]);
  expect([savesIn(guest.home).length, saveIn(guest.home).network.aimed]).toEqual([1, 'C3']);
  await quitAll(other);
});

test('Esc leaves the forms for hosting and joining, and keeps the port as it was', async () => {
  const game = await choose(launch([]), 'Two players', 'Host a game', 'Port: 7584');
  await game.sees('accept');
  await game.type(KEY.escape).sees('▶ Port: 7584');
  await choose(game.type(KEY.escape), 'Join a game');
  await game.sees("Host's address:");
  await game.type(KEY.escape).sees('Host a game');
  expect(await game.quit()).toBe(0);
});

test('leaving the lobby frees the port', async () => {
  const host = launch(HOST);
  const [, address] = INVITATION.exec(await host.sees(INVITATION));
  const samePort = HOST.with(4, address.split(':')[1]);
  expect(await run(samePort)).toMatchObject({
    status: 1,
    err: `battleslugs: Cannot host on ${address}: the port is in use.\n`,
  });
  expect(await host.type(KEY.escape).exit).toBe(0);
  const again = await run(samePort, { input: ['quit'] });
  expect([again.status, again.out.includes(address)]).toEqual([0, true]);
});

test.each([
  ['Ann', 'ann (opponent)', 'Ann (opponent)'],
  [`${'x'.repeat(13)} (opponent)`, ...Array(2).fill(`${'x'.repeat(11)} (opponent 2)`)],
])(
  'two players called %s each keep the name, and label the other',
  async (name, forGuest, forHost) => {
    const host = await hosting(['--player', name]);
    const guest = joining(host, name.toLowerCase());
    expect(await guest.says(`${name.toLowerCase()}, hide your`)).toContain(`Playing ${forHost},`);
    expect(await host.says(`${name}, hide your`)).toContain(`Playing ${forGuest},`);
    expect(await quitAll(host, guest)).toEqual([130, 130]);
  },
);

test('joining from the menu offers your own name, and another is for that game only', async () => {
  const home = newFolder();
  new Settings(home).change({ name: 'Zoë' });
  for (const [typed, name] of [
    ['Bob', 'Bob'],
    ['', 'Zoë'],
  ]) {
    const host = await hosting();
    const guest = await choose(launch([], { home }), 'Two players', 'Join a game');
    await guest.type(`${host.address} ${host.code}\r${KEY.pause}${typed}\r`).sees('0 of 5 placed');
    await host.says(`Playing ${name},`);
    await Promise.all([guest.quit(), quitAll(host)]);
  }
});

test("Ctrl-C, while resume asks who holds the host's port, is no network error", async () => {
  const host = await hosting();
  const guest = joining(host, 'Bob', host.home);
  for (const side of [host, guest]) side.send('scatter', 'ready');
  await guest.says('Waiting for Ann to fire');
  await quitAll(host, guest);
  const server = createServer();
  await once(server.listen(Number(host.address.split(':')[1]), '127.0.0.1'), 'listening');
  const resumed = start(['resume'], { home: host.home });
  const [, socket] = await once(server, 'upgrade');
  expect(await quitAll(resumed)).toEqual([130]);
  expect(resumed.system.stderr.text).not.toContain('port');
  socket.destroy();
  await once(server.close(), 'close');
});
