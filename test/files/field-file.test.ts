import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { Settings } from '../../src/battleslugs/records/settings.js';
import { Bests } from '../../src/trekwars/bests.js';
import { newFolder } from '../support/fake-system.js';
import { launch, run } from '../support/run.js';

let home;
let warnings;
const warn = (error) => warnings.push(error.message);
const write = (name, text) => fs.writeFileSync(join(home, name), text, 'latin1');
const read = (name) => fs.readFileSync(join(home, name), 'latin1');

beforeEach(() => {
  home = newFolder();
  warnings = [];
});

describe('files that the last release wrote', () => {
  test('settings.json opens whole', () => {
    fs.copyFileSync('test/fixtures/settings-v1.json', join(home, 'settings.json'));
    expect(new Settings(home, warn).choices).toEqual({
      name: 'Zoë',
      formerNames: [],
      otherPlayers: [],
      friend: 'Bob',
      level: 'nemesis',
      rules: 'salvo',
      size: 8,
      shapes: 'open',
      huntSize: 12,
      huntShapes: 'hidden',
      ascii: true,
      mouse: false,
    });
    expect(warnings).toEqual([]);
  });

  test('trek-wars.json opens whole', () => {
    fs.copyFileSync('test/fixtures/trek-wars-v1.json', join(home, 'trek-wars.json'));
    const bests = new Bests(home, warn);
    const ids = ['first-command', 'stand-fast', 'lifeline', 'turncoats'];
    expect([ids.map((id) => bests.of(id)), warnings]).toEqual([[3, 6, 9, undefined], []]);
  });
});

describe('fields', () => {
  test('a field is read in any letter case, and is written back under the same spelling', () => {
    write('settings.json', '{"Name":"Ann"," HUNTSIZE ":12,"formernames":[" Bo "]}');
    const settings = new Settings(home, warn);
    expect(settings.choices).toMatchObject({ name: 'Ann', huntSize: 12, formerNames: ['Bo'] });
    settings.change({ name: 'Cy' });
    expect([Object.entries(JSON.parse(read('settings.json')))[0], warnings]).toEqual([
      ['Name', 'Cy'],
      [],
    ]);
  });

  test('of two spellings of one field the exact one counts, and the other gets a warning', () => {
    write('settings.json', '{"Name":"Ann","name":"Bob","NAME":"Cy"}');
    expect(new Settings(home, warn).choices.name).toBe('Bob');
    expect(warnings).toEqual(['"Name" is an', '"NAME" is an'].map(expect.stringContaining));
  });

  test('an unknown or wrong best gets one warning, costs no other, and stays in the file', () => {
    const stored = { Lifeline: '9', turncoats: 0, 'later\x1b': 4 };
    write('trek-wars.json', JSON.stringify({ note: 1, BESTS: stored }));
    const bests = new Bests(home, warn);
    bests.record('stand-fast', 7);
    expect([bests.of('lifeline'), bests.of('turncoats')]).toEqual([9, undefined]);
    expect(warnings.map((warning) => warning.replace(join(home, 'trek-wars.json'), ''))).toEqual([
      ': "note" is an unknown or repeated field, so it is ignored.',
      ': "later?" is an unknown or repeated field, so it is ignored.',
      ': "turncoats" has a value that is not allowed, so it is ignored.',
    ]);
    expect(JSON.parse(read('trek-wars.json'))).toEqual({
      note: 1,
      BESTS: { ...stored, 'stand-fast': 7 },
    });
  });

  test('bests that two windows record are both kept', () => {
    const folder = join(home, 'not', 'yet');
    const [one, other] = [new Bests(folder), new Bests(folder)];
    one.record('lifeline', 9);
    other.record('turncoats', 6);
    expect([one.of('lifeline'), one.of('turncoats')]).toEqual([9, 6]);
  });
});

describe('a damaged file', () => {
  test.each([
    ['{"bests":{"lifeline":9,}}', 'not JSON'],
    ['null', 'it must be a JSON object'],
    ['{"bests":[9]}', 'its "bests" must be a JSON object'],
    ['\xff', 'UTF-8'],
  ])('%j is named and keeps its contents, and a win counts until the program ends', (text, why) => {
    write('trek-wars.json', text);
    const bests = new Bests(home, warn);
    expect(bests.record('turncoats', 5)).toMatch(/^Your best could not be saved: .*trek-wars/);
    expect([bests.of('turncoats'), read('trek-wars.json')]).toEqual([5, text]);
    expect(warnings).toEqual([expect.stringMatching(`trek-wars.json: .*${why}`)]);
  });

  test.each([
    [19, []],
    [20, [expect.stringContaining('nested more than 20 levels deep')]],
    [30_000, [expect.stringContaining('nested more than 20 levels deep')]],
  ])('settings with %d nested arrays give no crash', (depth, faults) => {
    write('settings.json', `{"later":${'['.repeat(depth)}null${']'.repeat(depth)}}`);
    const settings = new Settings(home, warn);
    settings.change({ size: 8 });
    expect([warnings, read('settings.json').includes('size')]).toEqual([faults, depth < 20]);
  });

  test('a change that would take the file past its limit is refused, so that it still opens', () => {
    const text = JSON.stringify({ name: 'Ann', later: Array(30_000).fill(0) });
    write('settings.json', text);
    new Settings(home, warn).change({ size: 8 });
    expect([read('settings.json'), warnings]).toEqual([
      text,
      [expect.stringContaining('it would be larger than the limit of 64 KB.')],
    ]);
  });

  test('is named by the list of missions and by their menu', async () => {
    write('trek-wars.json', '{,}');
    const { status, err } = await run(['trekwars', 'missions'], { home });
    expect([status, err]).toEqual([0, expect.stringMatching(/^.*trek-wars\.json: it is cut.*\n$/)]);
    const program = launch(['trekwars', 'play'], { home });
    await program.sees('trek-wars.json: it is cut');
    await program.quit();
  });

  test('an empty file holds nothing to lose, so it is simply filled', () => {
    write('settings.json', '\n');
    new Settings(home, warn).change({ size: 8 });
    expect([JSON.parse(read('settings.json')), warnings]).toEqual([{ size: 8 }, []]);
  });
});
