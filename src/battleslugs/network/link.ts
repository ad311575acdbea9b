import { Conceded } from '../match/game.js';
import type { Commitments } from './commitments.js';
import type { Connection, CloseReason } from './connection.js';
import type { NetworkGame } from './network-game.js';
import type { Message, MessageOf } from './protocol.js';
import { mattersAfterMatch, isStale, keyOf, transcriptOf } from './transcript.js';

/** An honest peer is never more than a few messages ahead. */
const MOST_MESSAGES_AHEAD = 32;

/** Shows the player a notice. A `lasting` one stays until the next notice replaces it. */
export type Notify = (text: string, lasting?: boolean) => void;

/** Keeps one game in step with the other side, over one connection after another. */
export class Link {
  readonly game: NetworkGame;
  readonly commitments: Commitments;
  readonly peerName: string;
  readonly #notify: Notify;
  readonly #sent = new Set<string>();
  readonly #waiters: (() => void)[] = [];
  #connection: Connection | undefined;
  #inbox: Message[] = [];
  /** If the other player has resigned, the number that the next shot would have had. */
  #resignsAt: number | undefined;
  #wantsRematch = false;
  #isDown = false;
  #hasWarnedOfIllegal = false;

  constructor(game: NetworkGame, notify: Notify) {
    this.game = game;
    this.commitments = game.commitments;
    this.peerName = game.match.names[game.remoteSeat];
    this.#notify = notify;
    game.onChange(() => this.#sync());
  }

  get isConnected(): boolean {
    return this.#connection !== undefined;
  }

  /** Whether the other player has asked for a rematch. */
  get wantsRematch(): boolean {
    return this.#wantsRematch;
  }

  attach(connection: Connection): void {
    void this.#connection?.close('replaced');
    this.#connection = connection;
    this.#sent.clear();
    this.#inbox = [];
    void connection.closed.then((reason) => this.#handleClose(connection, reason));
    if (this.#isDown) this.#notify(`Connected to ${this.peerName} again.`);
    this.#isDown = false;
    this.#sync();
    connection.onEveryMessage((message) => this.#receive(message, connection));
  }

  reportDown(text: string): void {
    this.#isDown = true;
    this.#notify(text, true);
  }

  /** Waits for a condition, which is tested after each message, game change and disconnection. */
  async until(isDone: () => boolean): Promise<void> {
    while (!isDone()) await new Promise<void>((resolve) => this.#waiters.push(resolve));
  }

  /** Waits for a legal message of this type. Any other message is reported and ignored. */
  async expect<Type extends Message['type']>(
    type: Type,
    isLegal: (message: MessageOf<Type>) => boolean = (): boolean => true,
  ): Promise<MessageOf<Type>> {
    const isTooLate = (): boolean => this.game.match.isOver && !mattersAfterMatch(type);
    for (;;) {
      await this.until(() => this.#inbox.length > 0 || isTooLate());
      if (isTooLate()) throw new Conceded('The game is over.');
      const message = this.#inbox.shift() as MessageOf<Type> | undefined;
      if (!message || isStale(message, this.game)) continue;
      if (message.type === type && isLegal(message)) return message;
      this.#warnOfIllegal(message);
    }
  }

  offerRematch(): void {
    this.#connection?.send({ type: 'rematch' });
  }

  async close(reason?: 'replaced'): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    this.#sync();
    await connection?.close(reason);
  }

  /** Sends whatever this connection has not carried yet, and wakes whatever is waiting. */
  #sync(): void {
    for (const message of transcriptOf(this.game)) {
      if (!this.#sent.has(keyOf(message))) this.#connection?.send(message);
      this.#sent.add(keyOf(message));
    }
    for (const wake of this.#waiters.splice(0)) wake();
    this.#applyResignation();
  }

  /** A resignation takes effect out of turn, but only after the deal and any earlier answers. */
  #applyResignation(): void {
    const { isOver, moves } = this.game.match;
    if (this.#resignsAt === undefined || !this.commitments.terms.theirNonce) return;
    if (!isOver && moves.length + 1 < this.#resignsAt) return;
    this.#resignsAt = undefined;
    this.game.acceptResignation();
  }

  #receive(message: Message, from: Connection): void {
    if (message.type === 'resign') this.#resignsAt = message.number;
    else if (message.type === 'rematch' && this.game.match.isOver) this.#noteRematchOffer();
    else if (isStale(message, this.game)) return;
    else if (this.#inbox.length < MOST_MESSAGES_AHEAD) this.#inbox.push(message);
    else from.drop();
    this.#sync();
  }

  #noteRematchOffer(): void {
    if (!this.#wantsRematch) this.#notify(`${this.peerName} would like a rematch.`, true);
    this.#wantsRematch = true;
  }

  #handleClose(connection: Connection, reason: CloseReason): void {
    if (connection !== this.#connection) return;
    this.#connection = undefined;
    this.#sync();
    if (reason === 'replaced') return;
    if (this.#wantsRematch) this.#notify(`${this.peerName} has left.`);
    if (this.game.match.isOver) return;
    const remedy = this.commitments.seat === 0 ? 'Waiting for them to return.' : 'Trying again.';
    const cause = reason === 'left' ? ', who left the game' : '';
    this.reportDown(`Lost the connection to ${this.peerName}${cause}. ${remedy}`);
  }

  #warnOfIllegal({ type }: Message): void {
    if (this.#hasWarnedOfIllegal) return;
    this.#hasWarnedOfIllegal = true;
    this.#notify(`Ignored an illegal or out-of-turn "${type}" from ${this.peerName}.`);
  }
}
