import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Timing } from '../play/timing.js';
import { formatEndpoint, socketFailure, type Endpoint } from './address.js';
import { Connection } from './connection.js';
import { LARGEST_MESSAGE_BYTES, type Message } from './protocol.js';

const MOST_STRANGERS = 64;
const UPGRADE_REQUIRED = 426;

/** Decides on a connection's first message, and returns whether the connection may stay. */
export type Greeter = (message: Message, connection: Connection, from: string) => boolean;

/** An open port. Whoever has not been let in is soon disconnected, and can hold nothing up. */
export class Listener {
  readonly #server: Server;
  readonly #timing: Timing;
  /** Oldest first, each with the timer that will disconnect it. */
  readonly #strangers = new Map<Socket, NodeJS.Timeout>();

  constructor(timing: Timing, greet: Greeter) {
    this.#timing = timing;
    const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
    this.#server = createServer((_request, response) => {
      response.writeHead(UPGRADE_REQUIRED, { connection: 'close' });
      response.end('This is a game of Battleslugs. Join it with "battleslugs join".\n');
    });
    this.#server.on('connection', (socket) => this.#watch(socket));
    this.#server.on('upgrade', (request, socket: Socket, head) => {
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        const connection = new Connection(webSocket, timing);
        connection.handOverTo((message) => {
          if (greet(message, connection, String(socket.remoteAddress))) this.#forget(socket);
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
    for (const socket of this.#strangers.keys()) this.#eject(socket);
  }

  #watch(socket: Socket): void {
    this.#strangers.set(
      socket,
      setTimeout(() => this.#eject(socket), this.#timing.greeting),
    );
    socket.on('close', () => this.#forget(socket));
    if (this.#strangers.size > MOST_STRANGERS) this.#eject(this.#strangers.keys().next().value!);
  }

  #forget(socket: Socket): void {
    clearTimeout(this.#strangers.get(socket));
    this.#strangers.delete(socket);
  }

  #eject(socket: Socket): void {
    this.#forget(socket);
    socket.destroy();
  }
}

const FREE_GUESSES = 5;
/** One more wrong code is allowed after each such interval. */
const GUESS_MS = 2000;

/** Allows each address a few wrong codes, and then one more at intervals. */
export class GuessLimiter {
  /** When each address will have served the time for its wrong codes. */
  readonly #clearAt = new Map<string, number>();

  allows(address: string, now: number): boolean {
    return this.#debtOf(address, now) <= (FREE_GUESSES - 1) * GUESS_MS;
  }

  countWrongGuess(address: string, now: number): void {
    this.#clearAt.set(address, now + this.#debtOf(address, now) + GUESS_MS);
  }

  #debtOf(address: string, now: number): number {
    return Math.max(0, (this.#clearAt.get(address) ?? now) - now);
  }
}
