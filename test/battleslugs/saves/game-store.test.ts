import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { HuntGame } from '../../../src/battleslugs/hunt/hunt-game.js';
import { Autosave, SaveConflictError } from '../../../src/battleslugs/records/autosave.js';
import { dailyId, GameStore } from '../../../src/battleslugs/records/game-store.js';
import { encodeGame } from '../../../src/battleslugs/records/save-format.js';
import { setDate } from '../../support/clock.js';
import { newFolder } from '../../support/fake-system.js';
import { ANN_AND_BOB, ANN_WINS, BOTH_SCATTER, savesIn, seededGame } from '../../support/games.js';
import { launch, run } from '../../support/run.js';

const storeAt = (home) => new GameStore(home, () => new Date());
const gamesIn = async (home) => JSON.parse((await run(['games', '--json'], { home })).out).games;

async function play(home, lines) {
  const before = savesIn(home);
  await run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, ...lines, 'quit'] });
  return savesIn(home).find((file) => !before.includes(file));
}

function shelve(home, shelf, id, text) {
  mkdirSync(join(home, shelf), { recursive: true });
  writeFileSync(join(home, shelf, `${id}.json`), text);
  return join(home, shelf, `${id}.json`);
}

test.each([
  ['resume', ['A1'], /resume (\S+)$/m],
  ['replay', ANN_WINS, /"id": "(.*)"/],
])('%s and games agree on the latest, whatever the file times', async (command, lines, named) => {
  const home = newFolder();
  const files = [];
  for (const hour of [11, 12, 10]) {
    setDate(`2030-01-01T${hour}:00:00Z`);
    files.push(await play(home, lines));
  }
  utimesSync(files[1], 1, 1);
  const args = command === 'replay' ? [command, '--json'] : [command];
  const [, id] = named.exec((await run(args, { home, input: ['quit'] })).out);
  expect(id).toBe(basename(files[1], '.json'));
  expect((await gamesIn(home)).map(({ file }) => file)).toEqual([files[1], files[0], files[2]]);
});

test('games saved at one instant are in one order everywhere', async () => {
  const home = newFolder();
  for (const id of 'bdac') shelve(home, 'unfinished', id, encodeGame(seededGame(), new Date(0)));
  const store = storeAt(home);
  expect(store.list(() => undefined).map(({ id }) => id)).toEqual([...'dcba']);
  expect(store.latestUnfinished(() => undefined)[0].id).toBe('d');
});

test('each gives every good save once, latest first among those begun last', () => {
  const home = newFolder();
  const game = seededGame();
  const ids = Array.from({ length: 260 }, (_id, at) => `2030-01-01-${1000 + at}`);
  for (const [at, id] of ids.entries())
    shelve(home, 'unfinished', id, encodeGame(game, new Date(1e12 - at)));
  shelve(home, 'finished', ids[0], 'null');
  const store = storeAt(home);
  expect(Array.from(store.each(), ({ id }) => id)).toEqual([...ids.slice(10), ...ids.slice(0, 10)]);
  const earliest = new Date(1e12 - 259).toISOString();
  expect(
    Array.from(
      store.each((text) => text.includes(earliest)),
      ({ id }) => id,
    ),
  ).toEqual([ids[259]]);
});

const ODD_ENTRIES = {
  'a directory': (path) => mkdirSync(path),
  'an oversized file': (path) => writeFileSync(path, ' '.repeat(70_000)),
  'bytes that are not text': (path) => writeFileSync(path, Buffer.from([0xff, 0xfe, 0])),
  'a save with no date': (path) => writeFileSync(path, '{"savedAt":{"toString":1}}'),
  ...(process.platform !== 'win32' && {
    'a FIFO': (path) => execFileSync('mkfifo', [path]),
    'a dangling link': (path) => symlinkSync('nowhere', path),
    'a link to itself': (path) => symlinkSync(path, path),
    'an unreadable file': (path) => writeFileSync(path, '', { mode: 0 }),
  }),
};

test.each(Object.keys(ODD_ENTRIES))('%s on each shelf stops no command', async (kind) => {
  const home = newFolder();
  const [finished] = [await play(home, ANN_WINS), await play(home, ['A1'])];
  for (const shelf of ['finished', 'unfinished']) ODD_ENTRIES[kind](join(home, shelf, 'odd.json'));
  ODD_ENTRIES[kind](join(home, 'unfinished', 'odd.json.draft'));
  for (const [command, text] of [
    ['games', 'Ann won'],
    ['stats', 'Bob'],
    ['resume', 'Bob to fire.'],
  ]) {
    const { status, out, err } = await run([command], { home, input: ['quit'] });
    expect([status, out]).toEqual([0, expect.stringContaining(text)]);
    expect(err).toMatch(/^(?:battleslugs: .*odd\.json: .*\n)*$/);
  }
  const store = storeAt(home);
  expect(store.latestFinished(() => undefined).file).toBe(finished);
  expect([[...store.each()].length, store.hasUnfinishedGame()]).toEqual([2, true]);
});

test('a shelf that is a file is named, and hides nothing on the other', async () => {
  const home = newFolder();
  writeFileSync(join(home, 'finished'), '');
  const played = await run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, ...ANN_WINS] });
  expect([played.err, played.out]).toEqual(['', expect.stringContaining('To review the game')]);
  await play(home, ['A1']);
  const complaint = `battleslugs: ${join(home, 'finished')}: it cannot be listed (not a directory).\n`;
  for (const command of ['games', 'stats', 'resume']) {
    expect(await run([command], { home, input: ['quit'] })).toMatchObject({
      status: 0,
      out: expect.stringContaining('Bob'),
      err: complaint,
    });
  }
});

test('the menu opens when the shelf of unfinished games is a file', async () => {
  const home = newFolder();
  writeFileSync(join(home, 'unfinished'), '');
  const menu = launch([], { home });
  expect(await menu.sees('Quit')).not.toContain('Continue');
  expect(await menu.quit()).toBe(0);
});

test('a finished or bad file among the unfinished ones is nothing to continue', async () => {
  const home = newFolder();
  copyFileSync(await play(home, ANN_WINS), join(home, 'unfinished', 'stray.json'));
  mkdirSync(join(home, 'unfinished', 'folder.json'));
  writeFileSync(join(home, 'unfinished', 'notes.txt'), '');
  expect(storeAt(home).hasUnfinishedGame()).toBe(false);
  expect(() => storeAt(home).open('folder')).toThrow('folder.json: it is not a file.');
});

test('finishing a restored backup leaves the finished game as it was', async () => {
  const home = newFolder();
  const file = await play(home, ANN_WINS.slice(0, -1));
  const [id, backup] = [basename(file, '.json'), readFileSync(file)];
  await run(['resume'], { home, input: ANN_WINS.slice(-1) });
  const [finished] = savesIn(home);
  const original = readFileSync(finished, 'utf8');

  writeFileSync(file, backup);
  expect(JSON.parse((await run(['replay', id, '--json'], { home })).out).id).toBe(id);
  const { out } = await run(['resume', id], { home, input: ANN_WINS.slice(-1) });
  const [, newId] = /battleslugs replay (\S+)/.exec(out);
  expect(readFileSync(finished, 'utf8')).toBe(original);
  expect((await gamesIn(home)).map((game) => [game.id, game.winner])).toEqual([
    [newId, 'Ann'],
    [id, 'Ann'],
  ]);
});

test('a file with letters beyond ASCII in its path is deleted, and a missing one is named', async () => {
  const home = join(newFolder(), 'Zoë');
  const file = shelve(home, 'finished', 'é', '');
  storeAt(home).delete(file);
  expect(savesIn(home)).toEqual([]);
  expect(() => storeAt(home).delete(file)).toThrow('it cannot be deleted (no such file');
  expect(() => storeAt(home).delete(undefined)).toThrow('must be of type string');
});

const DAILY = dailyId('Ann', '2030-01-01');

function daily(store, from) {
  const game = from?.game ?? HuntGame.daily('Ann', '2030-01-01', true);
  const warnings = [];
  new Autosave(game, store, (warning) => warnings.push(warning), from);
  game.setPar(24);
  const fire = () => {
    const shots = game.match.shotsBy(0);
    const square = game.match.variant.squares[shots.count];
    game.record(square, game.boardOf(1).answer(square, shots));
  };
  const finish = () => {
    while (!game.match.isOver) fire();
  };
  return { fire, finish, warnings };
}

test.each([DAILY, 'copy'])('a backup of a daily hunt restored as %s is no second try', (id) => {
  const store = storeAt(newFolder());
  const hunt = daily(store);
  hunt.fire();
  const backup = store.find(DAILY).text;
  hunt.finish();
  const restored = shelve(store.folder, 'unfinished', id, backup);
  const complaints = [];
  expect(store.list(({ message }) => complaints.push(message))).toHaveLength(1);
  expect(complaints).toEqual([`${restored}: it is a spare copy of a daily hunt that is finished.`]);
  expect([store.find(DAILY).game.isFinished, store.hasUnfinishedGame()]).toEqual([true, false]);
  expect(() => store.open(restored)).toThrow('spare copy');
});

test('a daily hunt that is finished under another name, or in another window, ends the rest', () => {
  const store = storeAt(newFolder());
  const untouched = daily(store);
  daily(store).fire();
  const copy = join(store.folder, 'unfinished', 'copy.json');
  renameSync(store.find(DAILY).file, copy);
  expect(store.find(DAILY)).toBeUndefined();
  daily(store, store.open(copy)).finish();
  expect(untouched.fire).toThrow(SaveConflictError);
  expect(savesIn(store.folder)).toEqual([join(store.folder, 'finished', `${DAILY}.json`)]);
});

test('a daily hunt outlives a kill during its first save, and a folder in its final place', () => {
  const store = storeAt(newFolder());
  const file = shelve(store.folder, 'unfinished', DAILY, '{"half');
  renameSync(file, `${file}.draft`);
  mkdirSync(join(store.folder, 'finished', `${DAILY}.json`), { recursive: true });
  const hunt = daily(store);
  hunt.finish();
  expect([hunt.warnings, store.find(DAILY).file]).toEqual([[], file]);
});
