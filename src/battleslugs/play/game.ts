import type { Board } from '../../core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import type { RuleName } from '../../core/battleslugs/house-rules.js';
import { Match, type MatchRecord, type Move } from '../../core/battleslugs/match.js';
import { Placement } from '../../core/battleslugs/placement.js';
import {
  forBothSeats,
  opponentOf,
  SEATS,
  type Pair,
  type Seat,
} from '../../core/battleslugs/seat.js';
import { Shape } from '../../core/battleslugs/shape.js';
import type { ShotResult } from '../../core/battleslugs/shot.js';
import type { Square } from '../../core/battleslugs/square.js';
import { Random } from '../../core/random.js';
import type { Level } from '../computer/level.js';
import { Pact, type PactTerms } from './pact.js';
import { Tip, TipsOffError } from './tip.js';

/** Who sits in a seat: a person here, a person at another terminal, or the computer at a level. */
export type Role = 'person' | 'remote' | Level;

export interface GameSetup {
  readonly names: Pair<string>;
  readonly roles: Pair<Role>;
  readonly rules: RuleName;
  readonly seed: number;
  readonly tips?: Pair<number>;
  /** Present exactly when one role is `remote`. */
  readonly terms?: PactTerms;
}

/** Everything this terminal knows about one game: the public record, and the secrets kept here. */
export class Game {
  readonly roles: Pair<Role>;
  readonly seed: number;
  readonly pact: Pact | undefined;
  readonly #match: Match;
  readonly #placements: [Placement?, Placement?] = [];
  readonly #tips: [number, number];
  readonly #listeners: (() => void)[] = [];
  #impossibleAnswer: Move | undefined;

  /** The game starts undealt. */
  constructor({ names, roles, rules, seed, tips = [0, 0], terms }: GameSetup) {
    this.#match = new Match(names, rules);
    this.roles = roles;
    this.seed = seed;
    this.#tips = [...tips];
    this.pact = terms && new Pact(roles[0] === 'remote' ? 1 : 0, terms, this.#changed);
  }

  /** A game at this terminal alone, dealt from its seed. */
  static local(setup: GameSetup): Game {
    const game = new Game(setup);
    for (const seat of SEATS) game.deal(seat, Shape.deal(game.randomFor('deal', seat)));
    return game;
  }

  /** Shots go in through `record`, so that none can pass the listeners by. */
  get match(): MatchRecord {
    return this.#match;
  }

  /** Two people look at one screen, so each board must be hidden from one of them. */
  get sharesScreen(): boolean {
    return this.roles.every((role) => role === 'person');
  }

  /** Nothing is left to do: the match is over, and so is any wait for a reveal. */
  get isFinished(): boolean {
    return this.match.isOver && (!this.pact || this.pact.terms.closed === true);
  }

  get tips(): Pair<number> {
    return [...this.#tips];
  }

  /** The shot whose answer forfeited a remote player the game, if one did. */
  get impossibleAnswer(): Move | undefined {
    return this.#impossibleAnswer;
  }

  /** Every shot that was answered, even if the answer was impossible. */
  get shots(): readonly Move[] {
    return this.match.moves.concat(this.#impossibleAnswer ?? []);
  }

  /** Listeners are called in the order they were added, before the change is announced. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  randomFor(...purpose: readonly (string | number)[]): Random {
    return new Random(this.seed, ...purpose);
  }

  deal(seat: Seat, shapes: readonly Shape[]): Placement {
    return (this.#placements[seat] = new Placement(shapes, this.#changed));
  }

  /** Undefined for a remote player, and before the deal. */
  placementOf(seat: Seat): Placement | undefined {
    return this.#placements[seat];
  }

  boardOf(seat: Seat): Board | undefined {
    return this.#placements[seat]?.board;
  }

  takeTip(): Tip {
    if (this.pact) throw new TipsOffError();
    const seat = this.match.turn;
    const tip = this.oddsFacing(seat, this.match);
    this.#tips[seat] += 1;
    this.#changed();
    return tip;
  }

  /** The same position gives the same odds, in a tip and in the review. */
  oddsFacing(seat: Seat, position: MatchRecord): Tip {
    const history = position.shotsBy(seat);
    return new Tip(history, this.randomFor('odds', seat, history.count).nextSeed());
  }

  /** Records a shot. If a remote player's answer is impossible they forfeit, and there is no move. */
  record(square: Square, result: ShotResult): Move | undefined {
    const seat = this.match.turn;
    let move: Move | undefined;
    try {
      move = this.#match.record(square, result);
    } catch (error) {
      if (!(error instanceof ImpossibleHistoryError) || seat !== this.pact?.seat) throw error;
      this.#impossibleAnswer = { seat, square, result };
      this.#match.forfeit(opponentOf(seat));
    }
    if (move && this.pact) this.pact.setAimed(undefined);
    else this.#changed();
    return move;
  }

  /** The same players and rules, with a new deal. */
  rematch(): Game {
    const { names, rules } = this.match;
    const seed = this.randomFor('rematch').nextSeed();
    return Game.local({ names, rules, roles: this.roles, seed });
  }

  readonly #changed = (): void => {
    for (const listener of this.#listeners) listener();
  };
}

export const COMPUTER_NAME = 'Computer';

export function defaultName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

/** Fills in the names that were not given. */
export function namesFor(roles: Pair<Role>, given: readonly string[]): Pair<string> {
  return forBothSeats(
    (seat) => given[seat] ?? (isComputer(roles[seat]) ? COMPUTER_NAME : defaultName(seat)),
  );
}

export function isComputer(role: Role): role is Level {
  return role !== 'person' && role !== 'remote';
}
