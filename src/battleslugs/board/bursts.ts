import type { ShotHistory, ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { BoardScene } from './board-scene.js';

const FRAME_MS = 70;

/** The radius of the ring of sparks in each frame. */
const RINGS: Readonly<Record<ShotResult, readonly number[]>> = {
  miss: [],
  hit: [1, 1, 1, 2],
  kill: [1, 1, 2, 2, 3, 3, 4, 5, 6],
};

/** The rings of sparks after hits and kills on one board. Play never waits for them to end. */
export class Bursts {
  #live: { square: Square; radii: readonly number[] }[] = [];

  /** Milliseconds until `advance` is due, while there are sparks. */
  get delay(): number | undefined {
    return this.#live.length > 0 ? FRAME_MS : undefined;
  }

  /** Starts the sparks of the latest shot. */
  addLatest(shots: ShotHistory): void {
    const square = shots.squares.at(-1)!;
    const radii = RINGS[shots.resultAt(square)!];
    if (radii.length > 0) this.#live.push({ square, radii });
  }

  advance(): void {
    this.#live = this.#live
      .map(({ square, radii }) => ({ square, radii: radii.slice(1) }))
      .filter(({ radii }) => radii.length > 0);
  }

  drawOn(scene: BoardScene): BoardScene {
    for (const { square, radii } of this.#live) scene.sparks(square, radii[0]!);
    return scene;
  }
}
