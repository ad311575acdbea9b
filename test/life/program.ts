// The real program, on real files, with the few seams that a life needs. The mocks must be set before
// the program is imported, so no other file of this folder imports anything from src/.
import { jest } from '@jest/globals';
import * as crypto from 'node:crypto';
import { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { basename } from 'node:path';
import * as threads from 'node:worker_threads';

/** For each data folder in trouble, a function from a call's name to its error code, if it fails. */
export const diskFaults = new Map();
/** The seed of the next game that is given none. */
export const nextGame = { seed: 1 };

/** A file changes only by a rename, so counting those tells when a folder must be read again. */
const renames = new Map();
export const changesIn = (folder) => renames.get(folder) ?? 0;

const write =
  (name) =>
  (path, ...rest) => {
    const folder = /^.*home-\w+/.exec(path)?.[0];
    const code =
      name === 'mkdirSync' && fs.existsSync(path) ? undefined : diskFaults.get(folder)?.(name);
    if (code) throw Object.assign(new Error(`${code}: refused, ${name}`), { code, syscall: name });
    if (name === 'renameSync') renames.set(folder, changesIn(folder) + 1);
    return fs[name](path, ...rest);
  };
const WRITES = ['writeFileSync', 'mkdirSync', 'renameSync', 'unlinkSync', 'rmdirSync'];
jest.unstable_mockModule('node:fs', () => ({
  ...fs,
  ...Object.fromEntries(WRITES.map((name) => [name, write(name)])),
}));
jest.unstable_mockModule('node:crypto', () => ({ ...crypto, randomInt: () => nextGame.seed }));

/** A life meets the same few boards again and again, so each par and puzzle is made once, on this thread. */
const made = new Map();
const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);

class ParThread extends EventEmitter {
  constructor(_file, { workerData }) {
    super();
    const par = once(workerData.slugs.join(), () => answerParRequest(workerData));
    setImmediate(() => this.emit('message', par));
  }

  async terminate() {}
}
jest.unstable_mockModule('node:worker_threads', () => ({ ...threads, Worker: ParThread }));

const GENERATOR = '../../src/core/battleslugs/puzzle/generator.js';
const generator = await import(GENERATOR);
jest.unstable_mockModule(GENERATOR, () => ({
  ...generator,
  dailyPuzzle: (date) => once(date, () => generator.dailyPuzzle(date)),
  *searchForPuzzle(grade, seed) {
    yield;
    return once(`${grade} ${seed}`, () => generator.generatePuzzle(grade, seed));
  },
}));

// Jest's deep stack traces are slow, and the program throws whenever a window closes.
Error.stackTraceLimit = 10;

const { answerParRequest } = await import('../../src/battleslugs/hunt/scorer.js');
const { Session } = await import('../../src/battleslugs/play/session.js');
const { TIMING } = await import('../../src/battleslugs/play/timing.js');
export const { LONE_ESCAPE_MS } = await import('../../src/terminal/sequence-splitter.js');
const { main } = await import('../../src/cli/main.js');
await import('../../src/cli/menu/main-menu.js');
await import('../../src/cli/trekwars-actions.js');
await import('../../src/battleslugs/network/network-session.js');

// The simulated player peeks at each game that opens, to know where to fire and which save is whose.
const { keepSaved } = Session.prototype;
Session.prototype.keepSaved = function (game, ...rest) {
  const autosave = keepSaved.call(this, game, ...rest);
  this.context.system.emit('game', { game, id: () => basename(autosave.path, '.json') });
  return autosave;
};

export const startProgram = (system, clock) => main(system, clock, { ...TIMING, redial: 10 });
