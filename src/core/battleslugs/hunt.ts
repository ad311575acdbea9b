import type { Random } from '../random.js';
import { Board } from './board.js';
import { OutOfOrderError } from './errors.js';
import { Placement } from './placement.js';
import { Shape } from './shape.js';
import { ShotLog, type ShotHistory, type ShotResult } from './shots.js';
import type { Square } from './square.js';
import type { Variant } from './variant.js';

/** One player clearing one hidden board. Nobody fires back, so there are no turns. */
export class Hunt {
  readonly #board: Board;
  readonly #shots: ShotLog;
  #isGivenUp = false;

  constructor(board: Board, variant: Variant) {
    this.#board = board;
    this.#shots = new ShotLog(variant);
    if (variant.shapes === 'open') this.#shots.showShapes(board.slugs.map(({ shape }) => shape));
  }

  /** Deals the shapes and scatters them. The same stream of `random` gives the same board. */
  static laidByChance(variant: Variant, random: Random): Hunt {
    const placement = new Placement(Shape.deal(variant.slugCount, random), variant);
    placement.scatter(random);
    return new Hunt(new Board(placement.slugs, variant), variant);
  }

  /** The secret. It must not be shown until the hunt is over. */
  get board(): Board {
    return this.#board;
  }

  get shots(): ShotHistory {
    return this.#shots;
  }

  get isCleared(): boolean {
    return this.#shots.kills === this.#shots.variant.slugCount;
  }

  get isGivenUp(): boolean {
    return this.#isGivenUp;
  }

  get isOver(): boolean {
    return this.isCleared || this.#isGivenUp;
  }

  fire(square: Square): ShotResult {
    this.#requireInPlay();
    const result = this.#board.answer(square, this.#shots);
    this.#shots.add(square, result);
    return result;
  }

  giveUp(): void {
    this.#requireInPlay();
    this.#isGivenUp = true;
  }

  #requireInPlay(): void {
    if (this.isOver) throw new OutOfOrderError('The game is over.');
  }
}
