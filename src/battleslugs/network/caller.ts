import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { formatEndpoint, NetworkError, socketFailure } from './address.js';
import type { Venue } from './commitments.js';
import { Connection } from './connection.js';
import type { PeerHooks } from './peer.js';
import {
  FIRST_VERSION,
  LARGEST_MESSAGE_BYTES,
  PROTOCOL_VERSION,
  type Message,
  type MessageOf,
} from './protocol.js';

/** A connection, and the first thing that the host said on it. */
export interface Reply<Said = MessageOf<'welcome'>> {
  readonly connection: Connection;
  readonly message: Said;
}

function explain({ reason, version }: MessageOf<'refused'>): string {
  return {
    version: `The host speaks protocol version ${version} and this is ${PROTOCOL_VERSION}: update the older Battleslugs.`,
    code: 'That is the wrong code for the game being hosted there.',
    taken: 'That game already has its guest. If it is you, use "battleslugs resume".',
    busy: 'The host has had too many wrong codes. Waiting for another try.',
  }[reason];
}

/** Dials the host of one game. Once it is stopped, a call throws an `AbortError`. */
export class Caller {
  readonly #venue: Venue;
  readonly #name: string;
  readonly #hooks: PeerHooks;
  readonly #stopped = new AbortController();
  #socket: WebSocket | undefined;
  #hasCalled = false;
  #hasSaidBusy = false;

  constructor(venue: Venue, name: string, hooks: PeerHooks) {
    this.#venue = venue;
    this.#name = name;
    this.#hooks = hooks;
  }

  /** An absent host is worth waiting for once there is a game. */
  async call(ifAbsent: 'wait' | 'fail'): Promise<Reply> {
    const { signal } = this.#stopped;
    for (;;) {
      if (this.#hasCalled) await sleep(this.#hooks.timing.redial, undefined, { signal });
      this.#hasCalled = true;
      const reply = await this.#dial();
      signal.throwIfAborted();
      if (reply instanceof NetworkError) {
        if (ifAbsent === 'fail') throw reply;
        continue;
      }
      const { connection, message } = reply;
      if (message.type === 'welcome') return { connection, message };
      connection.drop();
      this.#hearRefusal(message);
    }
  }

  /** Leaves the present connection alone. */
  stop(): void {
    this.#stopped.abort();
  }

  /** Also cuts off a call that is still ringing, or whose welcome was of no use. */
  hangUp(): void {
    this.stop();
    this.#socket?.terminate();
  }

  async #dial(): Promise<Reply<Message> | NetworkError> {
    const { timing } = this.#hooks;
    const { code, guestKey: key } = this.#venue;
    const place = formatEndpoint(this.#venue);
    const socket = new WebSocket(`ws://${place}`, { maxPayload: LARGEST_MESSAGE_BYTES });
    const impatience = setTimeout(() => socket.terminate(), timing.greeting);
    let absence = new NetworkError(`No Battleslugs host answered at ${place}.`);
    this.#socket = socket;

    const reply = await new Promise<Reply<Message> | undefined>((resolve) => {
      socket.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code) absence = socketFailure(`Cannot reach ${place}`, error);
      });
      socket.on('close', () => resolve(undefined));
      socket.on('open', () => {
        const connection = new Connection(socket, timing);
        connection.hearOnce((message) => resolve({ connection, message }));
        const versions = { version: FIRST_VERSION, newest: PROTOCOL_VERSION } as const;
        connection.send({ type: 'hello', ...versions, code, key, name: this.#name });
      });
    });
    clearTimeout(impatience);
    return reply ?? absence;
  }

  /** Returns only if another try may do better. */
  #hearRefusal(message: Message): void {
    if (message.type !== 'refused') throw new NetworkError('The host did not say welcome.');
    if (message.reason !== 'busy') throw new NetworkError(explain(message));
    if (!this.#hasSaidBusy) this.#hooks.notify(explain(message), true);
    this.#hasSaidBusy = true;
  }
}
