import { NameError } from '../../core/battleslugs/errors.js';
import { defaultName, nameKey, parseName } from '../../core/battleslugs/player-names.js';
import type { Seat } from '../../core/battleslugs/seats.js';
import type { Timing } from '../play/timing.js';
import { labelOpponent } from '../records/identity.js';
import { Link, type Notify } from './link.js';
import type { NetworkGame } from './network-game.js';

/** What a network game needs of the program around it. */
export interface PeerHooks {
  /** Saves the game on every change from now on. A new game is also saved at once. */
  readonly startSaving: (game: NetworkGame) => void;
  readonly notify: Notify;
  readonly timing: Timing;
  /** A clock in milliseconds. Only its differences matter. */
  readonly now: () => number;
  /** Ends the program with an error that reconnecting cannot fix. */
  readonly fail: (error: unknown) => void;
}

/** The host or the guest of a game and its rematches. It keeps the link connected until closed. */
export abstract class Peer {
  protected readonly hooks: PeerHooks;
  protected link: Link | undefined;

  constructor(hooks: PeerHooks) {
    this.hooks = hooks;
  }

  /** Offers to play again. Returns the new game's link, or undefined if the other player leaves. */
  abstract rematch(last: Link): Promise<Link | undefined>;

  async close(): Promise<void> {
    await this.link?.close();
  }

  /** Saving starts before the link exists, so that every change is saved before it is sent. */
  protected linkTo(game: NetworkGame): Link {
    void this.link?.close('replaced');
    this.hooks.startSaving(game);
    return (this.link = new Link(game, this.hooks.notify));
  }
}

/** Older releases allow names that this one does not. Such a player gets the default name. */
function allowedName(claimed: string, seat: Seat): string {
  try {
    return parseName(claimed);
  } catch (error) {
    if (error instanceof NameError) return defaultName(seat);
    throw error;
  }
}

/** What to call the other player here. It is marked if the player here has the same name. */
export function remoteName(claimed: string, seat: Seat, ownName: string): string {
  return labelOpponent(allowedName(claimed, seat), (name) => nameKey(name) === nameKey(ownName));
}
