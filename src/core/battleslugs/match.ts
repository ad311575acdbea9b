import { OutOfOrderError } from './errors.js';
import {
  forBothSeats,
  opponentOf,
  parseName,
  requireDifferentNames,
  type Pair,
  type Seat,
} from './players.js';
import { ShotLog, type ShotHistory, type ShotResult } from './shots.js';
import type { Square } from './square.js';
import { HOUSE_RULES, type HouseRules, type Variant } from './variant.js';

/** A shot in the record, with who fired it. */
export interface Move {
  readonly seat: Seat;
  readonly square: Square;
  readonly result: ShotResult;
}

/** The public record, for reading only. It holds no slug and no seed, so it has nothing to leak. */
export interface MatchRecord {
  readonly names: Pair<string>;
  readonly variant: Variant;
  readonly turn: Seat;
  /** In the current turn. */
  readonly shotsLeft: number;
  readonly winner: Seat | undefined;
  readonly isOver: boolean;
  /** Both players' shots, oldest first. */
  readonly moves: readonly Move[];
  shotsBy(seat: Seat): ShotHistory;
  livingSlugs(seat: Seat): number;
  /** Throws unless the player whose turn it is may fire at this square. */
  requireLegal(square: Square): void;
  /** The match as it stood after its first `count` shots. */
  after(count: number): MatchRecord;
}

/** Keeps the record, and applies the rules on whose turn it is and who has won. */
export class Match implements MatchRecord {
  readonly names: Pair<string>;
  readonly variant: Variant;
  readonly #logs: Pair<ShotLog>;
  readonly #moves: Move[] = [];
  #turn: Seat = 0;
  #shotsLeft: number;
  #winner: Seat | undefined;

  constructor(names: Pair<string>, variant: Variant) {
    this.names = forBothSeats((seat) => parseName(names[seat]));
    requireDifferentNames(...this.names);
    this.variant = variant;
    this.#logs = forBothSeats(() => new ShotLog(variant));
    this.#shotsLeft = this.#shotsPerTurn();
  }

  get turn(): Seat {
    return this.#turn;
  }

  get shotsLeft(): number {
    return this.#shotsLeft;
  }

  get winner(): Seat | undefined {
    return this.#winner;
  }

  get isOver(): boolean {
    return this.#winner !== undefined;
  }

  get moves(): readonly Move[] {
    return [...this.#moves];
  }

  shotsBy(seat: Seat): ShotHistory {
    return this.#logs[seat];
  }

  livingSlugs(seat: Seat): number {
    return this.variant.slugCount - this.#logs[opponentOf(seat)].kills;
  }

  requireLegal(square: Square): void {
    this.#requireInPlay();
    this.#logs[this.#turn].requireUnfired(square);
  }

  record(square: Square, result: ShotResult): Move {
    this.#requireInPlay();
    const move: Move = { seat: this.#turn, square, result };
    this.#logs[move.seat].add(square, result);
    this.#moves.push(move);
    if (this.livingSlugs(opponentOf(move.seat)) === 0) this.#winner = move.seat;
    else if (!this.#rules.earnsAnother(result !== 'miss')) this.#spendShot();
    return move;
  }

  /** Ends the match in favour of the other player. */
  forfeit(seat: Seat): void {
    this.#requireInPlay();
    this.#winner = opponentOf(seat);
  }

  after(count: number): MatchRecord {
    const earlier = new Match(this.names, this.variant);
    for (const { square, result } of this.#moves.slice(0, count)) earlier.record(square, result);
    return earlier;
  }

  get #rules(): HouseRules {
    return HOUSE_RULES[this.variant.rules];
  }

  #spendShot(): void {
    this.#shotsLeft -= 1;
    if (this.#shotsLeft > 0) return;
    this.#turn = opponentOf(this.#turn);
    this.#shotsLeft = this.#shotsPerTurn();
  }

  #shotsPerTurn(): number {
    return this.#rules.shotsPerTurn(this.livingSlugs(this.#turn));
  }

  #requireInPlay(): void {
    if (this.isOver) throw new OutOfOrderError('The game is over.');
  }
}
