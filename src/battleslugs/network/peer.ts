import type { Timing } from '../play/timing.js';
import { Link, type Notify } from './link.js';
import type { NetworkGame } from './network-game.js';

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

/** One end of a network game and its rematches. It keeps the link connected until it is closed. */
export abstract class Peer {
  /** Settles once there is a first game: at once for a resumed one. */
  abstract readonly ready: Promise<Link>;
  protected readonly hooks: PeerHooks;
  #link: Link | undefined;

  constructor(hooks: PeerHooks) {
    this.hooks = hooks;
  }

  /** Offers to play again. Undefined if the other player leaves instead. */
  abstract rematch(last: Link): Promise<Link | undefined>;

  /** For when the game is finished: by then the port may belong to another. */
  stopCalling(): void {
    // Only a guest calls.
  }

  async close(): Promise<void> {
    this.stopCalling();
    await this.#link?.close();
  }

  protected get link(): Link | undefined {
    return this.#link;
  }

  /** Saving starts first, so that nothing is sent before it is saved. */
  protected linkTo(game: NetworkGame): Link {
    void this.#link?.close('replaced');
    this.hooks.adopt(game);
    return (this.#link = new Link(game, this.hooks.notify));
  }
}
