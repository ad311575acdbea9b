import type { WebSocket } from 'ws';
import { decodeMessage, TIMING, type Message } from './protocol.js';

/** One socket that carries checked messages. It ends itself on nonsense or on silence. */
export class Connection {
  readonly closed: Promise<void>;
  readonly #socket: WebSocket;
  #onMessage: (message: Message) => void;

  constructor(socket: WebSocket, onMessage: (message: Message) => void) {
    this.#socket = socket;
    this.#onMessage = onMessage;
    const heartbeat = setInterval(() => socket.ping(), TIMING.heartbeat);
    const silence = setTimeout(() => this.drop(), TIMING.silence);
    socket.on('pong', () => silence.refresh());
    socket.on('error', () => this.drop());
    socket.on('message', (data: Buffer) => {
      if (!this.isOpen) return;
      const message = decodeMessage(data.toString());
      if (message) this.#onMessage(message);
      else this.drop();
    });
    this.closed = new Promise((resolve) => {
      socket.on('close', () => {
        clearInterval(heartbeat);
        clearTimeout(silence);
        resolve();
      });
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  handOverTo(onMessage: (message: Message) => void): void {
    this.#onMessage = onMessage;
  }

  send(message: Message): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Lets what was sent arrive first. */
  close(): Promise<void> {
    this.#socket.close();
    setTimeout(() => this.drop(), TIMING.goodbye).unref();
    return this.closed;
  }

  drop(): void {
    this.#socket.terminate();
  }
}
