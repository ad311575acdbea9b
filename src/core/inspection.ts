type Inspect = (value: unknown, options: object) => string;

const beingShown = new Set<object>();

/**
 * Makes `console.log` show the state of a class's objects, which it cannot read from private
 * fields. The public fields of a subclass are shown too, unless `stateOf` gives text.
 */
export function showInConsole<T extends object>(
  prototype: T,
  stateOf: (instance: T) => object | string,
): void {
  function show(this: T, depth: number | null, options: object, inspect: Inspect): string {
    const { name } = this.constructor;
    const state = stateOf(this);
    if (typeof state === 'string') return `${name}(${state})`;
    // Node cannot see a cycle that passes through here, as when two ships refer to each other.
    if (beingShown.has(this)) return `[Circular ${name}]`;
    beingShown.add(this);
    try {
      return `${name} ${inspect({ ...state, ...this }, { ...options, depth })}`;
    } finally {
      beingShown.delete(this);
    }
  }
  Object.defineProperty(prototype, Symbol.for('nodejs.util.inspect.custom'), {
    value: show,
    writable: true,
  });
}
