/** A clock that moves only when told to, running the waits that fall due on the way. */
export class ManualClock {
  #time = 0;
  #waits = new Set();

  now = () => this.#time;
  date = () => new Date(this.#time);
  after = (ms, callback) => {
    const wait = { due: this.#time + ms, callback };
    this.#waits.add(wait);
    return () => this.#waits.delete(wait);
  };

  get waitCount() {
    return this.#waits.size;
  }

  /** Time goes by with the program stopped, so whatever fell due meanwhile runs late. */
  sleep(ms) {
    this.#time += ms;
    this.advance(0);
  }

  advance(ms) {
    const end = this.#time + ms;
    for (;;) {
      const [next] = [...this.#waits].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) break;
      this.#waits.delete(next);
      this.#time = Math.max(this.#time, next.due);
      next.callback();
    }
    this.#time = end;
  }
}
