import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { HuntGame } from '../battleslugs/play/hunt-game.js';
import type { Lifetime } from '../terminal/lifetime.js';
import type { ParRequest } from './par-worker.js';

const WORKER = new URL('../../dist/cli/par-worker.js', import.meta.url);

/** Gives a hunt its par. The work is done on another thread, so no frame or key waits for it. */
export class ParSearch {
  readonly done: Promise<void>;
  readonly #stopped = new AbortController();

  constructor(game: HuntGame, lifetime: Lifetime) {
    const work = game.facts.par === undefined ? this.#search(game, lifetime) : Promise.resolve();
    // Nothing awaits this until the hunt ends, and a fault should not wait so long.
    this.done = work.catch((error: unknown) => {
      if (!this.#stopped.signal.aborted) lifetime.end(error);
    });
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #search(game: HuntGame, lifetime: Lifetime): Promise<void> {
    // The first frame is drawn before a thread is started.
    await lifetime.yieldToEvents();
    const workerData: ParRequest = {
      choices: game.match.variant,
      slugs: game.boardOf(1)!.slugs.map(String),
    };
    const worker = new Worker(WORKER, { workerData });
    try {
      const [par] = (await once(worker, 'message', this.#stopped)) as [number];
      game.setPar(par);
    } finally {
      await worker.terminate();
    }
  }
}
