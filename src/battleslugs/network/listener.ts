import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Timing } from '../play/timing.js';
import { formatEndpoint, socketFailure, type Endpoint } from './address.js';
import { Connection } from './connection.js';
import { LARGEST_MESSAGE_BYTES, type Message } from './protocol.js';

const MOST_WAITING = 64;
const UPGRADE_REQUIRED = 426;

/** Decides on a connection's first message, and returns whether the connection may stay. */
export type Greeter = (message: Message, connection: Connection, from: string) => boolean;

/** An open port. A connection that is not let in is soon closed, so it cannot block the game. */
export class Listener {
  readonly #server: Server;
  /** The sockets that have not been let in yet, oldest first. */
  readonly #waiting = new Set<Socket>();

  constructor(timing: Timing, greet: Greeter) {
    const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
    this.#server = createServer((_request, response) => {
      response.writeHead(UPGRADE_REQUIRED, { connection: 'close' });
      response.end('This is a game of Battleslugs. Join it with "battleslugs join".\n');
    });
    this.#server.on('connection', (socket) => this.#holdUntilGreeted(socket, timing.greeting));
    this.#server.on('upgrade', (request, socket: Socket, head) => {
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        const connection = new Connection(webSocket, timing);
        connection.onEveryMessage((message) => {
          if (greet(message, connection, String(socket.remoteAddress)))
            this.#waiting.delete(socket);
          else void connection.close();
        });
      });
    });
  }

  /** Returns the port, which the system chooses if it is 0. */
  async listen(endpoint: Endpoint): Promise<number> {
    try {
      await once(this.#server.listen(endpoint.port, endpoint.address), 'listening');
    } catch (error) {
      throw socketFailure(`Cannot host on ${formatEndpoint(endpoint)}`, error as Error);
    }
    return (this.#server.address() as AddressInfo).port;
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#waiting) socket.destroy();
  }

  #holdUntilGreeted(socket: Socket, limitMs: number): void {
    this.#waiting.add(socket);
    socket.on('close', () => this.#waiting.delete(socket));
    setTimeout(() => this.#eject(socket), limitMs).unref();
    if (this.#waiting.size > MOST_WAITING) this.#eject(this.#waiting.values().next().value!);
  }

  #eject(socket: Socket): void {
    if (this.#waiting.delete(socket)) socket.destroy();
  }
}

const FREE_GUESSES = 5;
const MS_PER_GUESS = 2000;

/** A leaky-bucket rate limit: each address gets a few wrong codes, and then one at intervals. */
export class GuessLimiter {
  /** The time at which each address's bucket of wrong codes will have drained. */
  readonly #emptyAt = new Map<string, number>();

  allows(address: string, now: number): boolean {
    return this.#msUntilEmpty(address, now) <= (FREE_GUESSES - 1) * MS_PER_GUESS;
  }

  countWrongGuess(address: string, now: number): void {
    this.#emptyAt.set(address, now + this.#msUntilEmpty(address, now) + MS_PER_GUESS);
  }

  #msUntilEmpty(address: string, now: number): number {
    return Math.max(0, (this.#emptyAt.get(address) ?? now) - now);
  }
}
