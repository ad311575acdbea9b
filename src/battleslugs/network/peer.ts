import { Link, type Notify } from './link.js';
import type { NetworkGame } from './network-game.js';
import type { Timing } from './protocol.js';

/** What a network game needs of the program around it. */
export interface PeerHooks {
  /** Starts saving a game. A new one is saved at once. */
  readonly adopt: (game: NetworkGame) => void;
  readonly notify: Notify;
  readonly timing: Timing;
  /** Milliseconds from any start. */
  readonly now: () => number;
  /** Ends the program, for a fault that no retry can mend. */
  readonly fail: (error: unknown) => void;
}

/** One end of a network game. It keeps the link connected until it is closed. */
export abstract class Peer {
  /** Settles once there is a game: at once for a resumed one. */
  readonly ready: Promise<Link>;
  protected readonly hooks: PeerHooks;
  #link: Link | undefined;
  #settle!: { resolve: (link: Link) => void; reject: (error: unknown) => void };

  constructor(hooks: PeerHooks) {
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
  protected linkTo(game: NetworkGame): Link {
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
