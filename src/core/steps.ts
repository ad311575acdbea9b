/** Long work as a generator, which yields after each short step so that it can be set aside. */
export type Steps<T> = Generator<unknown, T, undefined>;

/** Does all the steps that are left, without a break. */
export function runSteps<T>(steps: Steps<T>): T {
  for (;;) {
    const next = steps.next();
    if (next.done) return next.value;
  }
}
