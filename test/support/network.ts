import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { hover, KEY } from './emulator.js';
import { newFolder } from './fake-system.js';
import { savesIn } from './games.js';
import { run, start } from './run.js';
import { until } from './until.js';

export const HOST = ['host', '--bind', '127.0.0.1', '--port', '0', '--player', 'Ann'];
export const INVITATION = /battleslugs join (127\.0\.0\.1:\d+) (\w+)/;

export async function hosting(args = [], home = newFolder()) {
  const host = start([...HOST, ...args], { home });
  const [, address, code] = INVITATION.exec(await host.says('battleslugs join'));
  return Object.assign(host, { home, address, code });
}

export function joining({ address, code }, name = 'Bob', home = newFolder()) {
  return Object.assign(start(['join', address, code, '--player', name], { home }), { home });
}

export const saveIn = (home) => JSON.parse(readFileSync(savesIn(home)[0], 'utf8'));

/** The squares of the one board that a save of a network game holds. */
export const ownCells = (home) =>
  saveIn(home)
    .players.flatMap((player) => player.slugs)
    .join(' ')
    .split(' ');

/** A host and a guest who have both confirmed their boards. */
export async function inPlay(args) {
  const host = await hosting(args);
  const guest = joining(host);
  for (const side of [host, guest]) side.send('scatter', 'ready');
  await host.says('Ann to fire');
  await guest.says('Bob is ready.');
  return { host, guest };
}

export function quitAll(...sides) {
  for (const side of sides) side.system.emit('SIGINT');
  return Promise.all(sides.map((side) => side.exit));
}

/** A bare socket to a host, for saying what the real guest never would. */
export async function rawPeer(address, options) {
  const socket = new WebSocket(`ws://${address}`, options);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  socket.on('error', () => undefined);
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  return {
    socket,
    heard,
    closed,
    send: (message) => socket.send(JSON.stringify(message)),
    async hears(type) {
      const find = () => heard.find((message) => message.type === type);
      await until(find, () => `Wanted ${type} in ${JSON.stringify(heard)}`);
      return find();
    },
  };
}

export const hello = (code, more) => ({
  type: 'hello',
  version: 1,
  newest: 2,
  code,
  key: 'a'.repeat(32),
  name: 'Eve',
  ...more,
});

/** Chooses each label in turn, as soon as it is on the screen. */
export async function choose(game, ...labels) {
  for (const label of labels) {
    // The margin tells the item from a description that names it.
    await game.sees(RegExp(`[▶ ] ${label}`));
    game.type(hover(game.find(label)), KEY.pause, KEY.enter);
  }
  return game;
}

/** What `stats` says of each player, as "WINS of GAMES". */
export async function recordsIn(home) {
  const { players } = JSON.parse((await run(['stats', '--json'], { home })).out);
  return Object.fromEntries(players.map(({ name, wins, games }) => [name, `${wins} of ${games}`]));
}
