import { main } from '../../src/cli/main.js';
import { clock, isTimeFrozen, skipTime, timing } from './clock.js';
import { Emulator, KEY } from './emulator.js';
import { FakeSystem } from './fake-system.js';
import { until } from './until.js';

/** Starts the program on pipes. */
export function start(args, options) {
  const system = new FakeSystem(args, options);
  return {
    system,
    exit: main(system, clock, timing),
    send: (...lines) => system.stdin.write(lines.map((line) => `${line}\n`).join('')),
    get out() {
      return system.stdout.text;
    },
    async says(text) {
      await until(
        () => system.stdout.text.includes(text),
        () => `Wanted ${text} in:\n${system.stdout.text}\n${system.stderr.text}`,
      );
      return system.stdout.text;
    },
  };
}

/** Runs the program on pipes to its end. `input` is a string or a list of lines. */
export async function run(args, { input = '', ...options } = {}) {
  const { system, exit } = start(args, options);
  system.stdin.end(Array.isArray(input) ? `${input.join('\n')}\n` : input);
  const status = await exit;
  const out = system.stdout.text;
  return { status, out, lines: out.split('\n'), err: system.stderr.text };
}

/** Makes a stream skip a second at each `KEY.pause`, when the program reads that far. */
function obeyPauses(stdin) {
  const emit = stdin.emit.bind(stdin);
  stdin.emit = (event, data, ...rest) => {
    if (event !== 'data') return emit(event, data, ...rest);
    for (let at; (at = data.indexOf(KEY.pause)) >= 0; skipTime(1000)) {
      if (at > 0) emit(event, data.subarray(0, at));
      data = data.subarray(at + Buffer.byteLength(KEY.pause));
    }
    return data.length === 0 || emit(event, data);
  };
}

/**
 * The program on an emulated terminal. A player who has waited to see something has paused before
 * their next key, unless the test has frozen time.
 */
export class Launched extends Emulator {
  #hasLooked = false;

  constructor(args, { columns = 80, rows = 24, ...options } = {}) {
    super(columns, rows);
    this.system = new FakeSystem(args, options);
    this.system.becomeTerminal(columns, rows);
    obeyPauses(this.system.stdin);
    this.system.stdout.on('text', (text) => this.write(text));
    this.exit = main(this.system, clock, timing).then((status) => this.flush().then(() => status));
  }

  type(...keys) {
    const pause = this.#hasLooked && !isTimeFrozen() ? KEY.pause : '';
    this.#hasLooked = false;
    this.system.stdin.write(pause + keys.join(''));
    return this;
  }

  sees(wanted) {
    this.#hasLooked = true;
    return super.sees(wanted);
  }

  loses(unwanted) {
    this.#hasLooked = true;
    return super.loses(unwanted);
  }

  resize(columns, rows) {
    this.xterm.resize(columns, rows);
    Object.assign(this.system.stdout, { columns, rows }).emit('resize');
  }

  quit() {
    return this.type('q').exit;
  }
}

export const launch = (args, options) => new Launched(args, options);
