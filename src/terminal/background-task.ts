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
    this.done = new Promise((resolve, reject) => {
      const step = (): void => {
        try {
          const next = steps.next();
          if (next.done) resolve((this.#result = next).value);
          else this.#nextStep = setImmediate(step);
        } catch (error) {
          reject(error);
        }
      };
      this.#nextStep = setImmediate(step);
    });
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
}
