// The tests' usual environment, but quicker to see that a mutant is dead.
import { runInNewContext } from 'node:vm';
import Environment from '../environment.js';

/** A test that blocks for this many times its usual length, and some seconds more, is in an endless loop. */
const [SLOWDOWN, GRACE_MS] = [10, 2000];

const fullName = ({ name, parent }) => (parent ? `${fullName(parent)} ${name}`.trimStart() : '');

export default class extends Environment {
  #hasFailed = false;

  constructor(...args) {
    super(...args);
    // With most mutants, what a test waits to see never comes.
    this.global.patienceMs = 600;
  }

  handleTestEvent(event) {
    const { name, test } = event;
    if (name === 'test_done' && test.errors.length > 0) this.#hasFailed = true;
    if (name === 'test_start' && this.#hasFailed) test.mode = 'skip';
    else if (name === 'test_start' && globalThis.usualDurations) {
      // Stryker would wait as long as all the tests take, and then start its worker again.
      const timeout = (globalThis.usualDurations[fullName(test)] ?? 0) * SLOWDOWN + GRACE_MS;
      const { fn } = test;
      test.fn = () => runInNewContext('fn()', { fn }, { timeout });
    }
    return super.handleTestEvent(event);
  }
}
