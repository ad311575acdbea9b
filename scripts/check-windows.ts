// Runs the packed command in plain mode on Windows' own Node, under Wine. See docs/terminals.md.
import assert from 'node:assert/strict';
import { execSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromRoot } from './paths.js';
import { ALL_CELLS, WHOLE_GAME } from './whole-game.js';

const TIMEOUT_MS = 120_000;
const SHOT = /^.* fires at .*$/gm;
const [nodeExe] = process.argv.slice(2);
assert(nodeExe, 'Give the path of node.exe: npm run check-windows -- DIR/node.exe');

const scratch = mkdtempSync(join(tmpdir(), 'battleslugs-windows-'));
const children: ChildProcess[] = [];

/** One run of the command. Its streams are files, since Node under Wine cannot use Linux's pipes. */
class Run {
  readonly #child: ChildProcess;
  readonly #exit: Promise<unknown[]>;
  readonly #folder = mkdtempSync(join(scratch, 'run-'));

  constructor(home: string, args: readonly string[], input = '') {
    const file = (name: string): string => join(this.#folder, name);
    writeFileSync(file('in'), input.replaceAll('\n', '\r\n'));
    const output = openSync(file('out'), 'w');
    // A space and a letter beyond ASCII, as in many a user's folder.
    const env = { ...process.env, WINEDEBUG: '-all', BATTLESLUGS_HOME: `Zoë ${home}` };
    this.#child = spawn('wine', [nodeExe!, 'package/bin/battleslugs.js', ...args], {
      cwd: scratch,
      env,
      stdio: [openSync(file('in'), 'r'), output, output],
      timeout: TIMEOUT_MS,
    });
    this.#exit = once(this.#child, 'exit');
    children.push(this.#child);
  }

  get output(): string {
    return readFileSync(join(this.#folder, 'out'), 'utf8');
  }

  async says(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const isRunning = this.#child.exitCode === null && this.#child.signalCode === null;
      const found = pattern.exec(this.output);
      if (found) return found;
      assert(isRunning, `Wanted ${String(pattern)} in:\n${this.output}`);
      await sleep(2);
    }
  }

  async succeeds(): Promise<string> {
    const [status] = await this.#exit;
    assert.equal(status, 0, this.output);
    assert.doesNotMatch(this.output, /^battleslugs:/m);
    return this.output;
  }

  async kill(): Promise<string> {
    this.#child.kill('SIGKILL');
    await this.#exit;
    return this.output;
  }
}

async function checkLocalGames(): Promise<void> {
  const play = ['play', '--computer', 'hard', '--seed', '1'];
  const whole = await new Run('whole', play, WHOLE_GAME).succeeds();
  assert.match(whole, /^Computer wins!$/m);
  console.log('A plain game plays to its end.');

  const killed = new Run('killed', play, WHOLE_GAME);
  await killed.says(/fires at E1:/);
  const before = (await killed.kill()).match(SHOT)!;
  const after = await new Run('killed', ['resume'], `${ALL_CELLS.join('\n')}\n`).succeeds();
  const [shots, rest] = [whole.match(SHOT)!, after.match(SHOT)!];
  assert.deepEqual([before, rest], [shots.slice(0, before.length), shots.slice(-rest.length)]);
  // A shot is saved before it is announced, so the kill can leave one unannounced.
  assert(shots.length - before.length - rest.length <= 1);
  console.log(`Killed after shot ${before.length}, it resumes and ends the same way.`);

  const listed = await new Run('killed', ['games', '--json']).succeeds();
  const { games } = JSON.parse(listed) as { games: { winner: unknown; file: string }[] };
  assert.deepEqual(
    games.map(({ winner }) => winner),
    ['Computer'],
  );
  console.log(`games lists it once, as finished: ${games[0]!.file}`);
}

async function checkNetworkGame(): Promise<void> {
  const host = new Run('host', ['host', '--bind', '127.0.0.1', '--port', '0'], WHOLE_GAME);
  const [, address, code] = await host.says(/join (127\.0\.0\.1:\d+) (\S+)\s/);
  const guest = new Run('guest', ['join', address!, code!], WHOLE_GAME);
  for (const side of [host, guest]) assert.match(await side.succeeds(), /^Verified: /m);
  console.log('A game over loopback ends verified on both sides.');
}

try {
  execSync(`npm pack --silent --pack-destination "${scratch}"`, { cwd: fromRoot('.') });
  execSync(`tar -xzf ${readdirSync(scratch)[0]!}`, { cwd: scratch });
  await checkLocalGames();
  await checkNetworkGame();
} finally {
  for (const child of children) child.kill('SIGKILL');
  rmSync(scratch, { recursive: true, force: true });
}
