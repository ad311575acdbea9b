import { isInteractive, type System } from './system.js';

/** What must be done before the program is suspended, and after it is resumed. */
export interface SuspensionHook {
  readonly before: () => void;
  readonly after: () => void;
}

/** Handles Ctrl-Z and SIGTSTP for as long as anything needs to know of them. */
export class JobControl {
  readonly #system: System;
  readonly #hooks = new Set<SuspensionHook>();

  constructor(system: System) {
    this.#system = system;
  }

  add(hook: SuspensionHook): void {
    this.#hooks.add(hook);
    this.#listenIfNeeded();
  }

  remove(hook: SuspensionHook): void {
    this.#hooks.delete(hook);
    this.#listenIfNeeded();
  }

  /** Suspends the program, and returns when the shell resumes it. Windows has no such thing. */
  readonly suspend = (): void => {
    const system = this.#system;
    if (system.platform === 'win32') return;
    const hooks = [...this.#hooks];
    for (const hook of hooks) hook.before();
    system.off('SIGTSTP', this.suspend);
    // At a terminal the whole process group must stop, or a parent such as npx keeps the shell waiting.
    system.kill(isInteractive(system) ? 0 : system.pid, 'SIGTSTP');
    this.#listenIfNeeded();
    for (const hook of hooks) hook.after();
  };

  #listenIfNeeded(): void {
    this.#system.off('SIGTSTP', this.suspend);
    if (this.#hooks.size > 0) this.#system.on('SIGTSTP', this.suspend);
  }
}
