import type { WebSocket } from 'ws';
import type { Timing } from '../play/timing.js';
import { decodeMessage, type Message } from './protocol.js';

/** The WebSocket close codes that we send. Any other code means that the connection was lost. */
const CLOSE_CODES = { left: 1000, replaced: 4000 } as const;
export type CloseReason = keyof typeof CLOSE_CODES | 'lost';

function closeReasonOf(code: number): CloseReason {
  return (['left', 'replaced'] as const).find((reason) => CLOSE_CODES[reason] === code) ?? 'lost';
}

/** A socket that carries valid messages. It is dropped after a malformed one or a long silence. */
export class Connection {
  readonly closed: Promise<CloseReason>;
  readonly #socket: WebSocket;
  readonly #timing: Timing;
  readonly #unread: Message[] = [];
  #onMessage: ((message: Message) => void) | undefined;

  constructor(socket: WebSocket, timing: Timing) {
    this.#socket = socket;
    this.#timing = timing;
    const heartbeat = setInterval(() => socket.ping(), timing.heartbeat);
    const silence = setTimeout(() => this.drop(), timing.silence);
    socket.on('pong', () => silence.refresh());
    socket.on('error', () => this.drop());
    socket.on('message', (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return;
      const message = decodeMessage(data.toString());
      if (!message) this.drop();
      else if (this.#onMessage) this.#onMessage(message);
      else this.#unread.push(message);
    });
    this.closed = new Promise((resolve) => {
      socket.on('close', (code) => {
        clearInterval(heartbeat);
        clearTimeout(silence);
        resolve(closeReasonOf(code));
      });
    });
  }

  /** Handles just the next message. Later ones are queued until `onEveryMessage` is called. */
  onNextMessage(onMessage: (message: Message) => void): void {
    this.#onMessage = (message): void => {
      this.#onMessage = undefined;
      onMessage(message);
    };
  }

  onEveryMessage(onMessage: (message: Message) => void): void {
    this.#onMessage = onMessage;
    for (const message of this.#unread.splice(0)) onMessage(message);
  }

  send(message: Message): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Unlike `drop`, this lets the messages already sent arrive first. */
  close(reason: keyof typeof CLOSE_CODES = 'left'): Promise<CloseReason> {
    this.#socket.close(CLOSE_CODES[reason]);
    setTimeout(() => this.drop(), this.#timing.goodbye).unref();
    return this.closed;
  }

  drop(): void {
    this.#socket.terminate();
  }
}
