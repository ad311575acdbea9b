import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, environment, LiveTerminal, newHome } from '../live-terminal.js';
import { medians, quantile, row, timed, type Row } from './figures.js';
import { playerFolder } from './player-folder.js';
import { firstFrame, FRAME_START, frameWith, timeKey } from './screen.js';

const BOTH_STREAKS = [/hunt.{0,40}streak \d/, /puzzle.{0,40}streak \d/];

const run = (args: string[], home: string): string =>
  execFileSync(process.execPath, [BIN, ...args], {
    env: environment(home),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });

/** The time from M on the pause screen of the daily hunt to the menu's frame. */
async function backToMenu(home: string): Promise<number> {
  const game = new LiveTerminal([BIN], home);
  await game.exchange('', frameWith('quit'));
  await game.exchange('t', frameWith('Par \\d'));
  await game.exchange('\x1b', frameWith('Paused'));
  const elapsed = await timed(() => game.exchange('m', frameWith('Daily hunt')));
  await game.stop();
  return elapsed;
}

/** A puzzle is saved as soon as it is left, so that save is deleted to keep the folder as it was. */
async function firstFrameLeavingNoSave(args: string[], home: string): Promise<number> {
  const folder = join(home, 'unfinished');
  mkdirSync(folder, { recursive: true });
  const before = new Set(readdirSync(folder));
  const elapsed = await firstFrame(args, home);
  for (const name of readdirSync(folder)) if (!before.has(name)) rmSync(join(folder, name));
  return elapsed;
}

/** Moves the menu's pointer until both streaks have been counted. */
async function whileCounting(home: string, what: string): Promise<Row[]> {
  const game = new LiveTerminal([BIN], home);
  await game.exchange('', frameWith('quit'));
  const times: number[] = [];
  const wait = await timed(async () => {
    while (!BOTH_STREAKS.every((streak) => streak.test(game.output)))
      times.push(await timeKey(game, '\x1b[B', FRAME_START));
  });
  await game.stop();
  return [
    row(`Counting the menu's streaks, ${what}`, wait, 'ms'),
    row(`Key to frame meanwhile, ${what}, median`, quantile(times, 0.5), 'ms', 16),
  ];
}

const FRAMES: Readonly<Record<string, (home: string) => Promise<number>>> = {
  'First frame of the menu': (home) => firstFrame([], home),
  'First frame of `daily`': (home) => firstFrame(['daily'], home),
  'First frame of `hunt --seed 1`': (home) => firstFrame(['hunt', '--seed', '1'], home),
  'First frame of `puzzle`': (home) => firstFrameLeavingNoSave(['puzzle'], home),
  'Going back to the menu': backToMenu,
};

export async function measure(): Promise<Row[]> {
  const [empty, thousand, tenThousand] = [newHome(), playerFolder(1000), playerFolder(10_000)];
  const listed = JSON.parse(run(['games', '--json'], thousand)) as Record<
    'games' | 'puzzles',
    unknown[]
  >;
  assert.equal(listed.games.length + listed.puzzles.length, 1000);
  const rows: Row[] = [];
  for (const command of ['games', 'stats']) {
    const trial = (home: string) => (): Promise<number> => timed(() => run([command], home));
    const { small, large } = await medians(3, {
      small: trial(thousand),
      large: trial(tenThousand),
    });
    rows.push(
      row(`\`${command}\`, 1,000 saves`, small, 'ms', 1000),
      row(`\`${command}\`, 10,000 saves against 1,000`, large / small, '×', 10),
    );
  }
  for (const [name, frame] of Object.entries(FRAMES)) {
    const { none, few, many } = await medians(11, {
      none: () => frame(empty),
      few: () => frame(thousand),
      many: () => frame(tenThousand),
    });
    rows.push(
      row(`${name}, 1,000 saves against none`, few / none, '×', 1.5),
      row(`${name}, 10,000 saves against none`, many / none, '×', 1.5),
    );
  }
  return [
    ...rows,
    ...(await whileCounting(thousand, '1,000 saves')),
    ...(await whileCounting(tenThousand, '10,000 saves')),
  ];
}
