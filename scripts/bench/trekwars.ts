import { execFileSync, spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BIN, environment, newHome } from '../live-terminal.js';
import { quantile, row, type Row } from './figures.js';

const COMMAND = [BIN, 'trekwars'];
const TYPES = ['Battleship', 'Cruiser', 'Corvette', 'Repair'];
const SIDES = ['us', 'them', 'chaotic'];
const RUNS = 5;
/** Commands that play badly, because a hint takes longest in a lost position. */
const HABITS = ['auto', 'pass', 'hold\npass', 'hold\nauto'];
const HINTS_PER_GAME = 8;

/** A battle of ships too far apart to fight, so that each checks every other in every round. */
function scenario(count: number, rounds: number): object {
  const ships = Array.from({ length: count }, (_ship, at) => ({
    name: `Ship ${at}`,
    type: TYPES[at % TYPES.length],
    alignment: SIDES[at % SIDES.length],
    x: ((at * 7919) % count) * 2000,
    y: ((at * at) % count) * 2000,
  }));
  return { rounds, ships };
}

/** The median time of the whole command, in milliseconds. */
function timeDemo(folder: string, count: number, rounds: number): number {
  const path = join(folder, 'fleet.json');
  writeFileSync(path, JSON.stringify(scenario(count, rounds)));
  const args = [...COMMAND, 'demo', path, '--plain'];
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const output = execFileSync(process.execPath, args, {
      env: environment(folder),
      maxBuffer: Infinity,
    });
    const elapsed = performance.now() - start;
    if (!output.includes(`No side has won after ${rounds} rounds.`)) {
      throw new Error('The battle ended early, so its time means nothing.');
    }
    return elapsed;
  });
  return quantile(times, 0.5);
}

/** In a new process, from sending `hint` to reading the answer, before each of the first orders. */
async function timeHints(folder: string, mission: string, habit: string): Promise<number[]> {
  const game = spawn(process.execPath, [...COMMAND, 'play', mission], {
    env: environment(folder),
  });
  const times: number[] = [];
  let start = 0;
  for await (const line of createInterface(game.stdout)) {
    if (/^Round \d+ of/.test(line)) {
      start = performance.now();
      game.stdin.write('hint\n');
    } else if (line.startsWith('Hint:')) {
      times.push(performance.now() - start);
      game.stdin.write(`${times.length < HINTS_PER_GAME ? habit : 'quit'}\n`);
    }
  }
  if (times.length === 0) throw new Error(`The mission ${mission} gave no hint.`);
  return times;
}

async function slowestHint(folder: string): Promise<number> {
  const list = execFileSync(process.execPath, [...COMMAND, 'missions', '--json'], {
    env: environment(folder),
    encoding: 'utf8',
  });
  const times: number[] = [];
  for (const { id } of (JSON.parse(list) as { missions: { id: string }[] }).missions) {
    for (const habit of HABITS) times.push(...(await timeHints(folder, id, habit)));
  }
  return Math.max(...times);
}

export async function measure(): Promise<Row[]> {
  const folder = newHome();
  const startUp = timeDemo(folder, 2, 2);
  const small = timeDemo(folder, 200, 200);
  const large = timeDemo(folder, 2000, 20);
  // Ten times as many ships make a hundred times as many pairs, so the target is 100.
  const growth = (large - startUp) / 20 / ((small - startUp) / 200);
  return [
    row('Trek Wars, 200 ships for 200 rounds', small, 'ms', 1000),
    row('Trek Wars, a round of 2,000 ships against one of 200', growth, '×', 100),
    row('Trek Wars, the slowest hint', await slowestHint(folder), 'ms', 1000),
  ];
}
