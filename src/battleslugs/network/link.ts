import { opponentOf } from '../../core/battleslugs/players.js';
import type { Commitments } from './commitments.js';
import type { Connection, Ending } from './connection.js';
import type { NetworkGame } from './network-game.js';
import type { Message, MessageOf } from './protocol.js';
import { isOldNews, transcriptOf } from './transcript.js';

/** An honest peer is never more than three messages ahead. */
const MOST_MESSAGES_AHEAD = 32;

/** Tells the player something. A lasting notice holds until the next one. */
export type Notify = (text: string, lasting?: boolean) => void;

/** The conversation with the other side, which outlives any one connection. */
export class Link {
  readonly game: NetworkGame;
  readonly commitments: Commitments;
  readonly peerName: string;
  readonly #notify: Notify;
  #connection: Connection | undefined;
  #sent = 0;
  #inbox: Message[] = [];
  #wake: (() => void) | undefined;
  #isDown = false;
  #hasWarnedOfFoul = false;

  constructor(game: NetworkGame, notify: Notify) {
    this.game = game;
    this.commitments = game.commitments;
    this.peerName = game.match.names[opponentOf(this.commitments.seat)];
    this.#notify = notify;
    game.onChange(() => this.#sendNews());
  }

  get isConnected(): boolean {
    return this.#connection !== undefined;
  }

  attach(connection: Connection): void {
    void this.#connection?.close('replaced');
    this.#connection = connection;
    this.#sent = 0;
    this.#inbox = [];
    connection.handOverTo((message) => this.#receive(message, connection));
    void connection.closed.then((ending) => this.#lose(connection, ending));
    if (this.#isDown) this.#notify(`Connected to ${this.peerName} again.`);
    this.#isDown = false;
    this.#sendNews();
  }

  reportDown(text: string): void {
    this.#isDown = true;
    this.#notify(text, true);
  }

  /** The next message of this type that is legal. Any other is a foul, and changes nothing. */
  async expect<Type extends Message['type']>(
    type: Type,
    isLegal: (message: MessageOf<Type>) => boolean = (): boolean => true,
  ): Promise<MessageOf<Type>> {
    for (;;) {
      const message = this.#inbox.shift() as MessageOf<Type> | undefined;
      if (!message) await new Promise<void>((resolve) => (this.#wake = resolve));
      else if (message.type === type && isLegal(message)) return message;
      else this.#reportFoul(message);
    }
  }

  async close(): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    await connection?.close();
  }

  #sendNews(): void {
    const transcript = transcriptOf(this.game, this.commitments);
    for (const message of transcript.slice(this.#sent)) this.#connection?.send(message);
    this.#sent = transcript.length;
  }

  #receive(message: Message, from: Connection): void {
    if (isOldNews(message, this.game, this.commitments)) return;
    if (this.#inbox.length < MOST_MESSAGES_AHEAD) this.#inbox.push(message);
    else from.drop();
    this.#wake?.();
  }

  #lose(connection: Connection, ending: Ending): void {
    if (connection !== this.#connection) return;
    this.#connection = undefined;
    if (this.game.match.isOver || ending === 'replaced') return;
    const remedy = this.commitments.seat === 0 ? 'Waiting for them to return.' : 'Trying again.';
    const cause = ending === 'left' ? ', who left the game' : '';
    this.reportDown(`Lost the connection to ${this.peerName}${cause}. ${remedy}`);
  }

  #reportFoul({ type }: Message): void {
    if (this.#hasWarnedOfFoul) return;
    this.#hasWarnedOfFoul = true;
    this.#notify(`Ignored an illegal or out-of-turn "${type}" from ${this.peerName}.`);
  }
}
