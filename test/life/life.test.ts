// Random lives of a data folder, checked against a ledger after every step. See docs/test-plan.md.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { BrokenPromise, count, PROMISES, reached } from './claims.js';
import { reconcile } from './player.js';
import { changesIn } from './program.js';
import { checkStatistics } from './records.js';
import { GAMES, stepsFor } from './steps.js';
import { World } from './world.js';

/** `npm run lives` sets these. Otherwise only a few lives are lived, which between them reach everything. */
const { LIFE_STEPS, LIFE_SEED } = process.env;
const SAMPLE = [6, 7, 8, 9, 38, 43];
const LONGEST_LIFE = 120;
const STEP_NAMES = Object.keys(stepsFor(GAMES, fc.boolean()));

class Step {
  constructor(name, kind, choices) {
    Object.assign(this, { name, kind, choices });
  }

  check({ world }) {
    return this.kind.can?.(world, this.choices) ?? true;
  }

  async run({ world }) {
    count(this.name);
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
  const tastes = fc.tuple(
    fc.shuffledSubarray(GAMES, { minLength: 1, maxLength: 2 }),
    fc.constantFrom([false], [false], [false, true], [true]),
    fc.infiniteStream(fc.boolean()),
  );
  const [[games, modes, coins]] = fc.sample(tastes, { seed, numRuns: 1, unbiased: true });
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

/**
 * Lives one life, and adds its fault to `faults` unless one that breaks the same promise is there. It
 * is shrunk only toward lives that break that promise.
 */
async function live(seed, faults) {
  let [broken, reachedAtFailure] = [];
  const options = { maxCommands: LONGEST_LIFE, size: 'max', disableReplayLog: true };
  const property = fc.asyncProperty(fc.commands([stepOf(seed)], options), async (steps) => {
    const world = new World();
    try {
      await fc.asyncModelRun(() => ({ model: { world }, real: world }), steps);
    } catch (error) {
      const promise = error instanceof BrokenPromise ? error.promise : error.message.slice(0, 30);
      reachedAtFailure ??= [...reached];
      if (!faults.has(promise) && promise === (broken ??= promise)) throw error;
    } finally {
      await world.end();
    }
  });
  const outcome = await fc.check(property, { seed, numRuns: 1, unbiased: true });
  if (!outcome.failed) return;
  // The steps that shrinking took are no part of the run.
  for (const [name, times] of reachedAtFailure) reached.set(name, times);
  const replay = `npm run lives -- --seed ${seed} --steps 1`;
  faults.set(broken, `${replay}${outcome.counterexample[0]}\n${outcome.errorInstance.stack}`);
  report(faults.get(broken));
}

const report = (text) => process.stderr.write(`${text}\n\n`);
const stepsTaken = () => STEP_NAMES.reduce((sum, name) => sum + (reached.get(name) ?? 0), 0);
const unreached = () => [...STEP_NAMES, ...PROMISES].filter((name) => !reached.has(name));

async function liveSample() {
  const faults = new Map();
  for (const seed of SAMPLE) await live(seed, faults);
  expect([[...faults.keys()], unreached()]).toEqual([[], []]);
}

async function liveLong() {
  const faults = new Map();
  let seed = Number(LIFE_SEED);
  while (stepsTaken() < Number(LIFE_STEPS)) await live(seed++, faults);
  report(
    [...STEP_NAMES, ...PROMISES].map((name) => `${reached.get(name) ?? 0}\t${name}`).join('\n'),
  );
  report(`${stepsTaken()} steps, in the lives of seeds ${LIFE_SEED} to ${seed - 1}.`);
  expect([...faults.keys()]).toEqual([]);
  // One life, replayed, cannot be expected to reach everything.
  if (stepsTaken() > 10 * LONGEST_LIFE) expect(unreached()).toEqual([]);
}

if (LIFE_STEPS) test('no move is lost and no record is false, in any life', liveLong, 2 ** 31 - 1);
else test('no move is lost and no record is false, in a sample of lives', liveSample);
