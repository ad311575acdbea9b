import { Conceded } from '../match/game.js';
import type { Commitments } from './commitments.js';
import type { Connection, Ending } from './connection.js';
import type { NetworkGame } from './network-game.js';
import type { Message, MessageOf } from './protocol.js';
import { belongsToEnding, isOldNews, labelOf, transcriptOf } from './transcript.js';

/** An honest peer is never more than a few messages ahead. */
const MOST_MESSAGES_AHEAD = 32;

/** Tells the player something. A lasting notice holds until the next one. */
export type Notify = (text: string, lasting?: boolean) => void;

/** The conversation about one game with the other side, which outlives any one connection. */
export class Link {
  readonly game: NetworkGame;
  readonly commitments: Commitments;
  readonly peerName: string;
  readonly #notify: Notify;
  readonly #sent = new Set<string>();
  readonly #sleepers: (() => void)[] = [];
  #connection: Connection | undefined;
  #inbox: Message[] = [];
  /** The number of the shot that they resign in place of. */
  #resignsAt: number | undefined;
  #wantsRematch = false;
  #isDown = false;
  #hasWarnedOfFoul = false;

  constructor(game: NetworkGame, notify: Notify) {
    this.game = game;
    this.commitments = game.commitments;
    this.peerName = game.match.names[game.remoteSeat];
    this.#notify = notify;
    game.onChange(() => this.#catchUp());
  }

  get isConnected(): boolean {
    return this.#connection !== undefined;
  }

  /** Whether the other player has asked for one. */
  get wantsRematch(): boolean {
    return this.#wantsRematch;
  }

  attach(connection: Connection): void {
    void this.#connection?.close('replaced');
    this.#connection = connection;
    this.#sent.clear();
    this.#inbox = [];
    void connection.closed.then((ending) => this.#lose(connection, ending));
    if (this.#isDown) this.#notify(`Connected to ${this.peerName} again.`);
    this.#isDown = false;
    this.#catchUp();
    connection.handOverTo((message) => this.#receive(message, connection));
  }

  reportDown(text: string): void {
    this.#isDown = true;
    this.#notify(text, true);
  }

  /** The test is made again after each message, change of the game and end of a connection. */
  async until(isDone: () => boolean): Promise<void> {
    while (!isDone()) await new Promise<void>((resolve) => this.#sleepers.push(resolve));
  }

  /** The next message of this type that is legal. Any other is a foul, and changes nothing. */
  async expect<Type extends Message['type']>(
    type: Type,
    isLegal: (message: MessageOf<Type>) => boolean = (): boolean => true,
  ): Promise<MessageOf<Type>> {
    const isTooLate = (): boolean => this.game.match.isOver && !belongsToEnding(type);
    for (;;) {
      await this.until(() => this.#inbox.length > 0 || isTooLate());
      if (isTooLate()) throw new Conceded('The game is over.');
      const message = this.#inbox.shift() as MessageOf<Type> | undefined;
      if (!message || isOldNews(message, this.game)) continue;
      if (message.type === type && isLegal(message)) return message;
      this.#reportFoul(message);
    }
  }

  offerRematch(): void {
    this.#connection?.send({ type: 'rematch' });
  }

  async close(ending?: 'replaced'): Promise<void> {
    const connection = this.#connection;
    this.#connection = undefined;
    this.#catchUp();
    await connection?.close(ending);
  }

  #catchUp(): void {
    for (const message of transcriptOf(this.game)) {
      if (!this.#sent.has(labelOf(message))) this.#connection?.send(message);
      this.#sent.add(labelOf(message));
    }
    for (const wake of this.#sleepers.splice(0)) wake();
    this.#heedResignation();
  }

  /** It does not wait for their turn, only for the deal and for the answers that came before it. */
  #heedResignation(): void {
    const { isOver, moves } = this.game.match;
    if (this.#resignsAt === undefined || !this.commitments.terms.theirNonce) return;
    if (!isOver && moves.length + 1 < this.#resignsAt) return;
    this.#resignsAt = undefined;
    this.game.acceptResignation();
  }

  #receive(message: Message, from: Connection): void {
    if (message.type === 'resign') this.#resignsAt = message.number;
    else if (message.type === 'rematch' && this.game.match.isOver) this.#hearOffer();
    else if (isOldNews(message, this.game)) return;
    else if (this.#inbox.length < MOST_MESSAGES_AHEAD) this.#inbox.push(message);
    else from.drop();
    this.#catchUp();
  }

  #hearOffer(): void {
    if (!this.#wantsRematch) this.#notify(`${this.peerName} would like a rematch.`, true);
    this.#wantsRematch = true;
  }

  #lose(connection: Connection, ending: Ending): void {
    if (connection !== this.#connection) return;
    this.#connection = undefined;
    this.#catchUp();
    if (ending === 'replaced') return;
    if (this.#wantsRematch) this.#notify(`${this.peerName} has left.`);
    if (this.game.match.isOver) return;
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
