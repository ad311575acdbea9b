import { runSteps, type Steps } from '../core/steps.js';

/** Does some work one step for each turn of the event loop, so that no key has to wait for it. */
export class BackgroundTask<T> {
  /** Resolves to the result. It rejects if a step throws, and never settles if it is stopped first. */
  readonly done: Promise<T>;
  readonly #steps: Steps<T>;
  #result: { value: T } | undefined;
  #nextStep: NodeJS.Immediate | undefined;

  constructor(steps: Steps<T>) {
    this.#steps = steps;
    this.done = this.#run();
  }

  /** Undefined until the work is done. */
  get value(): T | undefined {
    return this.#result?.value;
  }

  /** Gives the result, doing at once whatever steps are left. */
  finish(): T {
    this.stop();
    return (this.#result ??= { value: runSteps(this.#steps) }).value;
  }

  stop(): void {
    clearImmediate(this.#nextStep);
  }

  async #run(): Promise<T> {
    for (;;) {
      await new Promise((resolve) => (this.#nextStep = setImmediate(resolve)));
      const next = this.#steps.next();
      if (next.done) return (this.#result = next).value;
    }
  }
}
