import { MODES } from '../battleslugs/modes.js';
import type { Timing } from '../battleslugs/play/timing.js';
import { GameStore, type OnBadFile } from '../battleslugs/records/game-store.js';
import { printable } from '../core/text.js';
import { capabilitiesOf } from '../terminal/capabilities.js';
import type { Lifetime } from '../terminal/lifetime.js';
import { canControlScreen, complain, printLines, type System } from '../terminal/system.js';
import { Theme } from '../terminal/theme.js';

/** The flags that every command takes. */
export interface GlobalOptions {
  readonly plain?: boolean;
  /** True for `--ascii`, and false for `--no-ascii`. */
  readonly ascii?: boolean;
  readonly color: boolean;
}

/** The streams, theme and save store that every command works with. */
export class Context {
  readonly system: System;
  readonly lifetime: Lifetime;
  readonly timing: Timing;
  readonly theme: Theme;
  readonly store: GameStore;
  readonly isFullScreen: boolean;
  /** What `--ascii` or `--no-ascii` asked for, if either was given. It beats the saved setting. */
  readonly asciiFlag: boolean | undefined;

  constructor(system: System, lifetime: Lifetime, timing: Timing, options: GlobalOptions) {
    this.system = system;
    this.lifetime = lifetime;
    this.timing = timing;
    this.asciiFlag = options.ascii;
    const { colourLevel, asciiOnly } = capabilitiesOf(system);
    this.theme = new Theme(options.color ? colourLevel : 0, options.ascii ?? asciiOnly);
    this.store = new GameStore(
      system.env.BATTLESLUGS_HOME,
      () => lifetime.clock.date(),
      MODES.map(({ format }) => format),
    );
    const wantsPlain = options.plain === true || system.env.ACCESSIBLE === '1';
    this.isFullScreen = !wantsPlain && canControlScreen(system);
  }

  readonly onBadFile: OnBadFile = (error) => complain(this.system, error.message);

  print(lines: readonly string[]): void {
    printLines(this.system, this.theme, lines);
  }

  printJson(value: unknown): void {
    // JSON leaves some control characters unescaped, and a file's name could hold one.
    const lines = JSON.stringify(value, undefined, 2).split('\n').map(printable);
    this.system.stdout.write(`${lines.join('\n')}\n`);
  }
}

/** Commands are set up before the flags are read, so they are given a way to get the context. */
export type ContextSource = () => Context;
