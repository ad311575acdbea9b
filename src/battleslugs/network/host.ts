import type { Variant } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { newCode, type Endpoint } from './address.js';
import { Commitments } from './commitments.js';
import type { Connection } from './connection.js';
import type { Link } from './link.js';
import { GuessLimiter, Listener } from './listener.js';
import { NetworkGame } from './network-game.js';
import { Peer, type PeerHooks } from './peer.js';
import {
  FIRST_VERSION,
  PROTOCOL_VERSION,
  type Message,
  type MessageOf,
  type Refusal,
} from './protocol.js';
import { remoteName } from './remote-name.js';

export interface HostOptions extends Endpoint {
  readonly name: string;
  readonly variant: Variant;
}

/** Listens for the one guest, and lets only that guest back in. */
export class Host extends Peer {
  readonly code: string;
  override readonly ready: Promise<Link>;
  readonly #listener = new Listener(this.hooks.timing, (...arrival) => this.#greet(...arrival));
  readonly #limiter = new GuessLimiter();
  #options: HostOptions;
  #announce!: (link: Link) => void;
  /** A rematch, which the guest accepts by calling with its key. */
  #offered: NetworkGame | undefined;

  private constructor(options: HostOptions, code: string, hooks: PeerHooks) {
    super(hooks);
    this.#options = options;
    this.code = code;
    this.ready = new Promise((resolve) => (this.#announce = resolve));
  }

  static open(options: HostOptions, hooks: PeerHooks): Promise<Host> {
    return new Host(options, newCode(), hooks).#listen();
  }

  static async resume(game: NetworkGame, hooks: PeerHooks): Promise<Host> {
    const { address, port, code } = game.commitments.terms;
    const { names, variant } = game.match;
    const host = await new Host({ address, port, name: names[0], variant }, code, hooks).#listen();
    const link = host.linkTo(game);
    link.reportDown(`Waiting for ${link.peerName} to reconnect.`);
    host.#announce(link);
    return host;
  }

  get endpoint(): Endpoint {
    return this.#options;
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

  async #listen(): Promise<this> {
    this.#options = { ...this.#options, port: await this.#listener.listen(this.#options) };
    return this;
  }

  #greet(message: Message, connection: Connection, from: string): boolean {
    const refuse = (reason: Refusal): false => {
      connection.send({ type: 'refused', reason, version: PROTOCOL_VERSION });
      return false;
    };
    if (message.type === 'foreign-hello') return refuse('version');
    if (message.type !== 'hello') return false;
    const game = this.#gameFor(message, from);
    if (typeof game === 'string') return refuse(game);
    const { names, variant, first } = game.match;
    if (message.newest === FIRST_VERSION && !game.suitsFirstVersion) {
      this.hooks.notify(`${names[1]} needs a newer Battleslugs to join this game.`, true);
      return refuse('version');
    }

    const link = game === this.link?.game ? this.link : this.linkTo(game);
    link.commitments.meet(message.newest, message.key);
    const { rules, size, shapes } = variant;
    const newest = PROTOCOL_VERSION;
    connection.send({ type: 'welcome', names: [...names], rules, newest, size, shapes, first });
    link.attach(connection);
    this.#announce(link);
    return true;
  }

  #gameFor({ code, key, name }: MessageOf<'hello'>, from: string): NetworkGame | Refusal {
    const link = this.link;
    const own = [link?.game, this.#offered].find(
      (game) => game?.commitments.terms.guestKey === key,
    );
    if (own) return own;
    if (!this.#limiter.allows(from, this.hooks.now())) return 'busy';
    if (code.toUpperCase() !== this.code) {
      this.#limiter.countWrongGuess(from, this.hooks.now());
      return 'code';
    }
    const guestName = remoteName(name, 1, this.#options.name);
    if (!link) return this.#newGame(guestName, key);
    // A guest who was cut off before their first move may have no save, and so no key.
    const neverSatDown = !link.isConnected && !link.commitments.terms.theirDealHash;
    return neverSatDown && guestName === link.peerName ? link.game : 'taken';
  }

  #newGame(guestName: string, guestKey: string): NetworkGame {
    const { address, port, name, variant } = this.#options;
    return new NetworkGame(
      { names: [name, guestName], roles: ['person', 'remote'], variant, seed: systemSeed() },
      Commitments.freshTerms({ address, port, code: this.code, guestKey }),
    );
  }
}
