import type { WebSocket } from 'ws';
import type { Timing } from '../play/timing.js';
import { decodeMessage, type Message } from './protocol.js';

/** Why a connection ended, for each WebSocket close code that says. */
const CLOSE_CODES = { left: 1000, replaced: 4000 } as const;
export type Ending = keyof typeof CLOSE_CODES | 'lost';

function endingOf(code: number): Ending {
  return (['left', 'replaced'] as const).find((ending) => CLOSE_CODES[ending] === code) ?? 'lost';
}

/** One socket that carries checked messages. It ends itself on nonsense or on silence. */
export class Connection {
  readonly closed: Promise<Ending>;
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
        resolve(endingOf(code));
      });
    });
  }

  /** Whatever follows the next message is kept for `handOverTo`. */
  hearOnce(onMessage: (message: Message) => void): void {
    this.#onMessage = (message): void => {
      this.#onMessage = undefined;
      onMessage(message);
    };
  }

  handOverTo(onMessage: (message: Message) => void): void {
    this.#onMessage = onMessage;
    for (const message of this.#unread.splice(0)) onMessage(message);
  }

  send(message: Message): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Lets what was sent arrive first. */
  close(ending: keyof typeof CLOSE_CODES = 'left'): Promise<Ending> {
    this.#socket.close(CLOSE_CODES[ending]);
    setTimeout(() => this.drop(), this.#timing.goodbye).unref();
    return this.closed;
  }

  drop(): void {
    this.#socket.terminate();
  }
}
