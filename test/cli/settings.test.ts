import { beforeEach, expect, jest, test } from '@jest/globals';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Settings } from '../../src/battleslugs/records/settings.js';
import { Bests } from '../../src/trekwars/bests.js';
import { KEY } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { choose } from '../support/network.js';
import { launch, run } from '../support/run.js';
import { BOTH_PLACE } from '../support/screens.js';

const PAIR_FIXTURE = 'test/fixtures/settings-v4.json';

let home;
let warnings;
const file = () => join(home, 'settings.json');
const open = () => new Settings(home, (error) => warnings.push(error.message));

beforeEach(() => {
  home = newFolder();
  warnings = [];
});

test('the name, level and set-up are remembered, and change no flag but the name in a hunt', async () => {
  const first = launch([], { home });
  await first
    .type(KEY.enter, KEY.down, KEY.left, KEY.left)
    .sees('Level: nemesis  it remembers you');
  await first.type(KEY.down, KEY.enter, 'Zoë\r').sees('Bring your records along?');
  await first.type(KEY.pause, KEY.enter).sees('Your name: Zoë');
  await first.type(KEY.down, KEY.right).sees('Board: 8×8  about 5 minutes');
  await first.type(KEY.down, KEY.enter, KEY.down, KEY.right).sees('Rules: salvo');
  await first.quit();

  const second = launch([], { home });
  await second.type(KEY.enter).sees(/nemesis[^]*Zoë[^]*8×8[^]*Shapes: open[^]*salvo/);
  await second.type(KEY.enter).sees('Zoë, hide');
  await second.type('sq').exit;
  await run(['play'], { home, input: ['scatter', 'quit'] });
  const { out } = await run(['games'], { home });
  expect(out).toMatch(/Player 1 v Player 2 +placing/);
  expect(out).toContain('Zoë v Computer (nemesis), salvo, 8×8, open shapes');
  for (const command of ['hunt', 'daily'])
    expect((await run([command], { home, input: ['A1', 'quit'] })).out).toContain(
      'Zoë fires at A1',
    );
});

test('both seats are remembered, for either game for two, and the folder keeps its player', async () => {
  const first = await choose(launch([], { home }), 'Two players', 'At this keyboard');
  await first.type(KEY.down, KEY.enter, 'Ann\r').sees(/First: Ann[^]*Second/);
  await first.type(KEY.down, KEY.enter, 'Bob\r').sees(/First: Ann[^]*Second: Bob/);
  await first.quit();
  expect(readFileSync(file(), 'utf8')).toBe(readFileSync(PAIR_FIXTURE, 'utf8'));
  expect(open().choices.name).toBe('Player 1');

  for (const item of ['At this keyboard', 'Quick game for two']) {
    const later = await choose(launch([], { home }), 'Two players', item);
    await later.sees(/First: Ann[^]*Second: Bob/);
    await later.type(KEY.enter, BOTH_PLACE).sees('Ann to fire');
    await later.quit();
  }
  const { games } = JSON.parse((await run(['games', '--json'], { home })).out);
  const setups = games.map(
    (game) => `${game.players.map(({ name }) => name)} ${game.size} ${game.shapes}`,
  );
  expect(setups.sort()).toEqual(['Ann,Bob 12 hidden', 'Ann,Bob 8 open']);
  expect(open().choices).toMatchObject({ size: 12, shapes: 'hidden' });
});

test('a first seat that is given back to the player follows their name again', async () => {
  copyFileSync(PAIR_FIXTURE, file());
  const game = await choose(launch([], { home }), 'Two players', 'Quick game for two');
  await game.type(KEY.down, KEY.enter, 'Player 1\r').sees(/First: Player 1[^]*Second/);
  open().change({ name: 'Cy' });
  await game.type(KEY.escape).sees('▶ Quick game for two');
  expect(await game.type(KEY.enter).sees('Second: Bob')).toContain('First: Cy');
  await game.quit();
});

test('ASCII drawing and the mouse change at once, and last', async () => {
  const game = launch([], { home });
  await game.type(KEY.up.repeat(3), KEY.enter).sees('Drawing: full');
  expect(game.xterm.modes.mouseTrackingMode).not.toBe('none');
  await game.type(KEY.up, KEY.enter, KEY.up, KEY.right).sees('> Drawing: ASCII');
  expect([game.text, game.xterm.modes.mouseTrackingMode]).toEqual([
    expect.stringMatching(/^[\n -~]+$/),
    'none',
  ]);
  await game.type(KEY.escape).sees('> Settings');
  await game.quit();

  for (const [args, text] of [
    [[], '> Play the computer'],
    [['hunt'], '←↑↓→'],
    [['trekwars', 'demo'], 'quit'],
  ]) {
    const later = launch(args, { home });
    await later.sees(text);
    expect(later.xterm.modes.mouseTrackingMode).toBe('none');
    await later.quit();
  }
});

test('Trek Wars warns of a bad setting too', async () => {
  writeFileSync(file(), '{"mouse":"maybe"}');
  const game = launch(['trekwars', 'demo'], { home });
  expect(await game.sees('settings.json')).toContain('mouse');
  await game.quit();
});

test('a bad field is named and costs no other, and a change keeps what else is there', () => {
  writeFileSync(
    file(),
    '\ufeff{"name":"\\u001b[2J","friend":" Bo ","size":9,"level":"hard","later":1}\r\n',
  );
  const settings = open();
  expect(settings.choices).toMatchObject({
    name: 'Player 1',
    friend: 'Bo',
    size: 12,
    level: 'hard',
  });
  expect(warnings).toEqual([
    expect.stringContaining('"later" is an unknown'),
    expect.stringContaining('"name" has a value that is not allowed'),
    expect.stringContaining('"size"'),
  ]);
  open().change({ mouse: false });
  settings.change({ size: 8 });
  expect(JSON.parse(readFileSync(file(), 'utf8'))).toMatchObject({
    later: 1,
    mouse: false,
    size: 8,
  });
});

test.each([
  ['{"name', 'cut short'],
  ['[]', 'must be a JSON object'],
  ['null', 'must be a JSON object'],
])('a file of %j is reported and left alone, and the defaults serve', (text, cause) => {
  writeFileSync(file(), text);
  expect([open().choices.level, warnings]).toEqual(['medium', [expect.stringContaining(cause)]]);
  open().change({ level: 'easy' });
  expect(readFileSync(file(), 'utf8')).toBe(text);
});

test('a value is read however it was typed', () => {
  writeFileSync(file(), '{"level":" Hard ","size":"8","shapes":"ｏｐｅｎ","mouse":"False"}');
  expect(open().choices).toMatchObject({ level: 'hard', size: 8, shapes: 'open', mouse: false });
  expect(warnings).toEqual([]);
});

test('a change that cannot be saved is reported, and holds until the program ends', () => {
  writeFileSync(`${file()}.drafts`, '');
  const settings = open();
  settings.change({ level: 'easy' });
  expect([settings.choices.level, warnings]).toEqual([
    'easy',
    [expect.stringContaining('cannot be saved')],
  ]);
});

test('a bug is not reported as a fault of the file', () => {
  expect(() => open().change({ size: 8n })).toThrow('BigInt');
  expect(() => new Bests(home).record('lifeline', 1n)).toThrow('BigInt');
  jest.spyOn(String.prototype, 'normalize').mockImplementationOnce(() => {
    throw new TypeError('a bug');
  });
  expect(() => open().choices).toThrow('a bug');
});
