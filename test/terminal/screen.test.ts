import { expect, test } from '@jest/globals';
import { RuleError } from '../../src/core/errors.js';
import { OTHER_KEYS } from '../../src/terminal/key-table.js';
import { PageScreen } from '../../src/terminal/page-screen.js';
import { Screen } from '../../src/terminal/screen.js';
import { WAITING_SCREEN_DELAY_MS, show, showWhile } from '../../src/terminal/screen-prompt.js';
import { click, hover, KEY, paste, rightClick } from '../support/emulator.js';
import { Rig, watch } from './rig.js';

class Refusal extends RuleError {}

class KeyLog extends Screen {
  seen = [];
  body = () => [`Seen: ${this.seen.join(' ')}.`, this.refusal ?? ''];
  about = () => ['The help page'];

  keys() {
    return [
      { label: 'Enter', run: () => this.finish(this.seen) },
      { label: '', keys: [OTHER_KEYS], run: ({ name }) => this.seen.push(name) },
    ];
  }
}

class PasteLog extends KeyLog {
  keys() {
    const run = ({ pasted }) => {
      if (pasted === 'bad') throw new Refusal('Not that.');
      this.seen.push(`<${pasted}>`);
      this.finish('by a paste');
    };
    return [...super.keys(), { label: 'paste', run }];
  }
}

async function showing(Kind, prepare = () => undefined) {
  const rig = new Rig();
  prepare(rig);
  const terminal = rig.newTerminal();
  const outcome = watch(show(terminal, new Kind(rig.theme)));
  await rig.type();
  return { rig, terminal, outcome };
}

test('a screen that does not ask for pastes never hears of one', async () => {
  const { rig, outcome } = await showing(KeyLog);
  expect(await rig.type(paste('yes\r'), paste('q'), paste('?'), 'x')).toContain('Seen: x.');
  expect(outcome).toEqual({});
});

test('a screen that takes a paste can refuse it, but cannot be finished by it', async () => {
  const { rig, outcome } = await showing(PasteLog);
  expect(await rig.type(paste('bad'))).toContain('Not that.');
  expect(await rig.type(paste('B7\r'))).not.toContain('Not that.');
  expect(await rig.type('?', paste('C3'))).toContain('The help page');
  await rig.type('x', KEY.enter);
  expect(outcome).toEqual({ value: ['<B7>'] });
});

test('an oversized marked paste gets a notice, and the next key works', async () => {
  const { rig } = await showing(PasteLog);
  expect(await rig.type(paste('q'.repeat(100_000)))).toContain('That paste was too long');
  expect(await rig.type('x')).toContain('Seen: x.');
});

test('a letter of another alphabet gets a hint about the layout', async () => {
  const { rig } = await showing(KeyLog);
  expect(await rig.type('й')).toContain('Switch your keyboard layout');
  await rig.wait(1000);
  expect(await rig.type('é', 'Ｂ', '\x1bb', rightClick({ x: 1, y: 1 }))).toContain(
    'Seen: é b right-click.',
  );
});

test('the mouse can be turned off and on again while a screen is up', async () => {
  const { rig, terminal } = await showing(KeyLog);
  terminal.allowMouse(false);
  expect(await rig.type(click({ x: 1, y: 1 }), KEY.ctrlZ)).toContain('Seen: .');
  expect(rig.xterm.modes.mouseTrackingMode).toBe('none');
  terminal.allowMouse(true);
  expect(await rig.type(click({ x: 1, y: 1 }))).toContain('Seen: click.');
  expect(rig.xterm.modes.mouseTrackingMode).toBe('any');
});

test('a page to copy from releases the mouse, and the next screen takes it back', async () => {
  const rig = new Rig();
  const terminal = rig.newTerminal();
  const page = watch(show(terminal, new PageScreen(rig.theme, ['A code'], { isCopyable: true })));
  await rig.type(KEY.enter);
  expect([page, rig.xterm.modes.mouseTrackingMode]).toEqual([{}, 'none']);
  await rig.type(KEY.escape);
  await rig.wait(1000);
  expect(page).toStrictEqual({ value: undefined });
  watch(show(terminal, new PageScreen(rig.theme, ['More'])));
  await rig.type();
  expect(rig.xterm.modes.mouseTrackingMode).toBe('any');
});

test('the modes that an earlier program left on are turned off', async () => {
  const left = '\x1b[?1h\x1b=\x1b[4h\x1b[?1016h\x1b[5;9r\x1b[?6h\x1b(0\x1b[41m';
  const { rig, terminal } = await showing(KeyLog, ({ xterm }) => xterm.write(left));
  expect(rig.xterm.modes).toMatchObject({
    applicationCursorKeysMode: false,
    applicationKeypadMode: false,
    insertMode: false,
    originMode: false,
    bracketedPasteMode: true,
  });
  expect([rig.lines[0], rig.lines[23].trim()]).toEqual(['Seen: .', '? help   Q quit']);
  expect(rig.xterm.buffer.active.getLine(5).getCell(0).isBgDefault()).toBe(true);
  await rig.type(KEY.escape);
  terminal.close();
  await rig.flush();
  expect([rig.xterm.modes.bracketedPasteMode, rig.clock.waitCount]).toEqual([false, 0]);
});

test('a short wait shows nothing and keeps the keys typed in it', async () => {
  const rig = new Rig();
  const terminal = rig.newTerminal();
  let finish;
  const done = watch(showWhile(terminal, new KeyLog(rig.theme), new Promise((r) => (finish = r))));
  await rig.type('x');
  expect(await rig.wait(WAITING_SCREEN_DELAY_MS - 1)).not.toContain('Seen');
  finish('result');
  await rig.type();
  expect([done, rig.clock.waitCount]).toEqual([{ value: 'result' }, 0]);
  watch(show(terminal, new KeyLog(rig.theme)));
  expect(await rig.type()).toContain('Seen: x.');
});

test('a long wait shows its screen, and rings the bell when it ends', async () => {
  const rig = new Rig();
  let finish;
  const work = new Promise((resolve) => (finish = resolve));
  const done = watch(showWhile(rig.newTerminal(), new KeyLog(rig.theme), work));
  expect(await rig.wait(10_000)).toContain('Seen');
  finish('result');
  await rig.type();
  expect([done, rig.system.stdout.text.at(-1)]).toEqual([{ value: 'result' }, '\x07']);
});

test('a wait that the player gives up resolves to nothing, and never rings', async () => {
  const rig = new Rig();
  let finish;
  const work = new Promise((resolve) => (finish = resolve));
  const done = watch(showWhile(rig.newTerminal(), new PageScreen(rig.theme, ['Waiting']), work));
  await rig.wait(10_000);
  await rig.type(KEY.enter);
  expect(done).toStrictEqual({ value: undefined });
  finish('too late');
  await rig.type();
  expect(rig.system.stdout.text).not.toContain('\x07');
});

const FIFTY_LINES = Array.from({ length: 50 }, (_, at) => `Line ${at + 1}.`);

test.each([
  ['a page', FIFTY_LINES, [], ''],
  ['a help page', ['Short'], FIFTY_LINES, '?'],
])('%s taller than the screen scrolls by lines and by pages', async (_kind, lines, about, key) => {
  const rig = new Rig();
  watch(show(rig.newTerminal(), new PageScreen(rig.theme, lines, { about })));
  const topAfter = async (...keys) => (await rig.type(...keys)).match(/Line \d+/)[0];
  expect(await topAfter(key, KEY.up)).toBe('Line 1');
  expect(await topAfter(KEY.down, KEY.down, KEY.up)).toBe('Line 2');
  expect(await topAfter(KEY.pageDown)).toBe('Line 24');
  expect(await rig.type(KEY.pageDown, KEY.pageDown)).toMatch(/Line 50\.[^]*↑↓ scroll/);
  expect(await topAfter(KEY.pageUp.repeat(2))).toBe('Line 1');
});

test('a page that fits offers no scrolling', async () => {
  const rig = new Rig();
  watch(show(rig.newTerminal(), new PageScreen(rig.theme, ['Short'])));
  expect(await rig.type()).toMatch(/Short\s+Esc back +\? help +Q quit$/);
});

class Spinner extends KeyLog {
  tick = () => this.seen.push('tick');
  animationDelay = () => 100;
}

test('an animation waits while the help is open, which a move of the mouse leaves up', async () => {
  const { rig } = await showing(Spinner);
  expect(await rig.wait(100)).toContain('Seen: tick.');
  await rig.type('?', hover({ x: 1, y: 1 }));
  expect(await rig.wait(1000)).toContain('The help page');
  await rig.type('x');
  expect(await rig.wait(100)).toContain('Seen: tick tick.');
});

test('text is copied with OSC 52, as UTF-8 in base 64', () => {
  const rig = new Rig();
  rig.newTerminal().copy('é\n');
  expect(rig.system.stdout.text.endsWith('\x1b]52;c;w6kK\x07')).toBe(true);
});

class Counter extends KeyLog {
  keys = () => [{ label: 'N', bar: 'next', run: () => this.seen.push('next') }];
}

test('a double click on the key bar presses its key once', async () => {
  const { rig } = await showing(Counter);
  expect(await rig.type(click(rig.find('N next')).repeat(2))).toContain('Seen: next.');
});

test('Ctrl-L between two screens paints the last frame again', async () => {
  const { rig, outcome } = await showing(KeyLog);
  await rig.type('x', KEY.enter);
  rig.write('\x1b[2J');
  expect([await rig.type(KEY.ctrlL), outcome.value]).toEqual([
    expect.stringContaining('Seen: x.'),
    ['x'],
  ]);
});
