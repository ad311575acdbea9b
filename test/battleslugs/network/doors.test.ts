import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { WebSocketServer } from 'ws';
import {
  formatEndpoint,
  newCode,
  parseBindAddress,
  parseCode,
  parseEndpoint,
  parseInvitation,
  parsePort,
  socketFailure,
} from '../../../src/battleslugs/network/address.js';
import { Link } from '../../../src/battleslugs/network/link.js';
import { invitation, reachableAddresses } from '../../../src/battleslugs/network/invitation.js';
import { GuessLimiter } from '../../../src/battleslugs/network/listener.js';
import { remoteName } from '../../../src/battleslugs/network/peer.js';
import { decodeMessage } from '../../../src/battleslugs/network/protocol.js';
import { freezeTime, skipTime, timing } from '../../support/clock.js';
import {
  choose,
  hello,
  hosting,
  inPlay,
  joining,
  quitAll,
  rawPeer,
  saveIn,
} from '../../support/network.js';
import { KEY } from '../../support/emulator.js';
import { launch, run, start } from '../../support/run.js';

const WRONG = 'AAAAAA';
const join = (address, code = WRONG) => run(['join', address, code]);
const idleSocket = ({ address }) =>
  connect(Number(address.split(':')[1]), '127.0.0.1')
    .on('error', () => undefined)
    .resume();
const closing = (socket) => new Promise((resolve) => socket.on('close', resolve));

function bug() {
  throw new TypeError('a bug');
}

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

async function refusalOf(address, message) {
  const peer = await rawPeer(address);
  peer.send(message);
  await peer.closed;
  return peer.heard[0]?.reason;
}

test('addresses, ports and codes are read as people type them', () => {
  const typed = [' 192.168.1.20:80 ', 'den.local', '[::1]:65535', '１２７.０.０.１：１'];
  expect(typed.map((text) => formatEndpoint(parseEndpoint(text)))).toEqual([
    '192.168.1.20:80',
    'den.local:7584',
    '[::1]:65535',
    '127.0.0.1:1',
  ]);
  for (const text of [
    '',
    'a b',
    'host:65536',
    'host:0',
    'http://',
    'http://host/path',
    '999.1.1.1',
    ':::',
    'bad:cafe',
  ]) {
    expect(() => parseEndpoint(text)).toThrow('is not an address');
  }
  for (const address of ['::1', 'fe80::AB:1', '::ffff:127.0.0.1'])
    expect(parseEndpoint(` ${address} `)).toEqual({ address, port: 7584 });
  for (const text of ['http://den:80', 'WS://den:80/', 'den:80/', 'battleslugs://den:80//'])
    expect(parseEndpoint(text)).toEqual({ address: 'den', port: 80 });
  expect(['0', ' 65535'].map(parsePort)).toEqual([0, 65_535]);
  expect(parseCode(' k7q-f3m ')).toBe('K7QF3M');
  expect(parseBindAddress(' ::1 ')).toBe('::1');
  expect(() => parseBindAddress(' ')).toThrow('is not an address');
  for (const text of ['-1', '65536', '8o']) expect(() => parsePort(text)).toThrow('is not a port');
  for (const text of ['K7QF3', 'K7QF3M2', 'K7QF3?'])
    expect(() => parseCode(text)).toThrow('a code is six letters and digits');
  const endpoint = { address: 'den', port: 80 };
  expect(['den:80', ' npx battleslugs join den:80 k7q f3m'].map(parseInvitation)).toEqual([
    { endpoint },
    { endpoint, code: 'K7QF3M' },
  ]);
  expect(newCode()).toMatch(/^[2-9CDF-HJKMNP-RTV-X]{6}$/);
});

const card = (address, mac = '02:00:00:00:00:01') => [
  { family: 'IPv6', internal: false, address: 'fe80::1', mac },
  { family: 'IPv4', internal: false, address, mac },
];
const lo = [{ family: 'IPv4', internal: true, address: '127.0.0.1' }];

test.each([
  [
    'Linux',
    { docker0: card('172.17.0.1'), virbr0: card('192.168.122.1'), wlp2s0: card('10.0.0.5') },
  ],
  ['macOS', { utun3: card('10.8.0.2'), en5: card('169.254.3.3'), en0: card('172.20.10.2') }],
  ['Windows', { 'vEthernet (WSL)': card('192.168.80.1'), 'Wi-Fi': card('192.168.1.20') }],
  ['an unknown VPN', { work: card('192.168.9.2', '00:00:00:00:00:00'), eth0: card('203.0.113.7') }],
  ['two real networks', { eth0: card('10.1.1.1'), eth1: card('192.168.1.20') }],
])('with %s, the real network is offered first and the others after it', (_kind, cards) => {
  const addresses = Object.values(cards).map(([, { address }]) => address);
  const offered = reachableAddresses('0.0.0.0', { lo, ...cards });
  expect([offered[0], offered.toSorted()]).toEqual([addresses.at(-1), addresses.toSorted()]);
});

test('a host on every interface says so, and prints addresses that a friend can dial', () => {
  const cards = { lo, tun0: card('10.8.0.2'), eth0: card('192.168.1.20') };
  expect(invitation({ address: '0.0.0.0', port: 7584 }, 'BCDFGH', cards).slice(2)).toEqual([
    'battleslugs join 192.168.1.20:7584 BCDFGH',
    '',
    'Or try: 10.8.0.2:7584',
    'Listening on every network that this machine is on. Traffic is not encrypted.',
  ]);
  expect(invitation({ address: '10.8.0.2', port: 7584 }, 'BCDFGH', cards).at(-1)).toBe(
    'Listening on that address only. Traffic is not encrypted.',
  );
  expect(reachableAddresses('::', { lo })).toEqual(['127.0.0.1']);
});

test('five wrong codes are free, then one every two seconds, for each address', () => {
  const limiter = new GuessLimiter();
  for (let guess = 0; guess < 5; guess++) {
    expect(limiter.allows('a', 0)).toBe(true);
    limiter.countWrongGuess('a', 0);
  }
  expect([limiter.allows('a', 1999), limiter.allows('b', 1999), limiter.allows('a', 2000)]).toEqual(
    [false, true, true],
  );
});

test('wrong codes are refused, then rate-limited, and the real guest still gets in', async () => {
  freezeTime();
  const host = await hosting();
  expect(await join(host.address)).toMatchObject({
    status: 1,
    err: 'battleslugs: That is the wrong code for the game being hosted there.\n',
  });
  const reasons = [];
  for (let guess = 0; guess < 5; guess++) reasons.push(await refusalOf(host.address, hello(WRONG)));
  expect(reasons).toEqual(['code', 'code', 'code', 'code', 'busy']);
  const guest = joining(host);
  await guest.says('Waiting for another try.');
  await sleep(10 * timing.redial);
  skipTime(2000);
  expect((await guest.says('Bob, hide your five slugs.')).match(/another try/g)).toHaveLength(1);
  await quitAll(host, guest);
});

test("strangers of every kind neither end nor block the host's game", async () => {
  const { host, guest } = await inPlay();
  const idlers = Array.from({ length: 70 }, () => idleSocket(host));
  await closing(idlers[0]);
  const [response] = await once(get(`http://${host.address}/`), 'response');
  expect(response.resume().statusCode).toBe(426);
  await closing(idleSocket(host).end('\x16\x03 not HTTP\r\n\r\n'));
  for (const junk of [
    '{',
    '"x"',
    'x'.repeat(1025),
    JSON.stringify({ type: 'done' }),
    JSON.stringify(hello(host.code, { name: '\x1b[2J' })),
  ]) {
    const stranger = await rawPeer(host.address);
    stranger.socket.send(junk);
    stranger.send(hello(host.code));
    await stranger.closed;
    expect(stranger.heard).toEqual([]);
  }
  expect(await refusalOf(host.address, { type: 'hello', version: 2 })).toBe('version');
  expect((await join(host.address, host.code)).err).toContain('That game already has its guest.');

  host.send('A1');
  await guest.says('Ann fires at A1');
  expect(host.out).not.toContain('Lost the connection');
  await quitAll(guest);
  expect(await refusalOf(host.address, hello(host.code, { name: 'Bob' }))).toBe('taken');
  await quitAll(host);
  await Promise.all(idlers.filter((idler) => !idler.closed).map(closing));
});

test('a connection that says nothing is closed', async () => {
  timing.greeting = 30;
  const host = await hosting();
  expect(await closing(idleSocket(host))).toBe(false);
  await quitAll(host);
});

test('a guest cut off before its first move can come back with the code alone', async () => {
  const host = await hosting();
  const first = await rawPeer(host.address);
  first.send(hello(host.code, { name: 'Bob' }));
  await first.hears('welcome');
  first.socket.terminate();
  await host.says('Lost the connection to Bob.');
  expect(await refusalOf(host.address, hello(host.code, { key: 'b'.repeat(32) }))).toBe('taken');
  const guest = joining(host);
  await guest.says('Bob, hide your five slugs.');
  await quitAll(host, guest);
});

test.each([
  [
    'is silent',
    async () => Object.assign(timing, { heartbeat: 20, silence: 150 }),
    () => undefined,
  ],
  ['sends nonsense', async () => undefined, (peer) => peer.send({ type: 'shot', cell: 'Z9' })],
  [
    'floods the host',
    async () => undefined,
    (peer) => Array.from({ length: 40 }, () => peer.send({ type: 'done' })),
  ],
])('a guest that %s is disconnected, and may come back', async (_fault, prepare, misbehave) => {
  const { host, guest } = await inPlay();
  await quitAll(guest);
  await prepare();
  const peer = await rawPeer(host.address, { autoPong: false });
  peer.send(hello(WRONG, { key: saveIn(guest.home).network.guestKey }));
  await peer.hears('board');
  misbehave(peer);
  await peer.closed;
  timing.silence = 10_000;
  const again = start(['resume'], { home: guest.home });
  host.send('A1');
  expect(await again.says('Ann fires at A1')).toContain('Connected to Ann again.');
  await quitAll(host, again);
});

test('a quiet guest that answers pings stays connected, and a newer connection replaces it', async () => {
  timing.heartbeat = 10;
  timing.goodbye = 10;
  const host = await hosting();
  const [old, newer] = [await rawPeer(host.address), await rawPeer(host.address)];
  old.send(hello(host.code));
  for (let beat = 0; beat < 3; beat++) await once(old.socket, 'ping');
  newer.send(hello(host.code));
  await old.closed;
  await newer.hears('deal');
  expect(host.out).not.toContain('Lost the connection');
  newer.socket.pause();
  await quitAll(host);
  newer.socket.terminate();
});

test('an unreachable address, or one that is no Battleslugs host, gets a clear message', async () => {
  timing.greeting = 200;
  const [web, mute] = [
    createServer((_request, response) => response.end()),
    createTcpServer((socket) => socket.on('error', () => undefined).resume()),
  ];
  for (const server of [web, mute]) {
    const address = await listening(server);
    expect(await join(address)).toMatchObject({
      status: 1,
      err: `battleslugs: No Battleslugs host answered at ${address}.\n`,
    });
    await once(server.close(), 'close');
    expect((await join(address)).err).toBe(
      `battleslugs: Cannot reach ${address}: nobody is hosting there.\n`,
    );
  }
  expect(socketFailure('Cannot host', new Error('odd')).message).toBe('Cannot host: odd.');
});

test.each([
  [
    { type: 'refused', reason: 'version', version: 3 },
    'The host speaks protocol version 3 and this is 2',
  ],
  [{ type: 'done' }, 'The host did not say welcome.'],
  [
    { type: 'welcome', names: ['Ann', 'Bob'], rules: 'classic', newest: 2, size: 26 },
    'needs a newer',
  ],
  [{ type: 'welcome', names: ['Ann', 'Bob'], rules: 'blitz', newest: 2 }, 'needs a newer'],
  [{ type: 'welcome', names: ['Ann', 'Bob'], rules: 'classic' }, 'Ask them to upgrade.'],
  [
    { type: 'welcome', names: ['\x1b[2J', 'Bob'], rules: 'classic' },
    'No Battleslugs host answered',
  ],
])('a host that replies %j is left with a clear message', async (reply, cause) => {
  const server = createServer();
  new WebSocketServer({ server }).on('connection', (socket) => socket.send(JSON.stringify(reply)));
  const { status, err } = await join(await listening(server));
  server.close();
  expect([status, err]).toEqual([1, expect.stringContaining(cause)]);
});

test.each([
  ['Ann\u200b', 'Ann (opponent)'],
  ['\u2800', 'Player 2'],
  ['Ann fires at B7: hit', 'Player 2'],
  ['Ann wins!', 'Player 2'],
])('a guest who calls themselves %j is known as %s', async (name, known) => {
  const host = await hosting();
  const eve = await rawPeer(host.address);
  eve.send(hello(host.code, { name }));
  expect((await eve.hears('welcome')).names).toEqual(['Ann', known]);
  await quitAll(host);
});

test.each([
  [['Eve', 'Carol'], 'Eve'],
  [['Bob', 'Eve'], 'Bob (opponent)'],
  [['Bob wins!', 'Bob'], 'Player 1'],
])('a host that names the players %j cannot rename its guest', async (names, hostName) => {
  const server = createServer();
  new WebSocketServer({ server }).on('connection', (socket) => {
    socket.send(JSON.stringify({ type: 'welcome', names, rules: 'classic', newest: 2 }));
    socket.send(JSON.stringify({ type: 'deal', hash: 'a'.repeat(64) }));
    socket.send(JSON.stringify({ type: 'nonce', nonce: 'b'.repeat(32) }));
  });
  const guest = joining({ address: await listening(server), code: WRONG });
  await guest.says('Bob, hide your five slugs.');
  await quitAll(guest);
  server.close();
  expect(saveIn(guest.home).players.map(({ name }) => name)).toEqual([hostName, 'Bob']);
});

test('an address that a chat program has made into a link still joins', async () => {
  const host = await hosting();
  const guest = joining({ ...host, address: `http://${host.address}/` });
  expect(await guest.says('hide your')).toContain(`Calling ${host.address}.`);
  await quitAll(host, guest);
});

test('a fault in the program is not taken for a bad message or name', () => {
  const fault = jest.spyOn(String.prototype, 'normalize');
  fault.mockImplementationOnce(bug);
  expect(() => decodeMessage(JSON.stringify(hello(WRONG)))).toThrow('a bug');
  fault.mockImplementationOnce(bug);
  expect(() => remoteName('Eve', 1, 'Ann')).toThrow('a bug');
  fault.mockRestore();
});

test('a fault in the program is not taken for a lost connection', async () => {
  const { host, guest } = await inPlay();
  await quitAll(host, guest);
  const { attach } = Link.prototype;
  const fault = jest.spyOn(Link.prototype, 'attach').mockImplementation(function (connection) {
    return this.commitments.seat === 1 ? bug() : attach.call(this, connection);
  });
  const [ann, bob] = [host, guest].map(({ home }) => start(['resume'], { home }));
  await bob.exit;
  fault.mockRestore();
  await quitAll(ann);
  expect(bob.system.stderr.text).toContain('TypeError: a bug');
});

test('a guest that finds another game on its port stops, and uses up no more guesses', async () => {
  const { host, guest } = await inPlay();
  await quitAll(host);
  const other = await hosting(['--port', host.address.split(':')[1]]);
  expect([await guest.exit, guest.system.stderr.text]).toEqual([
    1,
    expect.stringContaining('wrong code'),
  ]);
  expect(guest.out).toContain('The game is saved.');
  await quitAll(other);
});

test('the menu asks for the code, and survives an address where nobody is hosting', async () => {
  const server = createServer();
  const address = await listening(server);
  await once(server.close(), 'close');
  const game = await choose(launch([]), 'Two players', 'Join a game');
  game.type(`${address}\r${WRONG}\r${KEY.pause}\r`);
  await game.sees('nobody is hosting there');
  expect(await game.quit()).toBe(0);
});
