import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Board } from '../../core/battleslugs/board.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { variantOf, type VariantChoices } from '../../core/battleslugs/variant.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import { parOf } from '../computer/par.js';
import { toWholePoints } from '../review/review-words.js';
import type { Review } from '../review/review.js';
import type { HuntGame } from './hunt-game.js';

/** A board, in the plain values that can pass between threads. */
export interface ParRequest {
  readonly choices: VariantChoices;
  readonly slugs: readonly string[];
}

/** The worker thread runs only this function. The build bundles it as `dist/cli/par-worker.js`. */
export function answerParRequest({ choices, slugs }: ParRequest): number {
  const variant = variantOf(choices);
  const laid = slugs.map((slug) => Slug.parse(slug, variant.size));
  return parOf(new Board(laid, variant), variant);
}

function startWorker(request: ParRequest): Worker {
  const manifest = createRequire(import.meta.url).resolve('battleslugs/package.json');
  return new Worker(join(manifest, '../dist/cli/par-worker.js'), { workerData: request });
}

/**
 * Works out a hunt's par on another thread while it is played, so that no key waits for it, and
 * its accuracy once it is over.
 */
export class Scorer {
  readonly #game: HuntGame;
  readonly #lifetime: Lifetime;
  readonly #request: ParRequest;
  readonly #stopper = new AbortController();
  readonly #parSearch: Promise<void>;
  #worker: Worker | undefined;

  /** `onPar` is called once par is known, unless it was known already or `stop` came first. */
  constructor(game: HuntGame, lifetime: Lifetime, onPar: () => void) {
    this.#game = game;
    this.#lifetime = lifetime;
    this.#request = { choices: game.variant, slugs: game.board.slugs.map(String) };
    this.#parSearch = this.#searchForPar(onPar).catch((error: unknown) => lifetime.end(error));
  }

  /** Par, worked out on this thread if the other has not yet answered. */
  parNow(): number {
    // The other thread would only take processor time from this one.
    void this.#worker?.terminate();
    this.#game.learnPar(this.#game.par ?? answerParRequest(this.#request));
    return this.#game.par!;
  }

  /** Completes the review of a hunt that is over, and saves its score. It throws after `stop`. */
  async score(review: Review): Promise<Review> {
    const { signal } = this.#stopper;
    while (!review.isComplete && !signal.aborted) {
      review.analyseNext();
      await this.#lifetime.yieldToEvents();
    }
    if (this.#game.par === undefined) await this.#lifetime.guard(this.#parSearch);
    signal.throwIfAborted();
    this.#game.score(toWholePoints(review.performanceOf(0).accuracy));
    return review;
  }

  stop(): void {
    this.#stopper.abort();
  }

  async #searchForPar(onPar: () => void): Promise<void> {
    // The first frame is drawn before a thread is started.
    await this.#lifetime.yieldToEvents();
    if (this.#game.par !== undefined) return;
    try {
      this.#worker = startWorker(this.#request);
      const [par] = (await once(this.#worker, 'message', this.#stopper)) as [number];
      this.#game.learnPar(par);
    } catch {
      // A thread can fail to start for many reasons, such as a deleted working directory.
      if (!this.#stopper.signal.aborted) this.parNow();
    } finally {
      await this.#worker?.terminate();
    }
    if (!this.#stopper.signal.aborted) onPar();
  }
}
