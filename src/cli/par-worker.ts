import { parentPort, workerData } from 'node:worker_threads';
import { parOf } from '../battleslugs/computer/par.js';
import { Board } from '../core/battleslugs/board.js';
import { Slug } from '../core/battleslugs/slug.js';
import { Variant, type VariantChoices } from '../core/battleslugs/variant.js';

/** A board, in the plain values that can pass between threads. */
export interface ParRequest {
  readonly choices: VariantChoices;
  readonly slugs: readonly string[];
}

const { choices, slugs } = workerData as ParRequest;
const variant = new Variant(choices);
const laid = slugs.map((slug) => Slug.parse(slug, variant.size));
parentPort!.postMessage(parOf(new Board(laid, variant), variant));
