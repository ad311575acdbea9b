import { OutOfOrderError } from './errors.js';
import { HOUSE_RULES, type RuleName } from './house-rules.js';
import { parseName, requireDifferentNames } from './player-name.js';
import { forBothSeats, opponentOf, type Pair, type Seat } from './seat.js';
import { SLUG_COUNT } from './shape.js';
import { ShotLog, type ShotHistory } from './shot-log.js';
import type { ShotResult } from './shot.js';
import type { Square } from './square.js';

/** A shot in the record, with who fired it. */
export interface Move {
  readonly seat: Seat;
  readonly square: Square;
  readonly result: ShotResult;
}

/** The public record, for reading only. It holds no slug and no seed, so it has nothing to leak. */
export interface MatchRecord {
  readonly names: Pair<string>;
  readonly rules: RuleName;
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
  readonly rules: RuleName;
  readonly #logs: Pair<ShotLog> = forBothSeats(() => new ShotLog());
  readonly #moves: Move[] = [];
  #turn: Seat = 0;
  #shotsLeft: number;
  #winner: Seat | undefined;

  constructor(names: Pair<string>, rules: RuleName) {
    this.names = forBothSeats((seat) => parseName(names[seat]));
    requireDifferentNames(...this.names);
    this.rules = rules;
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
    return SLUG_COUNT - this.#logs[opponentOf(seat)].kills;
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
    else if (!HOUSE_RULES[this.rules].earnsAnother(result)) this.#spendShot();
    return move;
  }

  /** Ends the match in favour of the other player. */
  forfeit(seat: Seat): void {
    this.#requireInPlay();
    this.#winner = opponentOf(seat);
  }

  after(count: number): MatchRecord {
    const earlier = new Match(this.names, this.rules);
    for (const { square, result } of this.#moves.slice(0, count)) earlier.record(square, result);
    return earlier;
  }

  #spendShot(): void {
    this.#shotsLeft -= 1;
    if (this.#shotsLeft > 0) return;
    this.#turn = opponentOf(this.#turn);
    this.#shotsLeft = this.#shotsPerTurn();
  }

  #shotsPerTurn(): number {
    return HOUSE_RULES[this.rules].shotsPerTurn(this.livingSlugs(this.#turn));
  }

  #requireInPlay(): void {
    if (this.isOver) throw new OutOfOrderError('The game is over.');
  }
}
