import { expect, jest, test } from '@jest/globals';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../../src/battleslugs/match/game.js';
import { MODES } from '../../../src/battleslugs/modes.js';
import { modeOf } from '../../../src/battleslugs/records/mode-records.js';
import { SaveCodec } from '../../../src/battleslugs/records/save-format.js';
import { newFolder } from '../../support/fake-system.js';
import { run } from '../../support/run.js';
import { expectToOpenWhole, gameOf, textOf } from '../../support/saves.js';

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);
const VERSION_1 = readFileSync(fixture('save-v1.json'), 'utf8');

function edited(change) {
  const data = JSON.parse(VERSION_1);
  change(data);
  return JSON.stringify(data);
}

async function resume(content) {
  const file = join(newFolder(), 'game.json');
  writeFileSync(file, content);
  return { file, ...(await run(['resume', file], { input: ['quit'] })) };
}

test.each(['save-v1.json', 'save-v1-network.json'])('the version 1 file %s opens whole', (name) => {
  const text = readFileSync(fixture(name), 'utf8');
  const game = gameOf(text);
  expect(game.match.moves).toHaveLength(JSON.parse(text).shots.length);
  expectToOpenWhole(text, { size: 12, shapes: 'hidden', first: 0 });
});

const VERSION_2 = ['', '-daily', '-nemesis', '-network', '-resigned'].map(
  (kind) => `save-v2${kind}.json`,
);

test.each(VERSION_2)('the version 2 file %s opens whole', (name) => {
  expectToOpenWhole(readFileSync(fixture(name), 'utf8'));
});

test('the version 3 file of a match opens whole, with each player’s marks and pins', () => {
  const text = readFileSync(fixture('save-v3.json'), 'utf8');
  const game = gameOf(text);
  const notes = [0, 1].map((seat) => game.notesOf(seat));
  expect(notes.map(({ marks }) => [...marks.keys()].join())).toEqual(['B2', 'G7']);
  expect(notes.map(({ pins }) => pins.size)).toEqual([1, 0]);
  expectToOpenWhole(text);
});

test('the version 2 files are listed and resumed as they were left', async () => {
  const home = newFolder();
  mkdirSync(join(home, 'finished'));
  for (const name of VERSION_2) copyFileSync(fixture(name), join(home, 'finished', name));
  const { games } = JSON.parse((await run(['games', '--json'], { home })).out);
  const byId = Object.fromEntries(games.map((game) => [game.id, game]));
  expect(byId).toMatchObject({
    'save-v2': { size: 8, shapes: 'open', rules: 'salvo', winner: null },
    'save-v2-daily': { winner: 'Ann', hunt: { date: '2026-01-15', onTime: false, par: 21 } },
    'save-v2-nemesis': { players: [{ shots: 3 }, { role: 'nemesis', shots: 3 }] },
    'save-v2-network': { shapes: 'open', credited: 'Ann', verdict: 'verified' },
    'save-v2-resigned': { size: 10, resigned: 'Ann', credited: 'Computer' },
  });
  const { out } = await run(['resume', 'save-v2'], { home, input: ['quit'] });
  expect(out).toContain('Bob to fire, 2 shots left.');
});

test('a version 1 game resumes on the very shot of its turn', async () => {
  expect((await resume(VERSION_1)).out).toContain('Zoë to fire, 4 shots left.');
});

test('a save that an editor only reformatted still opens', async () => {
  const reordered = JSON.stringify(
    Object.fromEntries(Object.entries(JSON.parse(VERSION_1)).reverse()),
  );
  for (const content of [
    `\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`,
    reordered,
    VERSION_1.padEnd(131_072 - 1),
  ]) {
    expect(await resume(content)).toMatchObject({ status: 0, err: '' });
  }
});

test.each([
  ['truncated', VERSION_1.slice(0, 300), 'it is cut short or is not JSON'],
  ['empty', '', 'it is cut short or is not JSON'],
  ['oversized', VERSION_1.padEnd(131_072), 'larger than the limit of 128 KB'],
  ['foreign', '[1, 2]', 'it is not a saved game'],
  ['newer', edited((save) => (save.version = 6)), 'version 6 save, from a newer Battleslugs'],
  [
    'headed only',
    '{"format":"battleslugs","version":1}',
    'it lacks the fields of any kind of game',
  ],
  ['unsigned', edited((save) => delete save.checksum), 'the checksum does not match'],
  ['incomplete', edited((save) => delete save.players[1].deal), '"players.1.deal" is missing'],
  ['renamed', edited((save) => (save.players[0].name = 'Eve')), 'it was edited after it was saved'],
  [
    'escape-laden',
    edited((save) => (save.players[0].name = '\x1b[2J')),
    'cannot hold control characters',
  ],
  [
    'falsely answered',
    edited(
      (save) =>
        (save.shots[0] = save.shots[0].replace(/\w+$/, (word) =>
          word === 'miss' ? 'hit' : 'miss',
        )),
    ),
    'at C3 (shot 1), but it was a',
  ],
  [
    'impossibly answered',
    edited((save) => (save.shots[0] = 'C3 kill')),
    'No board could answer "kill" at C3',
  ],
  ['repeating', edited((save) => (save.shots[1] = save.shots[0])), 'Already fired at C3'],
  ['garbled', edited((save) => (save.shots[1] = 'splat')), '"splat" is not a shot'],
  [
    'reshaped',
    edited((save) => (save.players[0].slugs[0] = 'A1 A2 A3 A4 A5')),
    'not the shape that was dealt',
  ],
  ['unready', edited((save) => (save.players[1].ready = false)), 'before both boards were ready'],
  ['playerless', edited((save) => (save.players[0].role = 'hard')), 'roles of its players'],
  [
    'half-networked',
    edited((save) => (save.players[1].role = 'remote')),
    'lacks the fields of any kind',
  ],
])(
  'a save that is %s is named with the cause, and left untouched',
  async (_kind, content, cause) => {
    const { status, err, file } = await resume(content);
    expect(status).toBe(1);
    expect(err).toContain(`battleslugs: ${file}: `);
    expect(err).toContain(cause);
    expect(err).toMatch(/^\P{Cc}+\n$/u);
    expect(readFileSync(file, 'utf8')).toBe(content);
  },
);

test('one bad file hides no other game', async () => {
  const home = newFolder();
  mkdirSync(join(home, 'unfinished'));
  writeFileSync(join(home, 'unfinished', 'bad\x9b.json'), '{');
  expect((await run(['resume'], { home })).err).toMatch(
    /^battleslugs: .*bad\?\.json: it is cut short.*\n$/,
  );
  copyFileSync(fixture('save-v1.json'), join(home, 'unfinished', 'good.json'));
  for (const command of ['games', 'resume']) {
    const { status, out, err } = await run([command], { home, input: ['quit'] });
    expect([status, out.includes('Zoë'), err.includes('bad?.json')]).toEqual([0, true, true]);
  }
});

test('a fault in the program is not blamed on a save', async () => {
  const home = newFolder();
  mkdirSync(join(home, 'finished'));
  copyFileSync(fixture('save-v1.json'), join(home, 'finished', 'good.json'));
  const fault = jest.spyOn(Game.prototype, 'record').mockImplementation(() => {
    throw new TypeError('a bug');
  });
  const { err } = await run(['games'], { home });
  fault.mockRestore();
  expect(err).toBe('battleslugs: Something went wrong: TypeError: a bug\n');
});

const EVERY_SAVE = readdirSync(fixture('')).filter((name) => name.startsWith('save-'));

test.each(EVERY_SAVE)('one mode alone owns %s, whatever the order of the modes', (name) => {
  const text = readFileSync(fixture(name), 'utf8');
  const [owner, ...others] = MODES.filter(({ format }) => format.recognises(JSON.parse(text)));
  expect(others).toEqual([]);
  for (const modes of [MODES, MODES.toReversed()]) {
    const formats = modes.map(({ format }) => format);
    const codec = new SaveCodec(formats);
    const { game, savedAt } = codec.decode(name, text);
    expect(modeOf(modes, game)).toBe(owner);
    expect(codec.encode(game, new Date(savedAt))).toBe(textOf(game, new Date(savedAt)));
  }
});

test.each(EVERY_SAVE.filter((name) => name.startsWith('save-v4')))(
  'the version 4 file %s opens whole',
  (name) => expectToOpenWhole(readFileSync(fixture(name), 'utf8')),
);

test.each(EVERY_SAVE.filter((name) => name.startsWith('save-v5')))(
  'the version 5 file %s is written again as it was',
  (name) => {
    const text = readFileSync(fixture(name), 'utf8');
    expect(textOf(gameOf(text), new Date(JSON.parse(text).savedAt))).toBe(text);
  },
);
