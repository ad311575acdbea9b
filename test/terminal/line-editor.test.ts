import { beforeEach, expect, jest, test } from '@jest/globals';
import { InputEndedError } from '../../src/terminal/errors.js';
import { freezeTime } from '../support/clock.js';
import { KEY, paste } from '../support/emulator.js';
import { ANN_AND_BOB } from '../support/games.js';
import { launch } from '../support/run.js';
import { until } from '../support/until.js';
import { Rig, watch } from './rig.js';

const [CTRL_A, CTRL_U, CTRL_W, CTRL_Y, UNDO] = ['\x01', '\x15', '\x17', '\x19', '\x1f'];

beforeEach(() => {
  freezeTime();
  // Readline reads the real environment, and edits nothing on a dumb terminal.
  jest.replaceProperty(process, 'env', { ...process.env, TERM: 'xterm' });
});

/** A dialogue that only notes the lines that it is given. */
async function editing() {
  const rig = new Rig();
  const dialogue = rig.newDialogue();
  const lines = [];
  const commands = {
    run(line) {
      lines.push(line);
      return [];
    },
  };
  const obeyAll = async () => {
    for (;;) await dialogue.obey(commands);
  };
  const ending = watch(obeyAll());
  await rig.type();
  return { rig, dialogue, lines, ending };
}

test.each([
  ['an arrow', `7${KEY.left}B\r`, ['B7']],
  ['Home and Delete', `xB7${KEY.home}${KEY.delete}\r`, ['B7']],
  ["readline's keys", `no${CTRL_U}7 x${CTRL_W}${CTRL_A}B\r`, ['B7']],
  ['recall', `B7\rC3\r${KEY.up}${KEY.up}${KEY.down}${KEY.backspace}4\r`, ['B7', 'C3', 'C4']],
  ['a paste inside a line', `row ${paste('7\r\ncolumn\tB')}\r`, ['row 7', 'column B']],
  ['keys that mean nothing', `B\x1b[15~${KEY.ctrlL}7\r`, ['B7']],
  ['control characters', 'B\x1d\u009b7\r', ['B??7']],
])('a line typed with %s reads as it is shown', async (_how, keys, expected) => {
  const { rig, lines } = await editing();
  expect((await rig.type(keys)).trim().split('\n')).toEqual(expected);
  expect(lines).toEqual(expected);
});

test('an endless line is cut short, but stays too long for a command', async () => {
  const { rig, lines } = await editing();
  await rig.type('x'.repeat(5000), '\r');
  expect(lines).toEqual(['x'.repeat(500)]);
});

test.each([1, 100])('news is printed above a half-typed line of %i characters', async (length) => {
  const { rig, dialogue, lines } = await editing();
  const draft = '7'.repeat(length);
  await rig.type(draft, KEY.left);
  dialogue.say(['News.']);
  const typed = `${draft.slice(1)}B7`;
  expect((await rig.type('B\r')).replaceAll('\n', '')).toBe(`News.${typed}`);
  expect([rig.lines[0], lines]).toEqual(['News.', [typed]]);
});

test("a typist can get back their own lines, but nothing of another's", async () => {
  const { rig, dialogue, lines } = await editing();
  const [ann, bob] = [{}, {}];
  dialogue.setTypist(ann);
  await rig.type(`A1\rA2${CTRL_U}`);
  dialogue.setTypist(bob);
  await rig.type(`${KEY.up}${CTRL_Y}${UNDO}B1\rC`);
  dialogue.setTypist(ann);
  dialogue.setTypist(ann);
  await rig.type(`1\r${KEY.up}${KEY.up}\r`);
  expect(lines).toEqual(['A1', 'B1', 'C1', 'A1']);
});

test.each([
  ['Ctrl-C', KEY.ctrlC, 130],
  ['Ctrl-\\', '\x1c', 131],
  ['Ctrl-D', `${KEY.ctrlD}more\r`, 1],
])('%s ends the program, and leaves the terminal as it was', async (_name, keys, status) => {
  const game = launch([...ANN_AND_BOB, '--plain']);
  await game.sees('Ann, hide');
  expect(game.system.stdin.isRaw).toBe(true);
  expect(await game.type(status === 1 ? '' : 'K11', keys).exit).toBe(status);
  expect([game.system.stdin.isRaw, game.text]).toEqual([false, expect.not.stringContaining('K11')]);
});

test('a terminal that closes ends the input', async () => {
  const { rig, ending } = await editing();
  rig.system.stdin.end();
  await until(() => ending.error);
  expect(ending.error).toBeInstanceOf(InputEndedError);
});

test('Ctrl-Z hands the terminal back, and drops a half-typed line', async () => {
  const { rig, lines } = await editing();
  await rig.type('A1\rA2', KEY.ctrlZ, KEY.up, '\r');
  expect(rig.system.signalsSent).toEqual([{ signal: 'SIGTSTP', wasRaw: false }]);
  expect([rig.system.stdin.isRaw, lines]).toEqual([true, ['A1', 'A1']]);
});

test('at one keyboard, no placing line and none of the other player can be recalled', async () => {
  const game = launch([...ANN_AND_BOB, '--plain']);
  const recall = async () => {
    await game.type(KEY.up, '#').sees('#');
    const line = game.lines.find((each) => each.includes('#'));
    await game.type(CTRL_U).loses('#');
    return line;
  };
  await game.type('F6\rscatter\rready\r').sees('Pass the keyboard');
  expect(await recall()).toBe('#');
  await game.type('y\r').sees('Bob, hide');
  expect(await recall()).toBe('#');
  await game.type('G7\rscatter\rready\r').sees('Ann to fire');
  expect(await recall()).toBe('#');
  await game.type(`7${KEY.left}B\r`).sees(/Ann fires at B7[^]*Bob to fire/);
  expect(await recall()).toBe('#');
  await game.type('C3\r').sees('Bob fires at C3');
  expect(await recall()).toBe('B7#');
  await game.type('quit\r').exit;
});

test('once a private board is wiped, the turn is said again', async () => {
  const game = launch([...ANN_AND_BOB, '--plain']);
  for (const final of 'hl')
    game.xterm.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
  await game.type('scatter\rready\ry\rscatter\rready\rmap own\r').sees('Press Enter to hide');
  expect((await game.type('\r').loses('Press Enter to hide')).trim()).toBe('Ann to fire.');
  await game.type('quit\r').exit;
});

test.each([
  ['1', 'Type a square'],
  ['0', 'Q quit'],
])('with ACCESSIBLE=%s the program starts with "%s"', async (ACCESSIBLE, start) => {
  const game = launch([], { env: { ACCESSIBLE } });
  await game.sees(start);
  expect(await game.type(KEY.ctrlC).exit).toBe(130);
});

test("the menu's help names plain mode", async () => {
  const game = launch([]);
  expect(await game.type('?').sees('Esc back')).toContain('battleslugs --plain');
  await game.quit();
});
