import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  BIN,
  environment,
  LiveTerminal,
  newHome,
  SMALL_WINDOW,
  type WindowSize,
} from '../live-terminal.js';
import { ALL_CELLS } from '../whole-game.js';
import {
  cpuMilliseconds,
  medians,
  peakMegabytes,
  quantile,
  row,
  timed,
  type Row,
} from './figures.js';

const LARGE_WINDOW: WindowSize = { cols: 120, rows: 30 };
/** A game against the computer starts on a board. One for two starts by asking for a player. */
const PLAY = ['play', '--computer', 'medium'];
const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
/** A screen is cleared in one of two ways: all of it, or from the cursor down. */
const CLEAR = /\[2?J/g;
export const FRAME_START = '\\[\\?2026h';
const IDLE_MS = 3000;
/** A fast typist's pace, which leaves the garbage collector the gaps that it really has. */
const KEY_GAP_MS = 15;
const PAR_IS_KNOWN = /Par \d/;
/** About a minute of typing. */
const MOST_KEYS_FOR_PAR = 3000;

/** Matches some text, and then the end of the frame that holds it. */
export function frameWith(text: string): RegExp {
  return new RegExp(`${text}[^]*\\[\\?2026l`);
}

export async function firstFrame(
  args: string[],
  home?: string,
  size?: WindowSize,
): Promise<number> {
  let game!: LiveTerminal;
  const elapsed = await timed(() =>
    (game = new LiveTerminal([BIN, ...args], home, size)).exchange('', frameWith('quit')),
  );
  await game.stop();
  return elapsed;
}

export async function timeKey(game: LiveTerminal, key: string, answer: string): Promise<number> {
  await sleep(KEY_GAP_MS);
  return timed(() => game.exchange(key, frameWith(answer)));
}

async function timeAiming(game: LiveTerminal, cell: string): Promise<number[]> {
  return [
    await timeKey(game, cell.charAt(0), `Typing ${cell.charAt(0)}`),
    await timeKey(game, cell.slice(1), `Aiming at ${cell}\\.`),
  ];
}

async function starting(): Promise<Row[]> {
  const puzzle = ['puzzle', '--seed', '1'];
  const begun = newHome();
  execFileSync(process.execPath, [BIN, ...puzzle], {
    env: environment(begun),
    input: 'hint\nquit\n',
  });
  const { bare, ...frames } = await medians(21, {
    bare: () => timed(() => new LiveTerminal(['-e', '0']).exit),
    small: () => firstFrame(PLAY),
    large: () => firstFrame(PLAY, undefined, LARGE_WINDOW),
    daily: () => firstFrame(['daily']),
    hunt: () => firstFrame(['hunt'], undefined, LARGE_WINDOW),
    puzzle: () => firstFrame(['resume'], begun),
    newPuzzle: () => firstFrame(puzzle),
    trekWars: () => firstFrame(['trekwars', 'play', '1']),
    menu: () => firstFrame([]),
  });
  const against = (what: string, time: number): Row =>
    row(`First frame of ${what}, against \`node -e 0\``, time / bare, '×', 4.5);
  return [
    row('`node -e 0`', bare, 'ms'),
    against('`play` at 80×24', frames.small),
    against('`play` at 120×30', frames.large),
    against('`daily` at 80×24', frames.daily),
    against('`hunt` at 120×30', frames.hunt),
    against('a saved puzzle at 80×24', frames.puzzle),
    // A new puzzle must first be made, and that has a target of its own.
    { ...against('a new puzzle, made first', frames.newPuzzle), most: undefined },
    against('a mission at 80×24', frames.trekWars),
    against('the menu', frames.menu),
  ];
}

async function battle(size: WindowSize): Promise<Row[]> {
  const game = new LiveTerminal([BIN, 'play', '--seed', '3'], undefined, size);
  await game.exchange('', 'quit');
  await game.exchange('ys\rys\ry', frameWith('Aiming at'));
  const start = game.output.length;
  const times: number[] = [];
  for (const cell of ALL_CELLS.slice(0, 100)) {
    for (const next of ['Player 2', 'Player 1'])
      times.push(...(await timeAiming(game, cell)), await timeKey(game, '\r', `${next} to fire`));
  }
  // V8 tidies its heap once after a burst of work, which is not a cost of being idle.
  await sleep(10_000);
  const written = game.output.slice(start);
  const busyBefore = cpuMilliseconds(game.pid);
  await sleep(IDLE_MS);
  const idle = cpuMilliseconds(game.pid) - busyBefore;
  const memory = peakMegabytes(game.pid);
  await game.stop();

  const at = `${size.cols}×${size.rows}:`;
  return [
    row(`${at} key to frame, p99`, quantile(times, 0.99), 'ms', 16),
    row(`${at} screen clears`, written.match(CLEAR)?.length ?? 0, '', 0),
    row(`${at} CPU in 3 idle seconds`, idle, 'ms', 0),
    row(`${at} peak memory`, memory, 'MB', 120),
  ];
}

/** Slides and turns a shape round the middle of the board, so that every key changes the frame. */
async function shapeInHand(args: string, ready: string, size: WindowSize): Promise<Row> {
  const game = new LiveTerminal([BIN, ...args.split(' ')], undefined, size);
  await game.exchange('', frameWith(ready));
  await game.exchange('s', frameWith('put back'));
  const times: number[] = [];
  for (let lap = 0; lap < 50; lap++) {
    for (const key of [RIGHT, DOWN, LEFT, UP, 'r'])
      times.push(await timeKey(game, key, FRAME_START));
  }
  await game.stop();
  const what = `${size.cols}×${size.rows}: key to frame with a shape in hand in a ${args.split(' ')[0]!}`;
  return row(`${what}, p99`, quantile(times, 0.99), 'ms', 16);
}

/** Times keys while a hunt's par is worked out, on the largest board because that is slowest. */
async function awaitingPar(): Promise<Row[]> {
  const args = [BIN, 'hunt', '--size', '12', '--shapes', 'hidden', '--seed', '1'];
  const game = new LiveTerminal(args, undefined, LARGE_WINDOW);
  await game.exchange('', frameWith('quit'));
  const times: number[] = [];
  const wait = await timed(async () => {
    for (let seen = 0, at = 0; !PAR_IS_KNOWN.test(game.output.slice(seen)); at++) {
      assert(times.length < MOST_KEYS_FOR_PAR, 'The hunt never showed its par.');
      seen = game.output.length;
      times.push(...(await timeAiming(game, ALL_CELLS[at % ALL_CELLS.length]!)));
    }
  });
  await game.stop();
  return [
    row('Working out par for a 12×12 hunt', wait, 'ms'),
    row('Key to frame meanwhile, p99', quantile(times, 0.99), 'ms', 16),
  ];
}

export async function measure(): Promise<Row[]> {
  return [
    ...(await starting()),
    ...(await battle(SMALL_WINDOW)),
    ...(await battle(LARGE_WINDOW)),
    await shapeInHand('hunt --seed 1', 'Par \\d', SMALL_WINDOW),
    await shapeInHand('hunt --seed 1', 'Par \\d', LARGE_WINDOW),
    await shapeInHand('puzzle --seed 1', 'quit', SMALL_WINDOW),
    ...(await awaitingPar()),
  ];
}
