import type { Variant } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import type { Endpoint } from './address.js';
import { freshTerms } from './commitments.js';
import type { Connection } from './connection.js';
import type { Link } from './link.js';
import { GuessLimiter, Listener } from './listener.js';
import { NetworkGame } from './network-game.js';
import { Peer, remoteName, type PeerHooks } from './peer.js';
import { PROTOCOL_VERSION, type Message, type MessageOf, type RefusalReason } from './protocol.js';

export interface HostOptions extends Endpoint {
  readonly name: string;
  readonly variant: Variant;
}

/** The peer that listens. It lets in one guest, and after that only the same guest again. */
export class Host extends Peer {
  readonly #code: string;
  readonly #listener = new Listener(this.hooks.timing, (...arrival) => this.#greet(...arrival));
  readonly #limiter = new GuessLimiter();
  #options: HostOptions;
  #onGuest: ((link: Link) => void) | undefined;
  /** The rematch on offer. The guest accepts by connecting with that game's key. */
  #offered: NetworkGame | undefined;

  constructor(options: HostOptions, code: string, hooks: PeerHooks) {
    super(hooks);
    this.#options = options;
    this.#code = code;
  }

  /** Opens the port, and returns where it is. */
  async listen(): Promise<Endpoint> {
    return (this.#options = { ...this.#options, port: await this.#listener.listen(this.#options) });
  }

  waitForGuest(): Promise<Link> {
    return new Promise((resolve) => (this.#onGuest = resolve));
  }

  /** Opens a saved game at once, before its guest is back. */
  async resume(game: NetworkGame): Promise<Link> {
    await this.listen();
    const link = this.linkTo(game);
    link.reportDown(`Waiting for ${link.peerName} to reconnect.`);
    return link;
  }

  override async rematch(last: Link): Promise<Link | undefined> {
    this.#offered = last.game.rematch();
    last.offerRematch();
    await last.until(() => !last.isConnected);
    return this.link === last ? undefined : this.link;
  }

  override async close(): Promise<void> {
    this.#listener.close();
    await super.close();
  }

  /** Answers a connection's first message, and returns whether it was let in. */
  #greet(message: Message, connection: Connection, from: string): boolean {
    const refuse = (reason: RefusalReason): false => {
      connection.send({ type: 'refused', reason, version: PROTOCOL_VERSION });
      return false;
    };
    if (message.type === 'other-version') return refuse('version');
    if (message.type !== 'hello') return false;
    const game = this.#gameFor(message, from);
    if (typeof game === 'string') return refuse(game);
    const { names, variant, first } = game.match;
    if (message.newest < PROTOCOL_VERSION) {
      this.hooks.notify(`${names[1]} must upgrade Battleslugs to join this game.`, true);
      return refuse('version');
    }

    const link = game === this.link?.game ? this.link : this.linkTo(game);
    link.commitments.recordGuestKey(message.key);
    const { rules, size, shapes } = variant;
    const newest = PROTOCOL_VERSION;
    connection.send({ type: 'welcome', names: [...names], rules, newest, size, shapes, first });
    link.attach(connection);
    this.#onGuest?.(link);
    return true;
  }

  #gameFor({ code, key, name }: MessageOf<'hello'>, from: string): NetworkGame | RefusalReason {
    const link = this.link;
    const own = [link?.game, this.#offered].find(
      (game) => game?.commitments.terms.guestKey === key,
    );
    if (own) return own;
    if (!this.#limiter.allows(from, this.hooks.now())) return 'busy';
    if (code.toUpperCase() !== this.#code) {
      this.#limiter.countWrongGuess(from, this.hooks.now());
      return 'code';
    }
    const guestName = remoteName(name, 1, this.#options.name);
    if (!link) return this.#newGame(guestName, key);
    // A guest who was cut off before their first move may have no save, and so no key.
    const hasNotBegun = !link.isConnected && !link.commitments.terms.theirDealHash;
    return hasNotBegun && guestName === link.peerName ? link.game : 'taken';
  }

  #newGame(guestName: string, guestKey: string): NetworkGame {
    const { address, port, name, variant } = this.#options;
    return new NetworkGame(
      { names: [name, guestName], roles: ['person', 'remote'], variant, seed: systemSeed() },
      freshTerms({ address, port, code: this.#code, guestKey }),
    );
  }
}
