// Random lives of a data folder, checked against a ledger after every step. See docs/test-plan.md.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BrokenPromise, count, reached } from './claims.js';
import { reconcile } from './player.js';
import { changesIn } from './program.js';
import { checkStatistics } from './records.js';
import { GAMES, stepsFor } from './steps.js';
import { World } from './world.js';

const { LIFE_STEPS = '300', LIFE_SEED = '1' } = process.env;
const IS_LONG_RUN = 'LIFE_STEPS' in process.env;
const LONGEST_LIFE = 120;
let stepsTaken = 0;

class Step {
  constructor(name, kind, choices) {
    Object.assign(this, { name, kind, choices });
  }

  check({ world }) {
    return this.kind.can?.(world, this.choices) ?? true;
  }

  async run({ world }) {
    count(this.name);
    if (!world.isShrinking) stepsTaken++;
    for (const window of world.windows) if (window.isFullScreen) window.forget();
    await this.kind.run(world, this.choices);
    reconcile(world);
    for (const folder of world.folders) {
      // The statistics follow from the files and the date, so they are asked for when one has changed.
      const state = `${world.today} ${changesIn(folder.path)}`;
      if (folder.checkedState !== state) await checkStatistics(world, folder);
      folder.checkedState = state;
    }
  }

  toString() {
    return `\n  ${this.name} ${JSON.stringify(this.choices)}`;
  }
}

/** Swarm testing: each life has only some kinds of game and of trouble, so that those meet often. */
function stepOf(seed) {
  const [[games, modes, coins]] = fc.sample(
    fc.tuple(
      fc.shuffledSubarray(GAMES, { minLength: 1, maxLength: 2 }),
      fc.constantFrom([false], [false], [false, true], [true]),
      fc.infiniteStream(fc.boolean()),
    ),
    { seed, numRuns: 1, unbiased: true },
  );
  const kinds = Object.entries(stepsFor(games, fc.constantFrom(...modes))).filter(
    ([, { isOptional }]) => !isOptional || coins.next().value,
  );
  return fc.oneof(
    ...kinds.map(([name, kind]) => ({
      weight: kind.weight,
      arbitrary: fc.record(kind.draw ?? {}).map((choices) => new Step(name, kind, choices)),
    })),
  );
}

/** Lives one life. A failure is shrunk only toward lives that break the same promise. */
async function live(seed, known) {
  let broken;
  const life = fc.commands([stepOf(seed)], {
    maxCommands: LONGEST_LIFE,
    size: 'max',
    disableReplayLog: true,
  });
  const property = fc.asyncProperty(life, async (steps) => {
    const world = Object.assign(new World(), { isShrinking: broken !== undefined });
    try {
      await fc.asyncModelRun(() => ({ model: { world }, real: world }), steps);
    } catch (error) {
      const promise = error instanceof BrokenPromise ? error.promise : error.message.slice(0, 12);
      if (!known.has(promise) && promise === (broken ??= promise)) throw error;
    } finally {
      await world.end();
    }
  });
  const outcome = await fc.check(property, { seed, numRuns: 1, unbiased: true });
  if (outcome.failed) {
    known.set(
      broken,
      `npm run lives -- --seed ${seed} --steps 1 replays this life:${outcome.counterexample[0]}\n${outcome.errorInstance.stack}`,
    );
    process.stderr.write(`\n${known.get(broken)}\n`);
  }
}

test(
  'no move is lost and no record is false, whatever happens',
  async () => {
    const faults = new Map();
    let seed = Number(LIFE_SEED);
    while (stepsTaken < Number(LIFE_STEPS)) await live(seed++, faults);
    if (IS_LONG_RUN)
      process.stderr.write(
        `${[...reached].map(([name, times]) => `${times} ${name}`).join('\n')}\n${stepsTaken} steps, up to seed ${seed - 1}\n`,
      );
    expect([...faults.keys()]).toEqual([]);
  },
  IS_LONG_RUN ? 2 ** 31 - 1 : undefined,
);
