import type { Move } from '../../core/battleslugs/match.js';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Decorate } from './board-scene.js';

export const BURST_FRAME_MS = 70;

/** The radius of the ring of sparks in each frame. */
const RINGS: Readonly<Record<ShotResult, readonly number[]>> = {
  miss: [],
  hit: [1, 1, 1, 2],
  kill: [1, 1, 2, 2, 3, 3, 4, 5, 6],
};

/** The sparks after a hit or a kill. They are only drawn: nothing ever waits for them. */
export class Bursts {
  #live: { move: Move; frame: number }[] = [];

  get isActive(): boolean {
    return this.#live.length > 0;
  }

  add(move: Move): void {
    if (move.result !== 'miss') this.#live.push({ move, frame: 0 });
  }

  advance(): void {
    this.#live = this.#live
      .map(({ move, frame }) => ({ move, frame: frame + 1 }))
      .filter(({ move, frame }) => frame < RINGS[move.result].length);
  }

  readonly drawOn: Decorate = (scene, shooter) => {
    for (const { move, frame } of this.#live) {
      if (move.seat === shooter) scene.sparks(move.square, RINGS[move.result][frame]!);
    }
  };
}
