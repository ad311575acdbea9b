import { beforeEach, expect, jest, test } from '@jest/globals';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/core/random.js';
import { Mission } from '../../src/core/trekwars/mission.js';
import { SaveFile } from '../../src/files/save-file.js';
import { Theme } from '../../src/terminal/theme.js';
import { Bests } from '../../src/trekwars/bests.js';
import { MissionSave } from '../../src/trekwars/mission-save.js';
import { findMission } from '../../src/trekwars/missions.js';
import { MissionScreen } from '../../src/trekwars/screens/mission-screen.js';
import { fillDisk } from '../support/disk.js';
import { KEY } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { launch, run } from '../support/run.js';
import { drive } from './drive.js';

const BACK = 'Back where you left off. R starts again.';
const EXAMPLE = 'src/trekwars/missions/first-command.json';

let home;
let warnings;
beforeEach(() => {
  home = newFolder();
  warnings = [];
});

const fileOf = (id) => join(home, 'missions', `${id}.json`);

function open(id = 'first-command') {
  const save = new MissionSave(home, id, (warning) => warnings.push(warning));
  const assignment = new Bests(home).assign(findMission(id));
  const screen = new MissionScreen(new Theme(0, false), assignment, save, true);
  return { ...drive(screen, { width: 80, height: 24 }), save };
}

/** The round, the log, and each ship's health and hold. The aim and the remark are not saved. */
const positionOn = (screen) =>
  screen.match(/Round \d+ of|││.*|(?<=^.)[●◆]\w\d .{30}/gm).map((part) => part.trim());

test.each(['stand-fast', 'lifeline'])(
  'after any keys, %s opens as it was left, with all its undo',
  (id) => {
    const [random, playing] = [new Random(1), open(id)];
    playing.press('return');
    const keys = Array.from({ length: 25 }, () =>
      random.pick([...'pphhoa2urt', 'return', 'space']),
    );
    const left = positionOn(playing.press(...keys));
    const text = readFileSync(fileOf(id), 'utf8');
    home = newFolder();
    mkdirSync(join(home, 'missions'));
    writeFileSync(fileOf(id), text);
    const resumed = open(id);
    expect([positionOn(resumed.press()), resumed.press().includes(BACK)]).toEqual([left, true]);
    for (let undone = 0; undone < 8; undone++)
      expect(positionOn(resumed.press('u'))).toEqual(positionOn(playing.press('u')));
    expect(warnings).toEqual([]);
  },
);

test('a hint still counts after leaving and restarting, and a mission that was won starts afresh', () => {
  open().press('return', 'p', 't');
  expect(open().press('r', '4', 'f')).toContain('helped');
  expect(open().press('return', '4', 'f')).not.toContain('helped');
  expect([new Bests(home).of('first-command', true), new Bests(home).of('first-command')]).toEqual([
    3, 3,
  ]);
});

test('the file of version 1 opens with its hold and its hint', () => {
  mkdirSync(join(home, 'missions'));
  copyFileSync('test/fixtures/mission-v1.json', fileOf('first-command'));
  const { press } = open();
  expect(press()).toMatch(/Resolute .* hold[^]*Back where/);
  expect([press('h', '4', 'f').includes('helped'), warnings]).toEqual([true, []]);
});

test.each([
  ['{', 'it is cut short'],
  ['{"version":2,"actions":[]}', 'it is not a mission that this Battleslugs saved.'],
  ['{"version":1,"actions":[["order",99]]}', 'an impossible mission. There is no such ship.'],
  ['{"version":1,"actions":[["hold"]]}', 'an impossible mission. There is no such ship.'],
  ['{"version":1,"actions":[["order"],["order",0]]}', 'an impossible mission. Cannot attack'],
])('a file of %s is named and left as it is, and the mission starts afresh', (text, cause) => {
  mkdirSync(join(home, 'missions'));
  writeFileSync(fileOf('first-command'), text);
  expect(open().press('return', 'p')).toContain('› Lantern');
  expect([readFileSync(fileOf('first-command'), 'utf8'), warnings]).toEqual([
    text,
    [expect.stringMatching(`first-command.json: .*${cause}.* Your orders are not saved\\.$`)],
  ]);
});

test('the first of two windows to give an order keeps the save, and the other is told', () => {
  const [idle, first, second] = [open(), open(), open()];
  idle.press('return');
  idle.save.catchUp();
  expect(existsSync(fileOf('first-command'))).toBe(false);
  first.press('return', 'p');
  second.press('return', 'a', 'a');
  expect(warnings).toEqual([
    'This mission has moved on in another window. Your orders are not saved.',
  ]);
  expect(positionOn(open().press())).toEqual(positionOn(first.press()));
});

test('a full disk gives one warning, and leaving saves the orders if it has recovered', async () => {
  const game = launch(['trekwars', 'play', '1'], { home });
  await game.type(KEY.enter).sees('› Resolute');
  const freeDisk = fillDisk();
  await game.type('p').sees('Cannot save (no space left on device)');
  await game.type('p').sees('Round 2');
  freeDisk();
  await game.quit();
  expect(open().press()).toContain('Round 2');
});

test('a scenario file is saved by its contents, and plain mode starts afresh', async () => {
  const edited = join(newFolder(), 'edited.json');
  writeFileSync(edited, readFileSync(EXAMPLE, 'utf8').replace('Lantern', 'Candle'));
  for (const [file, opening] of [
    [EXAMPLE, 'take command'],
    [edited, 'take command'],
    [EXAMPLE, BACK],
  ]) {
    const game = launch(['trekwars', 'play', file], { home });
    await game.sees(opening);
    await game.type(KEY.enter, 'p', KEY.escape).exit;
  }
  expect(readdirSync(join(home, 'missions'))).toHaveLength(2);
  const plain = (folder) => run(['trekwars', 'play', EXAMPLE], { home: folder, input: ['quit'] });
  expect((await plain(home)).out).toBe((await plain(newFolder())).out);
});

test('a fault in the program is not blamed on the save', () => {
  const bug = () => {
    throw new TypeError('a bug');
  };
  const playing = open();
  playing.press('return', 'p');
  jest.spyOn(SaveFile.prototype, 'replace').mockImplementationOnce(bug);
  expect(() => playing.press('p')).toThrow('a bug');
  jest.spyOn(Mission.prototype, 'pass').mockImplementationOnce(bug);
  expect(open).toThrow('a bug');
  jest.spyOn(JSON, 'parse').mockImplementationOnce(() => new Proxy({}, { has: bug }));
  expect(() => playing.save.read()).toThrow('a bug');
});
