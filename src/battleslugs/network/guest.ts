import * as v from 'valibot';
import { Variant } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { NetworkError, type Endpoint } from './address.js';
import { Caller, type Reply } from './caller.js';
import { Commitments, randomToken, type Venue } from './commitments.js';
import type { Link } from './link.js';
import { NetworkGame } from './network-game.js';
import { Peer, type PeerHooks } from './peer.js';
import { setupSchema, type MessageOf } from './protocol.js';
import { remoteName } from './remote-name.js';

/** The host chooses the set-up, but not what the guest is called. */
function newGame(welcome: MessageOf<'welcome'>, name: string, venue: Venue): NetworkGame {
  if (!v.is(setupSchema, welcome))
    throw new NetworkError("The host's game needs a newer Battleslugs than this one.");
  return new NetworkGame(
    {
      names: [remoteName(welcome.names[0], 0, name), name],
      roles: ['remote', 'person'],
      variant: new Variant(welcome),
      first: welcome.first,
      seed: systemSeed(),
    },
    Commitments.freshTerms(venue),
  );
}

/** Dials the host, and dials again whenever the connection is lost. */
export class Guest extends Peer {
  override readonly ready: Promise<Link>;
  #caller: Caller;

  private constructor(
    venue: Venue,
    name: string,
    hooks: PeerHooks,
    begin: (guest: Guest) => Promise<Link>,
  ) {
    super(hooks);
    this.#caller = new Caller(venue, name, hooks);
    this.ready = begin(this);
  }

  static join(endpoint: Endpoint, code: string, name: string, hooks: PeerHooks): Guest {
    const venue = { ...endpoint, code, guestKey: randomToken() };
    return new Guest(venue, name, hooks, (guest) =>
      guest.#enter((welcome) => guest.linkTo(newGame(welcome, name, venue))),
    );
  }

  /** The game opens at once, and the host is awaited for as long as it takes. */
  static resume(game: NetworkGame, hooks: PeerHooks): Guest {
    return new Guest(game.commitments.terms, game.match.names[1], hooks, (guest) => {
      const link = guest.#reopen(game);
      guest.#keepConnected(link);
      return Promise.resolve(link);
    });
  }

  /** The game opens only if its own host answers the first call. */
  static resumeIfHosted(game: NetworkGame, hooks: PeerHooks): Guest {
    return new Guest(game.commitments.terms, game.match.names[1], hooks, (guest) =>
      guest.#enter(() => guest.#reopen(game)),
    );
  }

  override stopCalling(): void {
    this.#caller.stop();
  }

  override async close(): Promise<void> {
    await super.close();
    this.#caller.hangUp();
  }

  override async rematch(last: Link): Promise<Link | undefined> {
    last.offerRematch();
    await last.until(() => last.wantsRematch || !last.isConnected);
    if (!last.isConnected) return undefined;
    const game = last.game.rematch();
    this.#caller = new Caller(game.commitments.terms, game.match.names[1], this.hooks);
    return this.#enter(() => this.linkTo(game));
  }

  #reopen(game: NetworkGame): Link {
    const link = this.linkTo(game);
    link.reportDown(`Reconnecting to ${link.peerName}.`);
    return link;
  }

  async #enter(linkFor: (welcome: MessageOf<'welcome'>) => Link): Promise<Link> {
    const reply = await this.#caller.call('fail');
    const link = linkFor(reply.message);
    this.#keepConnected(link, reply);
    return link;
  }

  #keepConnected(link: Link, firstReply?: Reply): void {
    const caller = this.#caller;
    const loop = async (): Promise<never> => {
      for (let reply = firstReply; ; reply = undefined) {
        const { connection, message } = reply ?? (await caller.call('wait'));
        link.commitments.meet(message.newest);
        link.attach(connection);
        if ((await connection.closed) === 'replaced' && !link.game.isFinished)
          throw new NetworkError('This game was resumed in another window.');
      }
    };
    loop().catch((error: unknown) => {
      if ((error as Error).name !== 'AbortError') this.hooks.fail(error);
    });
  }
}
