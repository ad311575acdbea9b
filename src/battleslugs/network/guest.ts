import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { Variant } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { formatEndpoint, NetworkError, socketFailure, type Endpoint } from './address.js';
import { Commitments, randomToken, type Venue } from './commitments.js';
import { Connection, endingOf } from './connection.js';
import { NetworkGame } from './network-game.js';
import { Peer, type PeerHooks } from './peer.js';
import {
  LARGEST_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  type Message,
  type MessageOf,
} from './protocol.js';

function explain({ reason, version }: MessageOf<'refused'>): string {
  return {
    version: `The host speaks protocol version ${version} and this is ${PROTOCOL_VERSION}: update the older Battleslugs.`,
    code: 'That is the wrong code for the game being hosted there.',
    taken: 'That game already has its guest. If it is you, use "battleslugs resume".',
    busy: 'The host has had too many wrong codes. Waiting for another try.',
  }[reason];
}

/** Dials the host, and dials again whenever the connection is lost. */
export class Guest extends Peer {
  readonly #venue: Venue;
  readonly #name: string;
  readonly #leaving = new AbortController();
  #socket: WebSocket | undefined;
  #hasSaidBusy = false;

  private constructor(venue: Venue, name: string, hooks: PeerHooks) {
    super(hooks);
    this.#venue = venue;
    this.#name = name;
    this.#keepDialling().catch((error: unknown) => {
      if (!this.#leaving.signal.aborted) this.giveUp(error);
    });
  }

  static join(endpoint: Endpoint, code: string, name: string, hooks: PeerHooks): Guest {
    return new Guest({ ...endpoint, code, guestKey: randomToken() }, name, hooks);
  }

  static resume(game: NetworkGame, hooks: PeerHooks): Guest {
    const guest = new Guest(game.commitments.terms, game.match.names[1], hooks);
    guest.linkTo(game).reportDown(`Reconnecting to ${game.match.names[0]}.`);
    return guest;
  }

  override async close(): Promise<void> {
    this.#leaving.abort();
    await super.close();
    this.#socket?.terminate();
  }

  async #keepDialling(): Promise<never> {
    for (;;) {
      await this.#dial();
      await sleep(this.hooks.timing.redial, undefined, { signal: this.#leaving.signal });
    }
  }

  /** Settles when the connection ends. An absent host is worth waiting for once there is a game. */
  #dial(): Promise<void> {
    const place = formatEndpoint(this.#venue);
    const socket = new WebSocket(`ws://${place}`, { maxPayload: LARGEST_MESSAGE_BYTES });
    const impatience = setTimeout(() => socket.terminate(), this.hooks.timing.greeting);
    let absence = new NetworkError(`No Battleslugs host answered at ${place}.`);
    this.#socket = socket;

    return new Promise((resolve, reject) => {
      socket.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code) absence = socketFailure(`Cannot reach ${place}`, error);
      });
      socket.on('open', () => {
        const connection = new Connection(socket, this.hooks.timing, (reply) => {
          clearTimeout(impatience);
          try {
            this.#hear(reply, connection);
            if (!connection.isOpen) resolve();
          } catch (error) {
            reject(error as Error);
          }
        });
        const { code, guestKey: key } = this.#venue;
        connection.send({ type: 'hello', version: PROTOCOL_VERSION, code, key, name: this.#name });
      });
      socket.on('close', (code) => {
        clearTimeout(impatience);
        if (endingOf(code) === 'replaced')
          reject(new NetworkError('This game was resumed in another window.'));
        else if (this.link) resolve();
        else reject(absence);
      });
    });
  }

  #hear(reply: Message, connection: Connection): void {
    if (reply.type === 'welcome') {
      (this.link ?? this.linkTo(this.#newGame(reply))).attach(connection);
      return;
    }
    connection.drop();
    if (reply.type !== 'refused') throw new NetworkError('The host did not say welcome.');
    if (reply.reason !== 'busy') throw new NetworkError(explain(reply));
    if (!this.#hasSaidBusy) this.hooks.notify(explain(reply), true);
    this.#hasSaidBusy = true;
  }

  #newGame({ names, rules }: MessageOf<'welcome'>): NetworkGame {
    const terms = Commitments.freshTerms(this.#venue);
    return new NetworkGame(
      { names, roles: ['remote', 'person'], variant: new Variant({ rules }), seed: systemSeed() },
      terms,
    );
  }
}
