import {
  requireArray,
  requireEach,
  requireInstance,
  requireOneOf,
  requireText,
} from '../arguments.js';
import { ArgumentError } from '../errors.js';
import { showInConsole } from '../inspection.js';
import { OutOfOrderError } from './errors.js';
import { checkName, requireDifferentNames } from './player-names.js';
import { forBothSeats, opponentOf, SEATS, type Pair, type Seat } from './seats.js';
import { requireShape, type Shape } from './shape.js';
import { ShotLog, type ShotHistory, type ShotResult } from './shots.js';
import type { Square } from './square.js';
import { HOUSE_RULES, Variant, type HouseRules } from './variant.js';

/** A shot in the record, with who fired it. */
export interface Move {
  readonly seat: Seat;
  readonly square: Square;
  readonly result: ShotResult;
}

/** What both players know of a match, for reading only. It holds no slug's position and no seed. */
export interface MatchRecord {
  readonly names: Pair<string>;
  readonly variant: Variant;
  /** Who fires the first shot. */
  readonly first: Seat;
  readonly turn: Seat;
  /** How many shots remain in the current turn. */
  readonly shotsLeft: number;
  readonly winner: Seat | undefined;
  readonly resigned: Seat | undefined;
  readonly isOver: boolean;
  /**
   * Both players' shots, oldest first.
   * @multiplicity 0..287
   */
  readonly moves: readonly Move[];
  shotsBy(seat: Seat): ShotHistory;
  livingSlugs(seat: Seat): number;
}

/** Records the shots of a two-player game, and decides whose turn it is and who has won. */
export class Match implements MatchRecord {
  readonly names: Pair<string>;
  readonly variant: Variant;
  readonly first: Seat;
  readonly #logs: Pair<ShotLog>;
  /** @multiplicity 0..287 */
  readonly #moves: Move[] = [];
  #turn: Seat;
  #shotsLeft: number;
  #winner: Seat | undefined;
  #resigned: Seat | undefined;

  static {
    showInConsole(
      this.prototype,
      ({ names, variant, turn, shotsLeft, winner, resigned, moves }) => ({
        names,
        variant,
        turn,
        shotsLeft,
        winner,
        resigned,
        moves: moves.map(({ seat, square, result }) => `${names[seat]} ${square.name} ${result}`),
      }),
    );
  }

  constructor(names: Pair<string>, variant: Variant, first: Seat = 0) {
    if (requireArray('names', names).length !== SEATS.length)
      throw new ArgumentError('names', 'two strings');
    requireEach('names', names, requireText);
    requireInstance('variant', variant, Variant);
    requireOneOf('first', first, SEATS);
    this.names = Object.freeze(forBothSeats((seat) => checkName(names[seat])));
    // Only letter case is ignored here, because older saves may hold two names that look alike.
    requireDifferentNames(...this.names, (name) => name.toLowerCase());
    this.first = first;
    this.#turn = first;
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

  get resigned(): Seat | undefined {
    return this.#resigned;
  }

  get isOver(): boolean {
    return this.#winner !== undefined;
  }

  get moves(): readonly Move[] {
    return [...this.#moves];
  }

  shotsBy(seat: Seat): ShotHistory {
    requireOneOf('seat', seat, SEATS);
    return this.#logs[seat];
  }

  livingSlugs(seat: Seat): number {
    requireOneOf('seat', seat, SEATS);
    return this.variant.slugCount - this.#logs[opponentOf(seat)].kills;
  }

  /** Shows one player's shapes to the other, in a game with open shapes. */
  showShapes(owner: Seat, shapes: readonly Shape[]): void {
    requireOneOf('owner', owner, SEATS);
    requireEach('shapes', shapes, requireShape);
    const { slugCount } = this.variant;
    if (shapes.length !== slugCount)
      throw new ArgumentError('shapes', `${slugCount} shapes, one for each slug`);
    this.#logs[opponentOf(owner)].showShapes(shapes);
  }

  /** Adds a shot by the player whose turn it is. The shot that kills the last slug wins. */
  record(square: Square, result: ShotResult): Move {
    this.#requireInPlay();
    const move: Move = Object.freeze({ seat: this.#turn, square, result });
    this.#logs[move.seat].add(square, result);
    this.#moves.push(move);
    if (this.livingSlugs(opponentOf(move.seat)) === 0) this.#winner = move.seat;
    else if (!this.#rules.earnsAnother(result !== 'miss')) this.#spendShot();
    return move;
  }

  /** Ends the match in favour of the other player. */
  forfeit(seat: Seat): void {
    requireOneOf('seat', seat, SEATS);
    this.#requireInPlay();
    this.#winner = opponentOf(seat);
  }

  resign(seat: Seat): void {
    this.forfeit(seat);
    this.#resigned = seat;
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
