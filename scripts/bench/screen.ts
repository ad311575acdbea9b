import { setTimeout as sleep } from 'node:timers/promises';
import { BIN, LiveTerminal } from '../live-terminal.js';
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

const FRAME_END = '\x1b[?2026l';
const IDLE_MS = 3000;
/** A fast typist's pace, which leaves the garbage collector the gaps that it really has. */
const KEY_GAP_MS = 15;

export async function firstFrame(args: string[], home?: string): Promise<number> {
  let game!: LiveTerminal;
  const elapsed = await timed(() =>
    (game = new LiveTerminal([BIN, ...args], home)).exchange('', 'quit'),
  );
  await game.stop();
  return elapsed;
}

export async function measure(): Promise<Row[]> {
  const { bare, play, menu } = await medians(31, {
    bare: () => timed(() => new LiveTerminal(['-e', '0']).exit),
    play: () => firstFrame(['play']),
    menu: () => firstFrame([]),
  });

  const game = new LiveTerminal([BIN, 'play', '--seed', '3']);
  await game.exchange('', 'quit');
  await game.exchange('s\rys\ry', 'Aiming at');
  const battleStart = game.output.length;
  const times: number[] = [];
  for (const cell of ALL_CELLS.slice(0, 100).flatMap((each) => [each, each])) {
    for (const [key, answer] of [
      [cell.charAt(0), 'Typing'],
      [cell.slice(1), 'Aiming'],
      ['\r', 'fires at'],
    ] as const) {
      await sleep(KEY_GAP_MS);
      times.push(await timed(() => game.exchange(key, answer)));
    }
  }
  const clears = game.output.slice(battleStart).split('\x1b[2J').length - 1;
  await game.exchange('?', FRAME_END);
  await game.exchange('?', FRAME_END);
  // V8 tidies its heap once after a burst of work, which is not a cost of being idle.
  await sleep(10_000);
  const busyBefore = cpuMilliseconds(game.pid);
  await sleep(IDLE_MS);
  const idle = cpuMilliseconds(game.pid) - busyBefore;
  const memory = peakMegabytes(game.pid);
  await game.stop();

  return [
    row('`node -e 0`', bare, 'ms'),
    row('First frame of `play`, against `node -e 0`', play / bare, '×', 3.5),
    row('First frame of the menu, against `node -e 0`', menu / bare, '×'),
    row('Key to frame, median', quantile(times, 0.5), 'ms'),
    row('Key to frame, p99', quantile(times, 0.99), 'ms', 16),
    row('Screen clears in those 600 keys', clears, '', 0),
    row('CPU in 3 idle seconds', idle, 'ms', 0),
    row('Peak memory of that game', memory, 'MB', 120),
  ];
}
