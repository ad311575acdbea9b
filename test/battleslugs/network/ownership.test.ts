import { expect, jest, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { describeStanding } from '../../../src/battleslugs/match/results.js';
import { Settings } from '../../../src/battleslugs/records/settings.js';
import { newFolder } from '../../support/fake-system.js';
import { choose, INVITATION, inPlay, quitAll, recordsIn, saveIn } from '../../support/network.js';
import { KEY } from '../../support/emulator.js';
import { launch, start } from '../../support/run.js';
import {
  finishedHunt,
  gameOf,
  identityOf,
  olderTextOf,
  store,
  writeSave,
} from '../../support/saves.js';

const HOST = ['host', '--bind', '127.0.0.1', '--port', '0'];

function folderOf(name) {
  const home = newFolder();
  if (name) new Settings(home).change({ name });
  return home;
}

async function invite(home) {
  const host = start(HOST, { home });
  return [host, ...INVITATION.exec(await host.says('battleslugs join')).slice(1)];
}

/** Plays a game with no `--player`, which the other seat resigns. Returns what both sides printed. */
async function play(hostHome, guestHome, winner) {
  const [host, ...invitation] = await invite(hostHome);
  const sides = [host, start(['join', ...invitation], { home: guestHome })];
  for (const side of sides) side.send('scatter', 'ready');
  await host.says('to fire.');
  await sides[1].says('Waiting for');
  sides[1 - winner].send('resign');
  await Promise.all(sides.map(({ exit }) => exit));
  return sides.map(({ out }) => /^.* wins!$/m.exec(out)[0]);
}

test('two friends with no names each host once, and each folder has its own player’s record', async () => {
  const [ann, bob] = [folderOf(), folderOf()];
  expect(await play(ann, bob, 0)).toEqual(['Player 1 wins!', 'Player 1 wins!']);
  expect(await play(bob, ann, 1)).toEqual(['Player 2 wins!', 'Player 2 wins!']);
  expect([await recordsIn(ann), await recordsIn(bob)]).toEqual([
    { 'Player 1': '2 of 2', 'Player 2': '0 of 1', 'Player 1 (opponent)': '0 of 1' },
    { 'Player 1': '0 of 2', 'Player 2': '1 of 1', 'Player 1 (opponent)': '1 of 1' },
  ]);
});

test('host and join use the name in the settings', async () => {
  const [ann, bob] = [folderOf('Ann'), folderOf('Bob')];
  expect(await play(bob, ann, 1)).toEqual(['Ann wins!', 'Ann wins!']);
  expect(await recordsIn(ann)).toEqual({ Ann: '1 of 1', Bob: '0 of 1' });
});

test('an opponent with the same name has one label, on the screen and in the statistics', async () => {
  const [one, other] = [folderOf('Ann'), folderOf('Ann')];
  expect(await play(one, other, 1)).toEqual(['Ann (opponent) wins!', 'Ann wins!']);
  expect(await recordsIn(one)).toEqual({ Ann: '0 of 1', 'Ann (opponent)': '1 of 1' });
});

test('the other seat is never someone who has played at this keyboard', async () => {
  const ann = folderOf('Ann');
  store(ann, finishedHunt({ name: 'BOB' }));
  await play(ann, folderOf('Bob'), 0);
  expect(await recordsIn(ann)).toEqual({
    Ann: '1 of 1',
    'Bob (opponent)': '0 of 1',
    BOB: '0 of 0',
  });
});

test.each([
  [undefined, { 'Player 1': '0 of 1', 'Player 2': '1 of 1' }],
  ['Ann', { Ann: '0 of 1', 'Ann (opponent)': '1 of 1' }],
])('with both sides in the folder of %s, the host’s seat is theirs', async (name, records) => {
  const home = folderOf(name);
  await play(home, home, 1);
  expect(await recordsIn(home)).toEqual(records);
});

test('a game joined from the menu is the player’s, whatever they call their seat', async () => {
  const home = folderOf('Zoë');
  const [host, address, code] = await invite(folderOf('Ann'));
  const guest = await choose(launch([], { home }), 'Two players', 'Join a game');
  await guest.type(`${address} ${code}\r${KEY.pause}Slugger\r`).sees('0 of 5 placed');
  host.send('scatter', 'ready', 'resign');
  await guest.sees('Games won so far: 1 by Slugger, 0 by Ann.');
  await Promise.all([guest.quit(), host.exit]);
  expect(await recordsIn(home)).toEqual({ Zoë: '1 of 1', Ann: '0 of 1' });
});

test('the tally after a game with both sides in one folder counts that game once', () => {
  const guest = gameOf(readFileSync('test/fixtures/save-v5-network.json', 'utf8'));
  const sameGame = { game: guest, id: 'other side', savedAt: '' };
  expect(describeStanding(guest, [sameGame], identityOf('Player 1'))).toEqual([
    'Games won so far: 1 by Player 2, 0 by Player 1.',
  ]);
});

test('an older save of a guest with no name is the folder’s player’s too', async () => {
  const game = gameOf(readFileSync('test/fixtures/save-v5-network.json', 'utf8'));
  const home = newFolder();
  writeSave(home, 'finished', 'older', olderTextOf(game, 4, new Date()));
  expect(await recordsIn(home)).toEqual({ 'Player 1': '1 of 1', 'Player 1 (opponent)': '0 of 1' });
});

test('a shot and its answer are each saved before they are sent', async () => {
  const { host, guest } = await inPlay();
  const { send } = WebSocket.prototype;
  const onDisk = [];
  jest.spyOn(WebSocket.prototype, 'send').mockImplementation(function (text) {
    const { type } = JSON.parse(text);
    if (type === 'shot') onDisk.push(saveIn(host.home).network.aimed);
    if (type === 'answer') onDisk.push(...saveIn(guest.home).shots);
    send.call(this, text);
  });
  host.send('A1');
  await host.says('fires at A1');
  expect(onDisk).toEqual(['A1', expect.stringMatching(/^A1 (?:hit|miss)$/)]);
  await quitAll(host, guest);
});

test('a notice of a lost connection does not outlast its game', async () => {
  const { host, guest } = await inPlay();
  await quitAll(host, guest);
  const resumed = launch(['resume'], { home: host.home });
  await resumed.sees('Waiting for Bob to reconnect.');
  await resumed.type(KEY.escape).sees('Paused');
  expect(await resumed.type('m').sees('Trek Wars')).not.toContain('reconnect');
  await resumed.quit();
});
