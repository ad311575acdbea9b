import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Board } from '../../core/battleslugs/board.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { Variant, type VariantChoices } from '../../core/battleslugs/variant.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import { parOf } from '../computer/par.js';
import type { HuntGame } from './hunt-game.js';

/** A board, in the plain values that can pass between threads. */
export interface ParRequest {
  readonly choices: VariantChoices;
  readonly slugs: readonly string[];
}

/** The worker thread runs only this function. The build bundles it as `dist/cli/par-worker.js`. */
export function answerParRequest({ choices, slugs }: ParRequest): number {
  const variant = new Variant(choices);
  return parOf(
    new Board(
      slugs.map((slug) => Slug.parse(slug, variant.size)),
      variant,
    ),
    variant,
  );
}

function startWorker(request: ParRequest): Worker {
  const manifest = createRequire(import.meta.url).resolve('battleslugs/package.json');
  return new Worker(join(manifest, '../dist/cli/par-worker.js'), { workerData: request });
}

/** Gives a hunt its par. The work is done on another thread, so that no frame or key waits for it. */
export class ParSearch {
  /** Settles when the thread has answered, failed or been stopped. */
  readonly done: Promise<void>;
  readonly #game: HuntGame;
  readonly #request: ParRequest;
  readonly #stopped = new AbortController();

  constructor(game: HuntGame, lifetime: Lifetime) {
    this.#game = game;
    this.#request = { choices: game.variant, slugs: game.board.slugs.map(String) };
    // A thread can fail to start, as in a folder that has been deleted. `now` then does the work.
    this.done = this.#search(lifetime).catch(() => undefined);
  }

  /** Works par out on this thread, if it is not yet known. */
  now(): number {
    const game = this.#game;
    this.stop();
    game.learnPar(game.par ?? answerParRequest(this.#request));
    return game.par!;
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #search(lifetime: Lifetime): Promise<void> {
    const game = this.#game;
    // The first frame is drawn before a thread is started.
    await lifetime.yieldToEvents();
    if (game.par !== undefined) return;
    const worker = startWorker(this.#request);
    try {
      const [par] = (await once(worker, 'message', this.#stopped)) as [number];
      game.learnPar(par);
    } finally {
      await worker.terminate();
    }
  }
}
