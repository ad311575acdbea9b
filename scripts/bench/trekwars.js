// Times the built command on large Trek Wars battles. Run `npm run build` first.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../paths.js';

const TYPES = ['Battleship', 'Cruiser', 'Corvette', 'Repair'];
const SIDES = ['us', 'them', 'chaotic'];
const RUNS = 5;

/** Too far apart ever to fight, so that every ship searches the whole fleet in every round. */
function scenario(count, rounds) {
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
function time(folder, count, rounds) {
  const path = join(folder, 'fleet.json');
  writeFileSync(path, JSON.stringify(scenario(count, rounds)));
  const args = [fromRoot('bin/battleslugs.js'), 'trekwars', 'demo', path, '--plain'];
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const output = execFileSync(process.execPath, args, { maxBuffer: Infinity });
    const elapsed = performance.now() - start;
    if (!output.includes(`No side has won after ${rounds} rounds.`)) {
      throw new Error('The battle ended early, so its time means nothing.');
    }
    return elapsed;
  });
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

export async function measure() {
  const folder = mkdtempSync(join(tmpdir(), 'battleslugs-bench-'));
  try {
    const startUp = time(folder, 2, 2);
    const small = time(folder, 200, 200);
    const large = time(folder, 2000, 20);
    // Ten times the ships are a hundred times the pairs.
    const growth = (large - startUp) / 20 / ((small - startUp) / 200);
    return [
      {
        name: 'Trek Wars, 200 ships for 200 rounds',
        value: Math.round(small),
        unit: 'ms',
        target: 'under 1000',
        met: small < 1000,
      },
      { name: 'Trek Wars, 2,000 ships for 20 rounds', value: Math.round(large), unit: 'ms' },
      {
        name: 'Trek Wars, a round of 2,000 ships against one of 200',
        value: Math.round(growth),
        unit: '×',
        target: 'at most 100',
        met: growth <= 100,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
