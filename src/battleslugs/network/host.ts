import { LONGEST_NAME, nameKey } from '../../core/battleslugs/players.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { newCode, type Endpoint } from './address.js';
import { Commitments } from './commitments.js';
import type { Connection } from './connection.js';
import { GuessLimiter, Listener } from './listener.js';
import { NetworkGame } from './network-game.js';
import { Peer, type PeerHooks } from './peer.js';
import { PROTOCOL_VERSION, type Message, type MessageOf, type Refusal } from './protocol.js';

export interface HostOptions extends Endpoint {
  readonly name: string;
  readonly variant: Variant;
}

function distinctFrom(taken: string, name: string): string {
  if (nameKey(name) !== nameKey(taken)) return name;
  const stem = Array.from(name)
    .slice(0, LONGEST_NAME - 2)
    .join('')
    .trim();
  return `${stem} ${taken.endsWith(' 2') ? 3 : 2}`;
}

/** Listens for the one guest, and lets only that guest back in. */
export class Host extends Peer {
  readonly code: string;
  readonly #listener = new Listener(this.hooks.timing, (...arrival) => this.#greet(...arrival));
  readonly #limiter = new GuessLimiter();
  #options: HostOptions;

  private constructor(options: HostOptions, code: string, hooks: PeerHooks) {
    super(hooks);
    this.#options = options;
    this.code = code;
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
    return host;
  }

  get endpoint(): Endpoint {
    return this.#options;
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
    const refusal = this.#refusalFor(message, from);
    if (refusal) return refuse(refusal);

    const link = this.link ?? this.linkTo(this.#newGame(message));
    link.commitments.admitGuest(message.key);
    const { names, variant } = link.game.match;
    connection.send({ type: 'welcome', names: [...names], rules: variant.rules });
    link.attach(connection);
    return true;
  }

  #refusalFor({ code, key, name }: MessageOf<'hello'>, from: string): Refusal | undefined {
    const link = this.link;
    if (key === link?.commitments.terms.guestKey) return undefined;
    if (!this.#limiter.allows(from, this.hooks.now())) return 'busy';
    if (code.toUpperCase() !== this.code) {
      this.#limiter.countWrongGuess(from, this.hooks.now());
      return 'code';
    }
    if (!link) return undefined;
    // A guest who was cut off before their first move may have no save, and so no key.
    const neverSatDown = !link.isConnected && !link.commitments.terms.theirDealHash;
    return neverSatDown && distinctFrom(this.#options.name, name) === link.peerName
      ? undefined
      : 'taken';
  }

  #newGame(hello: MessageOf<'hello'>): NetworkGame {
    const { address, port, name, variant } = this.#options;
    const names = [name, distinctFrom(name, hello.name)] as const;
    const terms = Commitments.freshTerms({ address, port, code: this.code, guestKey: hello.key });
    return new NetworkGame(
      { names, roles: ['person', 'remote'], variant, seed: systemSeed() },
      terms,
    );
  }
}
