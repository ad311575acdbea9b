import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { systemSeed } from '../core/random.js';
import { Game } from '../play/game.js';
import { Pact, randomToken, type Venue } from '../play/pact.js';
import { formatEndpoint, type Endpoint } from './address.js';
import { Connection } from './connection.js';
import { NetworkError, socketFailure } from './errors.js';
import { Link } from './link.js';
import {
  LARGEST_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  TIMING,
  type Message,
  type MessageOf,
} from './protocol.js';
import type { Station, StationHooks } from './station.js';

function explain({ reason, version }: MessageOf<'refused'>): string {
  return {
    version: `The host speaks protocol version ${version} and this is ${PROTOCOL_VERSION}: update the older Battleslugs.`,
    code: 'That is the wrong code for this host.',
    taken: 'That game already has its guest. If it is you, use "battleslugs resume".',
    busy: 'The host has had too many wrong codes. Waiting for another try.',
  }[reason];
}

/** Dials the host, and dials again whenever the connection is lost. */
export class Guest implements Station {
  readonly link: Promise<Link>;
  readonly #venue: Venue;
  readonly #name: string;
  readonly #hooks: StationHooks;
  readonly #leaving = new AbortController();
  #link: Link | undefined;
  #dialling: WebSocket | undefined;
  #lastRefusal: string | undefined;

  private constructor(venue: Venue, name: string, hooks: StationHooks, game?: Game) {
    this.#venue = venue;
    this.#name = name;
    this.#hooks = hooks;
    this.#link = game && new Link(game, hooks.notify);
    this.#link?.reportDown(`Reconnecting to ${this.#link.peerName}.`);
    this.link = new Promise((resolve, reject) => {
      if (this.#link) resolve(this.#link);
      this.#keepDialling(resolve).catch(reject);
    });
  }

  static join(endpoint: Endpoint, code: string, name: string, hooks: StationHooks): Guest {
    return new Guest({ ...endpoint, code, guestKey: randomToken() }, name, hooks);
  }

  static resume(game: Game, hooks: StationHooks): Guest {
    return new Guest(game.pact!.terms, game.match.names[1], hooks, game);
  }

  async close(): Promise<void> {
    this.#leaving.abort();
    await this.#link?.close();
    this.#dialling?.terminate();
  }

  /** A failure ends the attempt only before there is a game. After that it is worth waiting. */
  async #keepDialling(onLink: (link: Link) => void): Promise<never> {
    for (;;) {
      const failure = await this.#dial(onLink);
      if (failure && !this.#link) throw failure;
      await sleep(TIMING.redial, undefined, { signal: this.#leaving.signal });
    }
  }

  /** Settles when the connection ends, with the reason if it is worth giving up for. */
  #dial(onLink: (link: Link) => void): Promise<Error | undefined> {
    const place = formatEndpoint(this.#venue);
    const socket = new WebSocket(`ws://${place}`, { maxPayload: LARGEST_MESSAGE_BYTES });
    this.#dialling = socket;
    let failure: Error | undefined = new NetworkError(`No Battleslugs host answered at ${place}.`);
    const impatience = setTimeout(() => socket.terminate(), TIMING.greeting);

    socket.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code) failure = socketFailure(`Cannot reach ${place}`, error);
    });
    socket.on('open', () => {
      const connection = new Connection(socket, (reply) => {
        try {
          const link = this.#hear(reply);
          clearTimeout(impatience);
          link.attach(connection);
          onLink(link);
        } catch (error) {
          failure =
            reply.type === 'refused' && reply.reason === 'busy' ? undefined : (error as Error);
          connection.drop();
        }
      });
      const { code, guestKey: key } = this.#venue;
      connection.send({ type: 'hello', version: PROTOCOL_VERSION, code, key, name: this.#name });
    });
    return new Promise((resolve) => {
      socket.on('close', () => {
        clearTimeout(impatience);
        resolve(failure);
      });
    });
  }

  /** Returns the link if the host's reply is a welcome. */
  #hear(reply: Message): Link {
    if (reply.type === 'welcome') return (this.#link ??= this.#sitDown(reply));
    const problem = reply.type === 'refused' ? explain(reply) : 'The host did not say welcome.';
    const willRetry =
      this.#link !== undefined || (reply.type === 'refused' && reply.reason === 'busy');
    if (willRetry && problem !== this.#lastRefusal) this.#hooks.notify(problem, true);
    this.#lastRefusal = problem;
    throw new NetworkError(problem);
  }

  #sitDown({ names, rules }: MessageOf<'welcome'>): Link {
    const terms = Pact.freshTerms(this.#venue);
    const game = new Game({ names, roles: ['remote', 'person'], rules, seed: systemSeed(), terms });
    this.#hooks.adopt(game);
    return new Link(game, this.#hooks.notify);
  }
}
