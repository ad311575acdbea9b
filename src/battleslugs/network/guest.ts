import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { WebSocket } from 'ws';
import { variantOf } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import { formatEndpoint, NetworkError, socketFailure, type Endpoint } from './address.js';
import { freshTerms, randomToken, type JoinDetails } from './commitments.js';
import { Connection } from './connection.js';
import type { Link } from './link.js';
import { NetworkGame } from './network-game.js';
import { Peer, remoteName } from './peer.js';
import {
  HELLO_VERSION,
  LARGEST_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  setupSchema,
  type Message,
  type MessageOf,
} from './protocol.js';

/** What a guest's seat is called, and the player whose record the game goes to. */
export interface GuestNames {
  readonly name: string;
  readonly owner: string;
}

/** A connection that the host has let in, and the welcome that it sent. */
type Admission = [Connection, MessageOf<'welcome'>];

function explain({ reason, version }: MessageOf<'refused'>): string {
  return {
    version: `The host speaks protocol version ${version} and this is ${PROTOCOL_VERSION}: update the older Battleslugs.`,
    code: 'That is the wrong code for the game being hosted there.',
    taken: 'That game already has its guest. If it is you, use "battleslugs resume".',
    busy: 'The host has had too many wrong codes. Waiting for another try.',
  }[reason];
}

/** The peer that dials the host, and dials again whenever the connection is lost. */
export class Guest extends Peer {
  readonly #closing = new AbortController();
  #socket: WebSocket | undefined;

  /** Joins a new game. The host chooses the rules and the board, but not the guest's name. */
  async join(endpoint: Endpoint, code: string, { name, owner }: GuestNames): Promise<Link> {
    const details = { ...endpoint, code, guestKey: randomToken() };
    const [connection, welcome] = await this.#dialUntilWelcomed(details, name, 'fail');
    if (!v.is(setupSchema, welcome))
      throw new NetworkError("The host's game needs a newer Battleslugs than this one.");
    const names = [remoteName(welcome.names[0], 0, name), name] as const;
    const setup = {
      names,
      variant: variantOf(welcome),
      first: welcome.first,
      roles: ['remote', 'person'] as const,
      seed: systemSeed(),
    };
    const game = new NetworkGame(setup, freshTerms(details), owner === name ? undefined : owner);
    return this.#keepConnected(this.linkTo(game), [connection, welcome]);
  }

  /** Opens a saved game at once, and waits for its host for as long as it takes. */
  resume(game: NetworkGame, firstReply?: Admission): Link {
    const link = this.linkTo(game);
    link.reportDown(`Reconnecting to ${link.peerName}.`);
    return this.#keepConnected(link, firstReply);
  }

  /** Opens a saved game only if its own host answers the first attempt to connect. */
  async resumeIfHosted(game: NetworkGame): Promise<Link> {
    return this.resume(
      game,
      await this.#dialUntilWelcomed(game.commitments.terms, game.match.names[1], 'fail'),
    );
  }

  override async rematch(last: Link): Promise<Link | undefined> {
    last.offerRematch();
    await last.until(() => last.wantsRematch || !last.isConnected);
    if (!last.isConnected) return undefined;
    const game = last.game.rematch();
    const reply = await this.#dialUntilWelcomed(
      game.commitments.terms,
      game.match.names[1],
      'fail',
    );
    return this.#keepConnected(this.linkTo(game), reply);
  }

  override async close(): Promise<void> {
    this.#closing.abort();
    await super.close();
    // This ends a connection attempt that is still unanswered, or whose welcome could not be used.
    this.#socket?.terminate();
  }

  #keepConnected(link: Link, firstReply?: Admission): Link {
    this.#reconnectUntilFinished(link, firstReply).catch((error: unknown) => {
      if ((error as Error).name !== 'AbortError') this.hooks.fail(error);
    });
    return link;
  }

  async #reconnectUntilFinished(link: Link, firstReply?: Admission): Promise<void> {
    const { commitments, match } = link.game;
    for (let reply = firstReply; ; reply = undefined) {
      const [connection] =
        reply ?? (await this.#dialUntilWelcomed(commitments.terms, match.names[1], 'wait'));
      link.attach(connection);
      const reason = await connection.closed;
      // Once the game is finished, its port may belong to another game.
      if (link.game.isFinished) return;
      if (reason === 'replaced') throw new NetworkError('This game was resumed in another window.');
      await this.#pause();
    }
  }

  /** Dials until the host says welcome. Only a host that is busy or absent is tried again. */
  async #dialUntilWelcomed(
    details: JoinDetails,
    name: string,
    ifAbsent: 'wait' | 'fail',
  ): Promise<Admission> {
    for (let hasSaidBusy = false; ;) {
      const reply = await this.#dial(details, name);
      this.#closing.signal.throwIfAborted();
      if (reply instanceof NetworkError) {
        if (ifAbsent === 'fail') throw reply;
        await this.#pause();
        continue;
      }
      const [connection, message] = reply;
      if (message.type === 'welcome' && message.newest >= PROTOCOL_VERSION)
        return [connection, message];
      connection.drop();
      if (message.type === 'welcome')
        throw new NetworkError(
          "The host's Battleslugs is too old for this one. Ask them to upgrade.",
        );
      if (message.type !== 'refused') throw new NetworkError('The host did not say welcome.');
      if (message.reason !== 'busy') throw new NetworkError(explain(message));
      if (!hasSaidBusy) this.hooks.notify(explain(message), true);
      hasSaidBusy = true;
      await this.#pause();
    }
  }

  /** Connects and says hello. Returns the host's first message, or the reason why none came. */
  #dial(details: JoinDetails, name: string): Promise<[Connection, Message] | NetworkError> {
    const { timing } = this.hooks;
    const place = formatEndpoint(details);
    const socket = new WebSocket(`ws://${place}`, { maxPayload: LARGEST_MESSAGE_BYTES });
    const timeout = setTimeout(() => socket.terminate(), timing.greeting);
    this.#socket = socket;
    return new Promise<[Connection, Message] | NetworkError>((resolve) => {
      socket.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code) resolve(socketFailure(`Cannot reach ${place}`, error));
      });
      socket.on('close', () =>
        resolve(new NetworkError(`No Battleslugs host answered at ${place}.`)),
      );
      socket.on('open', () => {
        const connection = new Connection(socket, timing);
        connection.onNextMessage((message) => resolve([connection, message]));
        connection.send({
          type: 'hello',
          version: HELLO_VERSION,
          newest: PROTOCOL_VERSION,
          code: details.code,
          key: details.guestKey,
          name,
        });
      });
    }).finally(() => clearTimeout(timeout));
  }

  #pause(): Promise<void> {
    return sleep(this.hooks.timing.redial, undefined, { signal: this.#closing.signal });
  }
}
