import { expect, test } from '@jest/globals';
import { ArgumentError } from '../../src/core/errors.js';
import { Stop } from '../../src/terminal/errors.js';
import { Menu } from '../../src/terminal/menu.js';
import { click, drag, hover, KEY, paste, rightClick } from '../support/emulator.js';
import { Rig, watch } from './rig.js';

const ART = { title: () => Array(5).fill('TITLE'), mascot: () => ['MASCOT'.padEnd(34, '.')] };
const choices = (...names) => names.map((name) => ({ name, value: name }));
const numbered = (count) => choices(...Array.from({ length: count }, (_, at) => `Item ${at}.`));

async function opened(ask, options) {
  const rig = new Rig(options);
  const menu = new Menu(rig.newTerminal(), rig.theme, ART);
  const answer = watch(ask(menu));
  await rig.type();
  return { rig, menu, answer };
}

const list = (items, options) => opened((menu) => menu.choose('Pick', items), options);
const field = (parse = String, fallback) => opened((menu) => menu.input('Name:', parse, fallback));

function withDial() {
  let size = 10;
  return list(() => [
    ...choices('Start'),
    { name: `Size: ${size}`, description: `${size} squares`, adjust: (step) => (size += step) },
  ]);
}

test('a dial turns with the arrows, Enter and clicks, and keeps the pointer', async () => {
  const { rig, answer } = await withDial();
  expect(await rig.type(KEY.right)).toMatch(/Size: 10[^]*Enter choose/);
  expect(await rig.type(KEY.down, KEY.left)).toMatch(/▶ Size: 9[^]*9 squares[^]*←→ change/);
  expect(await rig.type(KEY.right, KEY.enter, KEY.enter)).toContain('▶ Size: 12');
  expect(await rig.type(click(rig.find('Size')).repeat(2))).toContain('▶ Size: 14');
  expect(await rig.type(click(rig.find('change')))).toContain('▶ Size: 15');
  await rig.type(KEY.up, KEY.enter);
  expect(answer).toEqual({ value: 'Start' });
});

test('turning a dial never takes the list off the screen', async () => {
  const { rig } = await withDial();
  await rig.type(KEY.down);
  const before = rig.system.stdout.text.length;
  await rig.type(KEY.right);
  expect(rig.system.stdout.text.slice(before)).not.toMatch(/Pick|Start/);
});

test('the second half of a double click chooses nothing in the next list', async () => {
  const { rig, menu } = await list(choices('One', 'Two'));
  const twice = click(rig.find('Two'));
  await rig.type(twice);
  const next = watch(menu.choose('Sure?', choices('No', 'Yes')));
  expect([await rig.type(twice), next]).toEqual([expect.stringContaining('▶ No'), {}]);
});

test('a list that remembers opens on the last choice, by name or else by place', async () => {
  const { rig, menu } = await list(choices('One', 'Two', 'Three'));
  await rig.type(KEY.down, KEY.enter);
  const reopen = async (items, options) => {
    const answer = watch(menu.choose('Pick', items, options));
    await rig.wait(1000);
    await rig.type(KEY.enter);
    return answer.value;
  };
  expect(await reopen(choices('New', 'One', 'Two'), { isTop: true })).toBe('Two');
  expect(await reopen(choices('New', 'One'), { remembers: true })).toBe('One');
  expect(await reopen(choices('New', 'One'))).toBe('New');
});

test('a first showing of a list that remembers opens on its first item', async () => {
  const { rig } = await opened((menu) => menu.choose('Top', choices('A', 'B'), { isTop: true }));
  expect(rig.text).toMatch(/▶ A[^]*\? help/);
});

test('a note is cut short to keep the mascot, which only a wide name displaces', async () => {
  const noted = (name) => list([{ name, value: 1, note: `done, streak 4${'!'.repeat(30)}` }]);
  expect((await noted('Daily')).rig.text).toMatch(/▶ Daily {2}done, streak 4!+… MASCOT/);
  expect((await noted('D'.repeat(45))).rig.text).toMatch(/D {2}done, streak 4!+…$/m);
});

test.each([22, 24])('twelve items and a description fit in %i rows', async (rows) => {
  const items = numbered(12).map((item) => ({ ...item, description: 'About it' }));
  const { rig } = await list(items, { rows });
  expect(rig.text.match(/TITLE|Item \d+|About it|Q quit/g)).toHaveLength(5 + 12 + 2);
});

test('a click finds its item in a list that has scrolled', async () => {
  const { rig, answer } = await list(numbered(30));
  await rig.type(KEY.down.repeat(20), hover({ x: 5, y: 0 }), click({ x: 0, y: 23 }));
  await rig.type(click(rig.find('Item 17.')));
  expect(answer).toEqual({ value: 'Item 17.' });
});

test.each([
  ['Delete', KEY.delete],
  ['Backspace', KEY.backspace],
])('%s acts only on an item that binds it', async (_name, key) => {
  const { rig, answer } = await list([...choices('A'), { name: 'B', value: 1, onDelete: 2 }]);
  expect(await rig.type(key)).not.toContain('Del delete');
  expect([await rig.type(KEY.down), answer]).toEqual([expect.stringContaining('Del delete'), {}]);
  await rig.type(key);
  expect(answer).toEqual({ value: 2 });
});

test('a shortcut chooses an item that is out of view', async () => {
  const { rig, answer } = await list([...numbered(20), { name: 'Z', value: 'z', shortcut: '?' }]);
  await rig.type('?');
  expect(answer).toEqual({ value: 'z' });
});

test('a paste, Ctrl-backslash, Ctrl-Q, Alt-Q and a right click choose nothing', async () => {
  const { rig, answer } = await list([{ name: 'One', value: 1, shortcut: 'y' }]);
  await rig.type(paste('y'), paste('q\r'), '\x1c', '\x11', '\x1bq', rightClick(rig.find('One')));
  expect(answer).toEqual({});
  await rig.type('q');
  expect(answer.error).toBeInstanceOf(Stop);
});

test('a text field has the usual cursor keys, and shows where the cursor is', async () => {
  const { rig, answer } = await field();
  await rig.type('Qu 名', KEY.left, KEY.left);
  expect(rig.charAt({ ...rig.cursor, x: rig.cursor.x - 1 })).toBe('u');
  expect(rig.system.stdout.text.endsWith('\x1b[?25h\x1b[?2026l')).toBe(true);
  await rig.type('in', KEY.home, KEY.delete, 'K', KEY.end, ' x y', '\x17', '\x1b[1;5D', '\x0b');
  await rig.type(KEY.backspace, KEY.up, KEY.tab, KEY.enter);
  expect(answer).toEqual({ value: 'Kuin 名' });
});

test('a paste goes into a text field at the cursor, and does not accept it', async () => {
  const { rig, answer } = await field();
  expect(await rig.type('<>', KEY.left, paste('Юля\r\nq\r'), 'я')).toContain('Name: <Юля qя>');
  expect(answer).toEqual({});
});

test('a long text scrolls with its cursor, and stops at 500 characters', async () => {
  const { rig, answer } = await field();
  expect(await rig.type('start', paste(`${'.'.repeat(492)}endless`))).toMatch(/Name: …\.+end$/m);
  expect(await rig.type(KEY.home)).toMatch(/Name: start\.+…$/m);
  await rig.type(KEY.enter);
  expect(answer.value).toHaveLength(500);
});

test('an empty field stands for its fallback, which Tab fills in', async () => {
  const empty = await field(String, 'Ann');
  expect(empty.rig.text).toContain('Name: (Ann)');
  await empty.rig.type(KEY.enter);
  const filled = await field(String, 'Ann');
  await filled.rig.type(KEY.tab, 'a', KEY.enter);
  expect([empty.answer, filled.answer]).toEqual([{ value: 'Ann' }, { value: 'Anna' }]);
});

test('a refused answer keeps its text, and its reason until the next key', async () => {
  const { rig, answer } = await field(() => {
    throw new ArgumentError('name', 'longer');
  });
  await rig.type('Al', KEY.enter);
  expect(await rig.type(KEY.ctrlL)).toMatch(/Name: Al[^]*name must be longer\./);
  expect(await rig.type('f')).toMatch(/Name: Alf(?![^]*longer)/);
  await rig.type(click(rig.find('Esc back')));
  expect(answer).toStrictEqual({ value: undefined });
});

test('a fault in reading an answer is not shown as a refusal', async () => {
  const { rig, answer } = await field(() => {
    throw new TypeError('a bug');
  });
  await rig.type(KEY.enter);
  expect(answer.error).toEqual(new TypeError('a bug'));
});

test('Esc leaves a list with no answer, but a top menu stays', async () => {
  const answers = [];
  for (const isTop of [false, true]) {
    const { rig, answer } = await opened((menu) => menu.choose('Pick', choices('A'), { isTop }));
    await rig.type(KEY.escape);
    await rig.wait(1000);
    answers.push(answer);
  }
  expect(answers).toStrictEqual([{ value: undefined }, {}]);
});

test.each([KEY.down, KEY.left, 'x'])('the key %j brings a list up to date', async (key) => {
  let items = [{ name: 'Daily', note: 'done', value: 'old' }, ...choices('Gone')];
  const { rig, answer } = await list(() => items);
  items = [{ name: 'Daily', note: 'new today', value: 'new' }];
  expect(await rig.type(key)).toMatch(/▶ Daily {2}new today(?![^]*Gone)/);
  await rig.type(KEY.enter);
  expect(answer).toEqual({ value: 'new' });
});

test('the pointer follows the mouse and a typed name, and the arrows go on from there', async () => {
  const { rig } = await list(choices('One', 'Two', 'Three', 'Four'));
  expect(await rig.type(hover(rig.find('Three')), KEY.down)).toContain('▶ Four');
  expect(await rig.type('tw', KEY.up)).toContain('▶ One');
});

test('a click chooses nothing unless it is released where it was pressed', async () => {
  const { rig, answer } = await list(choices('One', 'Two'));
  const [one, two, quit, back] = ['One', 'Two', 'Q quit', 'Esc back'].map((text) => rig.find(text));
  await rig.type(drag(one, two), drag(two, { x: 5, y: 0 }), drag(back, quit));
  await rig.type(drag({ ...quit, y: two.y }, quit), drag(quit, one));
  expect(answer).toStrictEqual({});
  await rig.type(drag(two, { ...two, x: two.x + 2 }));
  expect(answer).toEqual({ value: 'Two' });
});

test('a list is laid out afresh when the window is resized', async () => {
  const { rig } = await list(choices('One'));
  const { x } = rig.find('One');
  rig.xterm.resize(100, 24);
  Object.assign(rig.system.stdout, { columns: 100 }).emit('resize');
  await rig.type();
  expect(rig.find('One').x).toBe(x + 10);
});

test('a fault in a dial that is clicked is not lost', async () => {
  const adjust = () => {
    throw new TypeError('a bug');
  };
  const { rig, answer } = await list([...choices('Start'), { name: 'Size', adjust }]);
  await rig.type(click(rig.find('Size')));
  expect(answer.error).toEqual(new TypeError('a bug'));
});
