import { setImmediate } from 'node:timers/promises';
import { Dialogue } from '../../src/terminal/dialogue.js';
import { Lifetime } from '../../src/terminal/lifetime.js';
import { Terminal } from '../../src/terminal/terminal.js';
import { Theme } from '../../src/terminal/theme.js';
import { Emulator } from '../support/emulator.js';
import { FakeSystem } from '../support/fake-system.js';
import { ManualClock } from '../support/manual-clock.js';

/** The terminal layer alone, with no game, on an emulator and a clock that the test moves. */
export class Rig extends Emulator {
  clock = new ManualClock();
  theme = new Theme(0, false);

  constructor({ columns = 80, rows = 24, isTerminal = true, env = {} } = {}) {
    super(columns, rows);
    this.system = new FakeSystem([], { env, home: '' });
    if (isTerminal) this.system.becomeTerminal(columns, rows);
    this.system.stdout.on('text', (text) => this.write(text));
    this.lifetime = new Lifetime(this.system, this.clock);
  }

  newTerminal() {
    return new Terminal(this.system, this.theme, this.lifetime);
  }

  newDialogue() {
    return new Dialogue(this.system, this.theme, this.lifetime);
  }

  /** Sends some input, and waits for all that follows from it. A key takes a turn of the loop. */
  async type(...keys) {
    const text = keys.join('');
    this.system.stdin.write(text);
    for (let turn = 0; turn < Math.min(text.length, 300) + 5; turn++) await setImmediate();
    await this.flush();
    return this.text;
  }

  wait(ms) {
    this.clock.advance(ms);
    return this.type();
  }

  get cursor() {
    const { cursorX, cursorY } = this.xterm.buffer.active;
    return { x: cursorX, y: cursorY };
  }
}

/** Lets a test see whether a promise has settled, and how. */
export function watch(promise) {
  const state = {};
  promise.then(
    (value) => Object.assign(state, { value }),
    (error) => Object.assign(state, { error }),
  );
  return state;
}
