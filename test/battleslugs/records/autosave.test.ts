import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { Autosave } from '../../../src/battleslugs/records/autosave.js';
import { sq } from '../../support/boards.js';
import { setDate } from '../../support/clock.js';
import { newFolder } from '../../support/fake-system.js';
import {
  ALL_CELLS,
  ANN_AND_BOB,
  ANN_WINS,
  annAgainst,
  BOTH_SCATTER,
  savesIn,
  seededGame,
  shotLines,
} from '../../support/games.js';
import { IS_WINDOWS, testOnPosix } from '../../support/platform.js';
import { BIN, environment } from '../../support/process.js';
import { launch, run, start } from '../../support/run.js';
import { ownerWith, storeIn } from '../../support/saves.js';

const shotsIn = (file) =>
  JSON.parse(readFileSync(file, 'utf8')).shots.map((shot) => shot.split(' ')[0]);

async function savedGame(lines = ['A1', 'A2'], home = newFolder()) {
  await run(ANN_AND_BOB, { home, input: [...BOTH_SCATTER, ...lines, 'quit'] });
  return { home, file: savesIn(home)[0] };
}

test('every placement and shot is on disk before it is announced', async () => {
  const home = newFolder();
  const game = start(ANN_AND_BOB, { home });
  const onDisk = [];
  game.system.stdout.on('text', (text) => {
    if (!/lies on|fires at/.test(text)) return;
    const { players, shots } = JSON.parse(readFileSync(savesIn(home)[0], 'utf8'));
    onDisk.push([players[0].slugs.length, players[1].slugs.length, shots.length].join(' '));
  });
  game.send('F6', ...BOTH_SCATTER, 'A1', 'A2', 'quit');
  await game.exit;
  expect(onDisk).toEqual(['1 0 0', '5 0 0', '5 5 0', '5 5 1', '5 5 2']);
});

// Windows has no POSIX modes: there the profile's own access list keeps others out.
testOnPosix('a save and its folder are for their owner alone', async () => {
  const { file } = await savedGame();
  expect([file, dirname(file)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
});

test("the data folder is the platform's unless BATTLESLUGS_HOME names one", () => {
  expect(storeIn('').folder).toMatch(/[/\\]battleslugs(?:[/\\]Data)?$/);
  expect(storeIn('saves').folder).toBe(join(process.cwd(), 'saves'));
});

test('a game that nobody has touched leaves no file', async () => {
  const home = newFolder();
  const { out } = await run(ANN_AND_BOB, { home, input: ['quit'] });
  expect([savesIn(home), out.includes('resume')]).toEqual([[], false]);
});

test.each(['classic', 'salvo', 'streak'])(
  'a resumed %s game goes on exactly as if never stopped',
  async (rules) => {
    const args = [...annAgainst('medium'), '--rules', rules];
    const whole = await run(args, {
      input: ['scatter', 'ready', ...ALL_CELLS.slice(0, 20), 'quit'],
    });
    const home = newFolder();
    const first = await run(args, {
      home,
      input: ['scatter', 'ready', ...ALL_CELLS.slice(0, 7), 'quit'],
    });
    const second = await run(['resume'], { home, input: [...ALL_CELLS.slice(7, 20), 'quit'] });
    expect(shotLines(first.out + second.out)).toEqual(shotLines(whole.out));
    expect(second.out).not.toMatch(/Slug \d/);
  },
);

test('a game stopped while the computer was placing resumes', async () => {
  const home = newFolder();
  const kept = join(newFolder(), 'halfway.json');
  const store = storeIn(home);
  const game = seededGame({ roles: ['person', 'easy'] });
  Autosave.start(game, store, ownerWith());
  game.placementOf(1).place(sq('F6'));
  copyFileSync(savesIn(home)[0], kept);
  const { out } = await run(['resume', kept], { input: ['scatter', 'ready', 'A1', 'quit'] });
  expect(shotLines(out)).toHaveLength(2);
});

test('a game is resumed by id, by file or as the latest, and a file is saved in place', async () => {
  const { home, file } = await savedGame(ANN_WINS.slice(0, -1));
  const copy = join(newFolder(), "Ann's $game.json");
  copyFileSync(file, copy);
  await savedGame(['L1'], home);
  expect((await run(['resume'], { home, input: ['quit'] })).out).toContain('Bob to fire.');
  const id = basename(file, '.json');
  expect((await run(['resume', id], { home, input: ['quit'] })).out).toContain(
    `Ann to fire.\nThe game is saved. To go on: battleslugs resume ${id}\n`,
  );
  const { out } = await run(['resume', copy], {
    home,
    env: { npm_command: 'exec' },
    input: ANN_WINS.slice(-1),
  });
  expect(out).toContain(`npx battleslugs replay '${dirname(copy)}${sep}Ann'\\''s $game.json'\n`);
  expect([shotsIn(copy).length, shotsIn(file).length]).toEqual([49, 48]);
});

test('there must be an unfinished game to resume', async () => {
  const { home, file } = await savedGame(ANN_WINS);
  const failures = [[], [file], ['nope']].map((args) => run(['resume', ...args], { home }));
  expect((await Promise.all(failures)).map(({ status, err }) => `${status} ${err}`)).toEqual([
    `1 battleslugs: There is no unfinished game in ${home}.\n`,
    '1 battleslugs: That game is finished. "battleslugs replay" reviews it.\n',
    '1 battleslugs: No saved game or file is called "nope". "battleslugs games" lists the saves.\n',
  ]);
});

test('a disk that cannot be written gives one warning, and play goes on', async () => {
  const home = join(newFolder(), 'a-file');
  writeFileSync(home, '');
  const { status, out, err } = await run(ANN_AND_BOB, {
    home,
    input: [...BOTH_SCATTER, ...ANN_WINS],
  });
  expect([status, out.includes('Ann wins!'), out.includes('replay')]).toEqual([0, true, false]);
  const [, cause] = /^battleslugs: Cannot save \((.*)\), but play goes on\.[^\n]*\n$/.exec(err);
  expect(cause).toBe(IS_WINDOWS ? 'no such file or directory' : 'not a directory');

  const game = launch(ANN_AND_BOB, { home }).type('ys');
  await game.sees(/Cannot save[^]*All five are down/);
  await game.quit();
});

test('a save that fails leaves the last good one whole, and says so on leaving', async () => {
  const { file } = await savedGame();
  const longName = join(dirname(file), `${'x'.repeat(248)}.json`);
  copyFileSync(file, longName);
  const { out, err } = await run(['resume', longName], { input: ['B1', 'B2', 'quit'] });
  expect([shotLines(out).length, shotsIn(longName)]).toEqual([2, ['A1', 'A2']]);
  const [, cause] = /^battleslugs: Cannot save \((.*?)\)[^\n]*\n$/.exec(err);
  expect(cause).toMatch(IS_WINDOWS ? /^(?:name too long|no such file)/ : /^name too long$/);
  expect(out).toContain('Only part of the game is saved. To go on from there:');
});

test('two games at once do not disturb each other', async () => {
  const home = newFolder();
  await Promise.all([savedGame(['A1', 'A2'], home), savedGame(['B1'], home)]);
  expect(savesIn(home).map(shotsIn).sort()).toEqual([['A1', 'A2'], ['B1']]);
});

test('the same game resumed twice branches with a warning, and loses no shot', async () => {
  const { home } = await savedGame();
  const [one, two] = [start(['resume'], { home }), start(['resume'], { home })];
  await two.says('Ann to fire.');
  one.send('B1', 'quit');
  await one.exit;
  two.send('C1', 'C2', 'quit');
  await two.exit;
  expect(two.system.stderr.text).toMatch(
    /^battleslugs: This game was changed elsewhere\. Yours is now saved as [\w-]+\.\n$/,
  );
  expect(savesIn(home).map(shotsIn).sort()).toEqual([
    ['A1', 'A2', 'B1'],
    ['A1', 'A2', 'C1', 'C2'],
  ]);
});

test("a save takes its id and its time from the program's clock", async () => {
  // An id has the local date, and no one moment has the same date in every time zone.
  const moment = new Date(2031, 1, 3, 11, 5, 6).toISOString();
  setDate(moment);
  const { file } = await savedGame();
  expect(basename(file)).toMatch(/^2031-02-03-[0-9a-f]{8}\.json$/);
  expect(JSON.parse(readFileSync(file, 'utf8')).savedAt).toBe(moment);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  "a new game's id has the date that games shows beside it, in %s",
  (timeZone) => {
    const env = { ...environment(newFolder()), TZ: timeZone };
    execFileSync(process.execPath, [BIN, 'play'], { env, input: 'scatter\nquit\n' });
    const listing = execFileSync(process.execPath, [BIN, 'games'], { env, encoding: 'utf8' });
    expect(listing).toMatch(/^(\d{4}-\d\d-\d\d)-[0-9a-f]{8} +\1 /m);
  },
);

test('a move that could not be saved is saved on leaving, if the disk has recovered', async () => {
  const { home, file } = await savedGame();
  writeFileSync(`${file}.drafts`, '');
  const game = start(['resume'], { home });
  game.send('B1');
  await game.says('fires at B1');
  rmSync(`${file}.drafts`);
  game.send('quit');
  await game.exit;
  expect([shotsIn(file), game.out]).toEqual([
    ['A1', 'A2', 'B1'],
    expect.stringContaining('The game is saved.'),
  ]);
});
