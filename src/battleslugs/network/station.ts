import type { Game } from '../play/game.js';
import { Link, type Notify } from './link.js';

/** What a network game needs of the program around it. */
export interface StationHooks {
  /** Starts saving a game. A new one is saved at once. */
  readonly adopt: (game: Game) => void;
  readonly notify: Notify;
  /** Ends the program, for a fault that no retry can mend. */
  readonly fail: (error: unknown) => void;
}

/** One end of a network game. It keeps the link connected until it is closed. */
export abstract class Station {
  /** Settles once there is a game: at once for a resumed one. */
  readonly ready: Promise<Link>;
  protected readonly hooks: StationHooks;
  #link: Link | undefined;
  #settle!: { resolve: (link: Link) => void; reject: (error: unknown) => void };

  constructor(hooks: StationHooks) {
    this.hooks = hooks;
    this.ready = new Promise((resolve, reject) => (this.#settle = { resolve, reject }));
  }

  async close(): Promise<void> {
    await this.#link?.close();
  }

  protected get link(): Link | undefined {
    return this.#link;
  }

  /** Saving starts first, so that nothing is sent before it is saved. */
  protected linkTo(game: Game): Link {
    this.hooks.adopt(game);
    this.#link = new Link(game, this.hooks.notify);
    this.#settle.resolve(this.#link);
    return this.#link;
  }

  protected giveUp(error: unknown): void {
    if (this.#link) this.hooks.fail(error);
    else this.#settle.reject(error);
  }
}
