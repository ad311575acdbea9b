import { expect, test } from '@jest/globals';
import { OTHER_KEYS } from '../../src/terminal/key-table.js';
import { Menu } from '../../src/terminal/menu.js';
import {
  DELIBERATE_PAUSE_MS,
  DOUBLE_PRESS_MS,
  HELD_KEY_MS,
} from '../../src/terminal/press-guard.js';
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

const PAIRS = [
  ['Enter twice', KEY.enter, KEY.enter],
  ['Enter and Space', KEY.enter, ' '],
  ['a shortcut twice', 't', 'T'],
  ['Esc twice', KEY.escape + hover(HERE), KEY.escape + hover(HERE)],
  ['a double click that slips', click(HERE), hover(NEARBY) + click(NEARBY)],
];

test.each(PAIRS)('%s acts on the next screen only after a pause', async (_name, one, two) => {
  expect(await (await twoScreens()).after(one, DELIBERATE_PAUSE_MS - 1, two)).toEqual([]);
  expect(await (await twoScreens()).after(one, DELIBERATE_PAUSE_MS, two)).toHaveLength(1);
});

test.each(PAIRS)('%s does not act on a screen that was still loading', async (_name, one, two) => {
  const { after } = await twoScreens(5000);
  expect(await after(one, 150, two, 5000, 'x')).toEqual(['x']);
});

test('a held key never reaches the next screen, but a second try does', async () => {
  const { after } = await twoScreens();
  const held = Array(3).fill([HELD_KEY_MS - 1, KEY.enter]);
  expect(await after(KEY.enter, 660, KEY.enter, ...held.flat())).toEqual([]);
  expect(await after(HELD_KEY_MS, KEY.enter)).toEqual(['return']);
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

test('a double Enter that closes the help does nothing more', async () => {
  const { rig, first, after } = await twoScreens();
  await after('?', 1000, KEY.enter, 150, KEY.enter);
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

test('a double Enter on a list does not accept the text field that it opens', async () => {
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

/** One screen, whose keys are of each of these kinds in turn, and then stay of the last. */
async function pressesOf(...kinds) {
  const rig = new Rig();
  const screen = new OneKey(rig.theme);
  const [binding] = screen.keys();
  screen.keys = () => [{ ...binding, kind: kinds[screen.taken.length] ?? kinds.at(-1) }];
  const terminal = rig.newTerminal();
  const flow = async () => {
    for (;;) await show(terminal, screen);
  };
  watch(flow());
  await rig.type();
  return async (...input) => {
    for (const each of input) await (typeof each === 'number' ? rig.wait(each) : rig.type(each));
    return screen.taken.length;
  };
}

test.each([
  [['brisk'], DOUBLE_PRESS_MS],
  [['deliberate'], DELIBERATE_PAUSE_MS],
  [['brisk', 'deliberate'], DELIBERATE_PAUSE_MS],
  [['deliberate', 'repeatable'], DELIBERATE_PAUSE_MS],
])('with keys of the kinds %j, a second Enter acts only after %d ms', async (kinds, ms) => {
  expect(await (await pressesOf(...kinds))(KEY.enter, ms - 1, KEY.enter)).toBe(1);
  expect(await (await pressesOf(...kinds))(KEY.enter, ms, KEY.enter)).toBe(2);
});

test('a repeatable key acts every time, and an unhurried one only after a pause', async () => {
  expect(await (await pressesOf('repeatable'))(KEY.enter.repeat(3))).toBe(3);
  const press = await pressesOf('repeatable', 'unhurried');
  expect(await press('x', DELIBERATE_PAUSE_MS - 1, KEY.enter)).toBe(1);
  expect(await press(DELIBERATE_PAUSE_MS, KEY.enter)).toBe(2);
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
