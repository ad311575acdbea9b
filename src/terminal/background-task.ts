import type { Steps } from '../core/steps.js';

/** Does some work one step for each turn of the event loop, so that no key has to wait for it. */
export class BackgroundTask<T> {
  /** Resolves to the result. It rejects if a step throws, and never settles if it is stopped first. */
  readonly done: Promise<T>;
  readonly #steps: Steps<T>;
  #result: { value: T } | undefined;
  /** A generator that has thrown only says that it is done, so its error is kept here. */
  #failure: { error: unknown } | undefined;
  #nextStep: NodeJS.Immediate | undefined;

  constructor(steps: Steps<T>) {
    this.#steps = steps;
    this.done = this.#run();
  }

  /** Undefined until the work is done. */
  get value(): T | undefined {
    return this.#result?.value;
  }

  /** Gives the result, doing at once whatever steps are left. It throws if any step has thrown. */
  finish(): T {
    this.stop();
    while (!this.#result) this.#step();
    return this.#result.value;
  }

  stop(): void {
    clearImmediate(this.#nextStep);
  }

  async #run(): Promise<T> {
    while (!this.#result) {
      await new Promise((resolve) => (this.#nextStep = setImmediate(resolve)));
      this.#step();
    }
    return this.#result.value;
  }

  #step(): void {
    if (this.#failure) throw this.#failure.error;
    try {
      const next = this.#steps.next();
      if (next.done) this.#result = next;
    } catch (error) {
      this.#failure = { error };
      throw error;
    }
  }
}
