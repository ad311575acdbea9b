import { expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { getPriority } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Square } from '../../src/core/battleslugs/square.js';
import { DOUBLE_PRESS_MS } from '../../src/terminal/press-guard.js';
import { KEY } from '../support/emulator.js';
import { newFolder } from '../support/fake-system.js';
import { ANN_AND_BOB, ANN_WINS, BOTH_SCATTER, savesIn, shotLines } from '../support/games.js';
import { choose, HOST, INVITATION, saveIn } from '../support/network.js';
import { describeOnPosix, testOnPosix } from '../support/platform.js';
import { BIN, environment, folderOfPrograms, OnPty, spawnPiped } from '../support/process.js';
import { BOTH_PLACE, shoot } from '../support/screens.js';
import { until } from '../support/until.js';

const COMMAND = `"${process.execPath}" "${BIN}"`;

// At the lowest priority, no thread can be lowered.
const onLinux = process.platform === 'linux' && getPriority() < 18 ? test : test.skip;

const onPty = (args, home = newFolder()) =>
  new OnPty(process.execPath, [BIN, ...args], environment(home));

// Windows' pseudo-terminal redraws what a program writes, and gives Node 20 no mouse.
testOnPosix(
  'a whole game runs from the menu to the win screen on a real pseudo-terminal',
  async () => {
    const home = newFolder();
    const game = onPty([], home);
    await choose(game, 'Two players', 'At this keyboard');
    await game.sees('Start');
    await sleep(DOUBLE_PRESS_MS);
    await game.type(KEY.enter, BOTH_PLACE).sees('Player 1 to fire');
    const [first, second] = saveIn(home).players.map(({ slugs }) => slugs.join(' ').split(' '));
    const shots = second.flatMap((cell, at) => [cell, first[at]]).slice(0, -1);
    await game.type(shoot(shots)).sees('Player 1 wins!');
    expect(await game.type('q').exit).toBe(0);
    expect(await game.sees('To review')).toMatch(
      /^Player 1 wins!\nPlayer 1: 25 shots.*\nPlayer 2: /,
    );
  },
);

test.each([3, 20, 37])('SIGKILL after shot %i loses no announced shot', async (count) => {
  const home = newFolder();
  const game = spawnPiped(ANN_AND_BOB, home);
  game.child.stdout.on(
    'data',
    () => shotLines(game.out).length >= count && game.child.kill('SIGKILL'),
  );
  game.send(...BOTH_SCATTER, ...ANN_WINS.slice(0, -1));
  await game.exit;
  const saved = JSON.parse(readFileSync(savesIn(home)[0], 'utf8')).shots.length;
  expect(saved).toBeGreaterThanOrEqual(shotLines(game.out).length);
  const resumed = spawnPiped(['resume'], home);
  resumed.send(...ANN_WINS.slice(saved));
  expect([await resumed.exit, resumed.err]).toEqual([0, '']);
  expect(resumed.out).toContain('Ann: 25 shots, 25 hits, 100.0%');
});

test('two real processes finish a verified game though each is killed on the way', async () => {
  const cells = Square.all(8).map(String);
  const host = spawnPiped([...HOST, '--size', '8'], newFolder());
  const [, address, code] = INVITATION.exec(await host.says('Listening'));
  const sides = [host, spawnPiped(['join', address, code], newFolder())];
  for (const side of sides) side.send('scatter', 'ready', ...cells.slice(0, 24));
  for (const [seat, cell] of [
    [0, 'C1'],
    [1, 'F2'],
    [0, 'A3'],
  ]) {
    await until(
      () => sides.some((side) => side.out.includes(`fires at ${cell}:`)),
      () => sides[seat].out,
    );
    sides[seat].child.kill('SIGKILL');
    await sides[seat].exit;
    sides[seat] = spawnPiped(['resume'], sides[seat].home);
    sides[seat].send(...cells.slice(0, 24));
  }
  for (const side of sides) side.send(...cells.slice(24));
  expect(await Promise.all(sides.map((side) => side.exit))).toEqual([0, 0]);
  const [hostShots, guestShots] = sides.map((side) => saveIn(side.home).shots);
  expect(guestShots).toEqual(hostShots);
  expect(hostShots.map((shot) => shot.split(' ')[0])).toEqual(
    cells.flatMap((cell) => [cell, cell]).slice(0, hostShots.length),
  );
  for (const side of sides) expect(side.out).toContain('Verified: ');
});

testOnPosix.each([
  [{ TERM: 'tmux-256color' }, /\[38;5;/],
  [{ FORCE_COLOR: 'yes' }, /\[38;5;/],
  [{ COLORTERM: 'truecolor' }, /\[38;2;/],
  [{ FORCE_COLOR: '', NO_COLOR: '1' }, /^$/],
])('a real process with %j finds the right depth of colour', async (env, colours) => {
  const game = new OnPty(process.execPath, [BIN], { ...environment(newFolder()), ...env });
  let written = '';
  game.child.onData((text) => (written += text));
  await game.sees('Q quit');
  await game.type('q').exit;
  expect((written.match(/\[[\d;]+m/g) ?? []).join('')).toMatch(colours);
});

test.each(['bin/battleslugs.js', 'scripts/prepare.js'])(
  '%s tells a Node that is too old the versions that package.json allows',
  (script) => {
    const olden = 'data:text/javascript,delete process.getBuiltinModule';
    const { status, stderr } = spawnSync(process.execPath, ['--import', olden, script], {
      encoding: 'utf8',
    });
    const { engines } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url)));
    const [first, second, third] = engines.node.match(/\d+(?:\.[1-9]\d*)?/g).filter(Number);
    expect([status, stderr]).toEqual([
      1,
      `battleslugs: This needs Node ${first}+, ${second}+ or ${third}+, and you have ${process.versions.node}.\n`,
    ]);
  },
);

onLinux('the thread that works out par is only a little nicer than the game', async () => {
  const game = spawnPiped(
    ['hunt', '--size', '12', '--shapes', 'hidden', '--seed', '1'],
    newFolder(),
  );
  const threads = () => readdirSync(`/proc/${game.child.pid}/task`).map(Number);
  const lowered = () =>
    threads()
      .map((id) => getPriority(id))
      .filter((nice) => nice !== getPriority());
  await until(
    () => lowered().length > 0,
    () => game.out,
  );
  expect(lowered()).toEqual([getPriority() + 2]);
  game.child.kill();
  await game.exit;
});

describeOnPosix('in a shell', () => {
  async function shellWithGame(prefix = '') {
    const shell = new OnPty('sh', ['-i'], { ...environment(newFolder()), PS1: 'shell> ' });
    await shell.sees('shell>');
    await shell.type(`${prefix}${COMMAND} ${ANN_AND_BOB.join(' ')}\n`).sees('look away');
    await shell.type('y').sees('hide your slugs');
    return shell;
  }

  async function expectUsable(shell) {
    await shell.sees(/shell>\s*$/);
    expect(shell.xterm.buffer.active.type).toBe('normal');
    expect(shell.xterm.modes.mouseTrackingMode).toBe('none');
    expect(await shell.type('stty -a; echo done$?\n').sees('done0')).toMatch(
      /\sicanon\s[^]*\secho\s/,
    );
  }

  test('Ctrl-Z gives the shell back, and fg resumes the game at the new size', async () => {
    const shell = await shellWithGame();
    await shell.type('s').sees('All five are down');
    await expectUsable(shell.type(KEY.ctrlZ));
    shell.xterm.resize(100, 30);
    shell.child.resize(100, 30);
    await shell.type('fg\n').sees(/All five are down[^]*Q quit\s*$/);
    await until(
      () => shell.lines[29].includes('Q quit'),
      () => shell.text,
    );
    await shell.type(KEY.enter).sees('Pass the keyboard');
    await shell.type(KEY.ctrlC).sees(/resume.*\nshell>\s*$/);
    await shell.type('echo status$?\n').sees('status130');
    await shell.type('exit\n').exit;
  });

  test('a real SIGTERM leaves the shell usable', async () => {
    const shell = await shellWithGame(`sh -c 'echo pid$$; exec "$@"' - `);
    const before = shell.xterm.buffer.normal;
    const lines = Array.from({ length: before.length }, (_, y) =>
      before.getLine(y).translateToString(),
    );
    process.kill(Number(/pid(\d+)/.exec(lines.join())[1]), 'SIGTERM');
    await expectUsable(shell);
    await shell.type('exit\n').exit;
  });

  test.each([[[]], [['--plain']]])(
    'closing the terminal ends the process without a crash %j',
    async (flags) => {
      const game = onPty([...ANN_AND_BOB, ...flags]);
      await game.sees('look away');
      game.child.destroy();
      // The hang-up and the end of input race, and either may be noticed first.
      expect([129, 1, 'signal 1']).toContain(await game.exit);
    },
  );

  test('| head -1 gives no stack trace', () => {
    const input = [...BOTH_SCATTER, ...Array(2000).fill('map')].join('\n');
    const { stdout, stderr } = spawnSync('sh', ['-c', `${COMMAND} | head -1`], {
      input,
      env: environment(newFolder()),
      encoding: 'utf8',
    });
    expect([stdout, stderr]).toEqual(['Player 1, hide your five slugs.\n', '']);
  });
});

describeOnPosix('a clipboard program that hangs', () => {
  test('is still running when the game has exited', async () => {
    const folder = newFolder();
    const pidFile = join(folder, 'pid');
    const program = `#!/bin/sh\ntrap '' TERM HUP\necho $$ > "${pidFile}"\nexec sleep 30\n`;
    const programs = folderOfPrograms({ xsel: program, pbcopy: program });
    const env = { ...environment(folder), PATH: `${programs}:${process.env.PATH}` };
    const game = new OnPty(process.execPath, [BIN, 'puzzle', '--seed', '1'], env);
    await game.sees('Free puzzle');
    await game.type(KEY.escape).sees('Give up');
    await game.type('r').sees('answer');
    await game.type('y').sees('Your card');
    await game.type('s').sees('Select the text');
    await until(() => existsSync(pidFile) && readFileSync(pidFile, 'utf8').endsWith('\n'));
    expect(await game.type('q').exit).toBe(0);
    expect(process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL')).toBe(true);
  });
});
