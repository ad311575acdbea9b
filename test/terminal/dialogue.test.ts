import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CommandTable } from '../../src/terminal/command-table.js';
import { WAITING_REMARK_DELAY_MS } from '../../src/terminal/dialogue.js';
import { EndlessLineError, InputEndedError, Stop } from '../../src/terminal/errors.js';
import { ENDLESS_LINE, LineReader, MOST_LINES_AHEAD } from '../../src/terminal/line-reader.js';
import { paste } from '../support/emulator.js';
import { Rig, watch } from './rig.js';

const PAGE = Array(10).fill('secret');
const COMMANDS = new CommandTable([{ name: 'show', help: '', run: () => PAGE }], '');

async function obeyAll(dialogue) {
  for (;;) await dialogue.obey(COMMANDS);
}

async function linesFrom(chunks) {
  const { system, lifetime } = new Rig({ isTerminal: false });
  const reader = new LineReader(system.stdin, lifetime);
  for (const chunk of chunks) system.stdin.write(chunk);
  system.stdin.end();
  const lines = [];
  const readAll = async () => {
    for (;;) lines.push(reader.take(await reader.peek()));
  };
  await expect(readAll()).rejects.toThrow(InputEndedError);
  return lines;
}

test('lines are the same with any line ending, wherever the input is cut', async () => {
  const bytes = Buffer.from('\ufeffone\r\n twö \r\rthree\n\nfour');
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(bytes.length)), async (places) => {
      const cuts = [0, ...places.sort((one, other) => one - other)];
      const chunks = cuts.map((cut, at) => bytes.subarray(cut, cuts[at + 1]));
      expect(await linesFrom(chunks)).toEqual(['one', 'twö', '', 'three', '', 'four']);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a long line is cut down but stays too long, unless its length was all blanks', async () => {
  const blanks = ' '.repeat(100_000);
  const lines = await linesFrom([`${blanks}a${blanks}\na${blanks}b\n${'c'.repeat(100_000)}\n`]);
  expect(lines.map((line) => line.length)).toEqual([1, 1001, 1001]);
});

test('a flood of lines is read a few at a time, and none is lost', async () => {
  const flood = Array.from({ length: 20 * MOST_LINES_AHEAD }, (_, at) => String(at));
  const rig = new Rig({ isTerminal: false });
  const reader = new LineReader(rig.system.stdin, rig.lifetime);
  await rig.type(flood.join('\n'));
  void reader.arrival();
  await rig.type();
  expect(reader.waiting.length).toBeLessThan(2 * MOST_LINES_AHEAD);
  expect(await linesFrom([flood.join('\n')])).toEqual(flood);
});

test('a signal does not wait behind a flood of lines', async () => {
  const { system, lifetime } = new Rig({ isTerminal: false });
  const reader = new LineReader(system.stdin, lifetime);
  let taken = 0;
  const readAll = async () => {
    for (; ; taken++) reader.take(await reader.peek());
  };
  system.stdin.end('line\n'.repeat(20 * MOST_LINES_AHEAD));
  setImmediate(() => system.emit('SIGTERM'));
  await expect(readAll()).rejects.toThrow(Stop);
  expect(taken).toBeLessThan(2 * MOST_LINES_AHEAD);
});

test('a line with no end stops the program with the reason', async () => {
  const rig = new Rig({ isTerminal: false });
  const obeyed = rig.newDialogue().obey(COMMANDS);
  rig.system.stdin.write(Buffer.alloc(ENDLESS_LINE + 1));
  await expect(obeyed).rejects.toThrow(EndlessLineError);
});

test.each([
  ['in turn', obeyAll],
  ['during a wait', (dialogue) => dialogue.obeyWhile(new Promise(() => undefined), COMMANDS, [])],
])('commands %s stop while the reader is stalled, and then go on', async (_when, obey) => {
  const rig = new Rig({ isTerminal: false });
  const { stdout } = rig.system;
  stdout.removeAllListeners('text').cork();
  watch(obey(rig.newDialogue()));
  await rig.wait(WAITING_REMARK_DELAY_MS);
  await rig.type('show\n'.repeat(3000));
  expect(stdout.writableLength).toBeLessThan(stdout.writableHighWaterMark + 100);
  stdout.uncork();
  await rig.type(' '.repeat(50));
  expect(stdout.text.match(/secret/g)).toHaveLength(3000 * PAGE.length);
});

test('a wait is remarked on only once it is no longer short', async () => {
  const rig = new Rig();
  watch(rig.newDialogue().obeyWhile(new Promise(() => undefined), COMMANDS, ['Waiting.']));
  expect(await rig.wait(WAITING_REMARK_DELAY_MS - 1)).not.toContain('Waiting.');
  expect(await rig.wait(1)).toContain('Waiting.');
});

test.each([
  ['yes and Enter', paste('yes\n')],
  ['an Enter', paste('\n')],
  ['several lines', paste('show\ny\n\ny\n')],
])('a paste of %s does not pass the plain hand-over', async (_what, pasted) => {
  const rig = new Rig();
  const passed = watch(rig.newDialogue().awaitNewPlayer());
  await rig.wait(5000);
  expect(rig.xterm.modes.bracketedPasteMode).toBe(true);
  rig.write('\x1b[?2004l');
  rig.system.emit('SIGCONT');
  await rig.flush();
  expect(rig.xterm.modes.bracketedPasteMode).toBe(true);
  await rig.type(pasted);
  expect(passed).toEqual({});
  await rig.type('y\n');
  expect([passed, rig.xterm.modes.bracketedPasteMode]).toEqual([{ value: undefined }, false]);
});

test('a paste of many lines at the hand-over is refused once, and the next paste again', async () => {
  const rig = new Rig();
  watch(rig.newDialogue().awaitNewPlayer());
  for (const refusals of [1, 2]) {
    await rig.wait(5000);
    const text = await rig.type('\x1b[200~yes\nscatter\nready\n\x1b[201~\n');
    expect(text.match(/That was pasted/g)).toHaveLength(refusals);
  }
});

test('a paste begun on the private screen is obeyed there, but stops at the hand-over', async () => {
  const rig = new Rig();
  const dialogue = rig.newDialogue();
  dialogue.beginPrivate();
  const obeyed = dialogue.obey(COMMANDS);
  expect(await rig.type('\x1b[200~show\nyes\n')).toContain('secret');
  expect(rig.xterm.modes.bracketedPasteMode).toBe(true);
  await obeyed;
  dialogue.endPrivate();
  const passed = watch(dialogue.awaitNewPlayer());
  expect([await rig.type(), passed]).toEqual([expect.stringContaining('That was pasted'), {}]);
  await rig.wait(1000);
  await rig.type('\n');
  expect(passed).toEqual({ value: undefined });
});

/** A terminal with no alternate screen. */
async function onPrivateScreen(env) {
  const rig = new Rig({ env });
  for (const final of 'hl')
    rig.xterm.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
  rig.xterm.options.scrollOnEraseInDisplay = true;
  const dialogue = rig.newDialogue();
  dialogue.say(['public']);
  dialogue.beginPrivate();
  watch(obeyAll(dialogue));
  await rig.type();
  return { rig, dialogue };
}

test('with no alternate screen, private lines still never reach the scrollback', async () => {
  const { rig, dialogue } = await onPrivateScreen({});
  for (const line of [...Array(5).fill('show'), ...Array(30).fill('')])
    expect(await rig.type(`${line}\n`)).toContain(PAGE.join('\n'));
  dialogue.beginPrivate();
  dialogue.close();
  expect((await rig.type()).trim()).toBe('public');
});

test.each([[{ STY: '1.pts' }], [{ TERM: 'screen.xterm-256color' }]])(
  'under GNU screen (%j) a burst of Enters scrolls nothing private away',
  async (env) => {
    const { rig, dialogue } = await onPrivateScreen(env);
    expect(await rig.type('show\n')).toContain('secret');
    await rig.type('\n'.repeat(60));
    dialogue.close();
    dialogue.say(Array(30).fill('after'));
    expect((await rig.type()).match(/\w+/g)).toEqual(['public', ...Array(30).fill('after')]);
  },
);
