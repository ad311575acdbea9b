/** Works out each value when it is first asked for. */
export class Memo<Key, Value> {
  readonly #values = new Map<Key, Value>();
  readonly #workOut: (key: Key) => Value;

  constructor(workOut: (key: Key) => Value) {
    this.#workOut = workOut;
  }

  get(key: Key): Value {
    let value = this.#values.get(key);
    if (value === undefined) this.#values.set(key, (value = this.#workOut(key)));
    return value;
  }
}
