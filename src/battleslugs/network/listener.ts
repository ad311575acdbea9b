import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { formatEndpoint, type Endpoint } from './address.js';
import { Connection } from './connection.js';
import { socketFailure } from './errors.js';
import { LARGEST_MESSAGE_BYTES, TIMING, type Message } from './protocol.js';

const MOST_STRANGERS = 64;
const UPGRADE_REQUIRED = 426;

/** Decides on a connection's first message, and returns whether the connection may stay. */
export type Greeter = (message: Message, connection: Connection, from: string) => boolean;

/** An open port. Whoever has not been let in is soon disconnected, and can hold nothing up. */
export class Listener {
  readonly #server: Server;
  /** Oldest first, each with the timer that will disconnect it. */
  readonly #strangers = new Map<Socket, NodeJS.Timeout>();

  constructor(greet: Greeter) {
    const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE_BYTES });
    this.#server = createServer((_request, response) => {
      response.writeHead(UPGRADE_REQUIRED, { connection: 'close' });
      response.end('This is a game of Battleslugs. Join it with "battleslugs join".\n');
    });
    this.#server.on('connection', (socket) => this.#watch(socket));
    this.#server.on('upgrade', (request, socket: Socket, head) => {
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        const connection = new Connection(webSocket, (message) => {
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
      setTimeout(() => this.#eject(socket), TIMING.greeting),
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
