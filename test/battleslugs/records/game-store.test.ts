import { expect, test } from '@jest/globals';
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
import { Autosave, SaveConflictError } from '../../../src/battleslugs/records/autosave.js';
import { runSteps } from '../../../src/core/steps.js';
import { setDate } from '../../support/clock.js';
import { newFolder } from '../../support/fake-system.js';
import { ANN_AND_BOB, ANN_WINS, BOTH_SCATTER, savesIn, seededGame } from '../../support/games.js';
import { launch, run } from '../../support/run.js';
import { dailyHunt, ownerWith, storeIn, textOf, writeSave } from '../../support/saves.js';

const gamesIn = async (home) => JSON.parse((await run(['games', '--json'], { home })).out).games;

async function play(home, lines) {
  const before = savesIn(home);
  await run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, ...lines, 'quit'] });
  return savesIn(home).find((file) => !before.includes(file));
}

test.each([
  ['resume', ['A1'], /resume (\S+)$/m],
  ['replay', ['A1', 'resign'], /"id": "(.*)"/],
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
  for (const id of 'bdac') writeSave(home, 'unfinished', id, textOf(seededGame(), new Date(0)));
  const store = storeIn(home);
  expect(store.list().map(({ id }) => id)).toEqual([...'dcba']);
  expect(runSteps(store.latest('unfinished', () => undefined)).id).toBe('d');
});

test('the latest of many saves goes by savedAt, and not by id', () => {
  const home = newFolder();
  const game = seededGame();
  const ids = Array.from({ length: 40 }, (_id, at) => `2030-01-01-${1000 + at}`);
  for (const [at, id] of ids.entries())
    writeSave(home, 'unfinished', id, textOf(game, new Date(1e12 - at)));
  writeSave(home, 'finished', ids[0], 'null');
  expect(
    storeIn(home)
      .list()
      .map(({ id }) => id),
  ).toEqual(ids);
});

const ODD_ENTRIES = {
  'a directory': (path) => mkdirSync(path),
  'an oversized file': (path) => writeFileSync(path, ' '.repeat(140_000)),
  'bytes that are not text': (path) => writeFileSync(path, Buffer.from([0xff, 0xfe, 0])),
  'a save with no date': (path) => writeFileSync(path, '{"savedAt":{"toString":1}}'),
  ...(process.platform !== 'win32' && {
    'a FIFO': (path) => execFileSync('mkfifo', [path]),
    'a dangling link': (path) => symlinkSync('nowhere', path),
    'a link to itself': (path) => symlinkSync(path, path),
    'an unreadable file': (path) => writeFileSync(path, '', { mode: 0 }),
  }),
};

test.each(Object.keys(ODD_ENTRIES))('%s in each subfolder stops no command', async (kind) => {
  const home = newFolder();
  const [finished] = [await play(home, ANN_WINS), await play(home, ['A1'])];
  for (const subfolder of ['finished', 'unfinished'])
    ODD_ENTRIES[kind](join(home, subfolder, 'odd.json'));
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
  const store = storeIn(home);
  expect(runSteps(store.latest('finished', () => undefined)).file).toBe(finished);
  expect([store.list().length, store.hasUnfinishedGame()]).toEqual([2, true]);
});

test('a subfolder that is a file is named, and hides nothing on the other', async () => {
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
      // Finished games are not read to find the latest unfinished one.
      err: command === 'resume' ? '' : complaint,
    });
  }
});

test('the menu opens when the subfolder of unfinished games is a file', async () => {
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
  expect(storeIn(home).hasUnfinishedGame()).toBe(false);
  expect(() => storeIn(home).open('folder')).toThrow('folder.json: it is not a file.');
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
  const file = writeSave(home, 'finished', 'é', '');
  storeIn(home).delete(file);
  expect(savesIn(home)).toEqual([]);
  expect(() => storeIn(home).delete(file)).toThrow('it cannot be deleted (no such file');
  expect(() => storeIn(home).delete(undefined)).toThrow('must be of type string');
});

const DAILY = dailyHunt('Ann', '2030-01-01').daily.id;

function daily(store, from) {
  const game = from?.game ?? dailyHunt('Ann', '2030-01-01');
  const warnings = [];
  Autosave.start(
    game,
    store,
    ownerWith((warning) => warnings.push(warning)),
    from,
  );
  game.learnPar(24);
  const fire = () => game.fire(game.variant.squares[game.shots.count]);
  const finish = () => {
    while (!game.isOver) fire();
    game.score(0.5);
  };
  return { fire, finish, warnings };
}

test.each([DAILY, 'copy'])('a backup of a daily hunt restored as %s is no second try', (id) => {
  const store = storeIn(newFolder());
  const hunt = daily(store);
  hunt.fire();
  const backup = store.find(DAILY).text;
  hunt.finish();
  const restored = writeSave(store.folder, 'unfinished', id, backup);
  const complaints = [];
  expect(store.list({ onBadFile: ({ message }) => complaints.push(message) })).toHaveLength(1);
  expect(complaints).toEqual([`${restored}: it is a spare copy of a daily game that is finished.`]);
  expect([store.find(DAILY).game.isFinished, store.hasUnfinishedGame()]).toEqual([true, false]);
  expect(() => store.open(restored)).toThrow('spare copy');
});

test('a daily hunt that is finished under another name, or in another window, ends the rest', () => {
  const store = storeIn(newFolder());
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
  const store = storeIn(newFolder());
  const file = writeSave(store.folder, 'unfinished', DAILY, '{"half');
  renameSync(file, `${file}.draft`);
  mkdirSync(join(store.folder, 'finished', `${DAILY}.json`), { recursive: true });
  const hunt = daily(store);
  hunt.finish();
  expect([hunt.warnings, store.find(DAILY).file]).toEqual([[], file]);
});

test('two windows that both score a hunt that was left unscored save it once, without a word', () => {
  const store = storeIn(newFolder());
  const game = dailyHunt('Ann', '2030-01-01');
  Autosave.start(game, store, ownerWith());
  game.giveUp();
  const windows = [daily(store, store.find(DAILY)), daily(store, store.find(DAILY))];
  for (const { finish } of windows) finish();
  expect(windows.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(savesIn(store.folder)).toEqual([join(store.folder, 'finished', `${DAILY}.json`)]);
});

test('hidden files, such as those that macOS leaves beside each save, are passed over', async () => {
  const home = newFolder();
  await play(home, ['A1']);
  for (const subfolder of ['finished', 'unfinished'])
    writeSave(home, subfolder, '._game', '\0\x05');
  const { err, out } = await run(['games', '--json'], { home });
  expect([err, JSON.parse(out).games.length]).toEqual(['', 1]);
});

test('a scan gives way after each file, and loads only those that match', () => {
  const home = newFolder();
  for (const seed of [1, 2, 3]) writeSave(home, 'unfinished', seed, textOf(seededGame({ seed })));
  expect([...storeIn(home).scan()]).toHaveLength(3);
  const matching = /"seed": 2/;
  expect(storeIn(home).list({ matching })).toMatchObject([{ id: '2' }]);
});

test('a folder that is not there yet is no fault, even if a file is in its way', () => {
  const file = writeSave(newFolder(), 'unfinished', 'a-file', '');
  for (const home of [newFolder(), file])
    expect(runSteps(storeIn(home).scanAll((error) => expect(error).toBeUndefined()))).toEqual([]);
});

test('with no save to show, a folder that cannot be listed is the error', () => {
  const home = newFolder();
  writeFileSync(join(home, 'finished'), '');
  const store = storeIn(home);
  expect(() => runSteps(store.scanAll(() => undefined))).toThrow('it cannot be listed');
  expect(() => store.open('some-id')).toThrow('it cannot be listed');
  expect(() => runSteps(store.latest('finished', () => undefined))).toThrow('it cannot be listed');
});

test('a fault in the program is not taken for a folder that cannot be listed', () => {
  expect(() => storeIn('no\0folder').list()).toThrow('null bytes');
});

test('an id is trimmed, and only finished games are offered for a replay', () => {
  const home = newFolder();
  writeSave(home, 'unfinished', 'a', textOf(seededGame()));
  const store = storeIn(home);
  expect(store.open(' a ').id).toBe('a');
  expect(() => runSteps(store.latest('finished', () => undefined))).toThrow(
    'There is no finished game to replay',
  );
});
