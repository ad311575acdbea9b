import { expect, test } from '@jest/globals';
import { OTHER_KEYS } from '../../src/terminal/key-table.js';
import { Menu } from '../../src/terminal/menu.js';
import { FOCUSING_CLICK_MS } from '../../src/terminal/key-reader.js';
import { KEY_REPEAT_MS } from '../../src/terminal/press-guard.js';
import { show } from '../../src/terminal/screen-prompt.js';
import { Screen } from '../../src/terminal/screen.js';
import { click, hover, KEY, rightClick } from '../support/emulator.js';
import { Rig, watch } from './rig.js';

const [HERE, NEARBY, FAR] = [10, 12, 40].map((x) => ({ x, y: 5 }));

/** Finishes on every key, as a battle does on every shot. */
class OneKey extends Screen {
  taken = [];
  body = () => ['The screen'];
  about = () => ['The help page'];

  keys() {
    const run = (key) => {
      if (key.name !== 'hover') this.finish(this.taken.push(key));
    };
    return [{ label: '', keys: [OTHER_KEYS], run }];
  }
}

/** A first screen, and after `loadingMs` a second one that is shown again and again. */
async function twoScreens(loadingMs = 0, options) {
  const rig = new Rig(options);
  const terminal = rig.newTerminal();
  const [first, second] = [new OneKey(rig.theme), new OneKey(rig.theme)];
  const flow = async () => {
    await show(terminal, first);
    if (loadingMs) await new Promise((resolve) => rig.clock.after(loadingMs, resolve));
    for (;;) await show(terminal, second);
  };
  watch(flow());
  /** Types some input, in which a number is a wait, and names the keys of the second screen. */
  const after = async (...input) => {
    for (const each of input) await (typeof each === 'number' ? rig.wait(each) : rig.type(each));
    return second.taken.map(({ name }) => name);
  };
  await rig.type();
  return { rig, first, after };
}

test('a second Enter acts on the next screen, once it is clear that the key is not held', async () => {
  const { after } = await twoScreens();
  expect(await after(KEY.enter, 300, KEY.enter, KEY_REPEAT_MS - 1)).toEqual([]);
  expect(await after(1)).toEqual(['return']);
});

test('a key typed during that wait keeps its place', async () => {
  const { after } = await twoScreens();
  expect(await after(KEY.enter, 300, KEY.enter, 'x', KEY_REPEAT_MS)).toEqual(['return', 'x']);
});

test.each([
  ['Enter', KEY.enter, 0],
  ['Enter, while that screen is loading,', KEY.enter, 5000],
  ['Esc', KEY.escape, 0],
])('a held %s never reaches the next screen', async (_name, key, loadingMs) => {
  const { after } = await twoScreens(loadingMs);
  const repeats = Array(4).fill([40, key]).flat();
  expect(await after(key, 500, key, ...repeats, 5000, 'x')).toEqual(['x']);
});

test('a double click that slips does nothing on the next screen', async () => {
  const { after } = await twoScreens();
  expect(await after(click(HERE), 200, hover(NEARBY), click(NEARBY))).toEqual([]);
});

test('a slow first click still makes a double click with a quick second one', async () => {
  const { after } = await twoScreens();
  expect(await after('\x1b[<0;11;6M', 2000, '\x1b[<0;11;6m', 100, click(HERE))).toEqual([]);
});

test('different keys typed ahead, and repeats on one screen, all act', async () => {
  const { after } = await twoScreens(100);
  await after('\rb7\rc3\r\r', 100, hover(HERE));
  expect((await after()).join(' ')).toBe('b 7 return c 3 return return');
});

test('quick clicks act on a new screen if they are far apart, and on one screen always', async () => {
  const { after } = await twoScreens();
  expect(await after(click(FAR), click(HERE), click(NEARBY))).toEqual(['click', 'click']);
});

test('a held Enter that closes the help does nothing more', async () => {
  const { rig, first, after } = await twoScreens();
  await after('?', 1000, KEY.enter, 50, KEY.enter);
  expect([first.taken, rig.text]).toEqual([[], expect.stringContaining('The screen')]);
});

test('a double click on help in the key bar leaves the help open', async () => {
  const { rig, after } = await twoScreens();
  await after(click(rig.find('? help')).repeat(2));
  expect(rig.text).toContain('The help page');
});

test('a second Enter, typed at the shell while the program started, is dropped', async () => {
  const { first, after } = await twoScreens();
  expect([await after('\n', 'x', '\n'), first.taken[0].name]).toEqual([['return'], 'x']);
});

test('a held Enter on a list does not accept the text field that it opens', async () => {
  const rig = new Rig();
  const menu = new Menu(rig.newTerminal(), rig.theme, { title: () => [], mascot: () => [] });
  const list = menu.choose('Pick', [{ name: 'Name', value: 1 }]);
  const answer = watch(list.then(() => menu.input('Name:', String)));
  await rig.type(KEY.enter, KEY.enter, 'Anna', KEY.enter);
  expect(answer).toEqual({ value: 'Anna' });
});

test('a click comes on release, with both of its places on the stage', async () => {
  const { first, after } = await twoScreens(0, { columns: 204 });
  await after('\x1b[<0;11;6M');
  expect(first.taken).toEqual([]);
  await after('\x1b[<32;41;6M\x1b[<0;41;6m');
  expect(first.taken).toMatchObject([
    { name: 'click', pressedAt: { x: 0, y: 5 }, at: { x: 30, y: 5 } },
  ]);
  expect(await after(rightClick(HERE), '\x1b[<0;11;6m')).toEqual(['right-click']);
});

/** One screen, on which every key is irreversible. It gives the number of presses that acted. */
async function irreversible() {
  const rig = new Rig();
  const screen = new OneKey(rig.theme);
  const [binding] = screen.keys();
  screen.keys = () => [{ ...binding, isIrreversible: true }];
  const terminal = rig.newTerminal();
  const flow = async () => {
    for (;;) await show(terminal, screen);
  };
  watch(flow());
  await rig.type();
  const count = async (...input) => {
    for (const each of input) await (typeof each === 'number' ? rig.wait(each) : rig.type(each));
    return screen.taken.length;
  };
  return { rig, terminal, count };
}

test.each([KEY.enter, 'z'])('a second %j is held back, and a notice says so', async (key) => {
  const { rig, terminal, count } = await irreversible();
  terminal.notify('Still here.', true);
  expect(await count(key, 500, key, hover(HERE))).toBe(1);
  expect(rig.lines[0]).toMatch(/Not so fast!.* press it again\./);
  expect(await count(500, key, KEY_REPEAT_MS)).toBe(2);
  expect(rig.lines[0]).toBe(' Still here.');
});

const [FOCUS_IN, FOCUS_OUT] = ['\x1b[I', '\x1b[O'];
const [DOWN, UP] = ['\x1b[<0;11;6M', '\x1b[<0;11;6m'];

test.each([
  ['before', [FOCUS_IN, FOCUSING_CLICK_MS - 1, DOWN, 500, UP]],
  ['during', [DOWN, 20, FOCUS_IN, UP]],
  ['after', [DOWN, UP, FOCUS_IN]],
  ['never, even after', [DOWN, UP]],
])('with the focus reported %s a click, only the next click acts', async (_when, input) => {
  const { rig, count } = await irreversible();
  expect(rig.xterm.modes.sendFocusMode).toBe(true);
  expect(await count(FOCUS_OUT, 5000, ...input)).toBe(0);
  expect(rig.lines[0]).toMatch(/only selected the window.* click again/);
  expect(await count(500, click(HERE))).toBe(1);
});

test('a click acts if the window got the focus earlier, or has been sent a key', async () => {
  const { count } = await irreversible();
  expect(await count(FOCUS_OUT, FOCUS_IN, FOCUSING_CLICK_MS, click(HERE))).toBe(1);
  expect(await count(FOCUS_OUT, 'x', click(FAR))).toBe(3);
});

test('a drag carries its button and its path, and stray movement carries neither', async () => {
  const { first, after } = await twoScreens();
  await after('\x1b[<32;5;5M', '\x1b[<2;11;6M\x1b[<34;12;6M\x1b[<34;12;7M\x1b[<2;12;7m');
  const { button, path } = first.taken[0].drag;
  expect([button, path.map(({ x, y }) => `${x},${y}`)]).toEqual([
    'right',
    ['10,5', '11,5', '11,6', '11,6'],
  ]);
});
