import type { Board } from '../../core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { Match, type MatchRecord, type Move } from '../../core/battleslugs/match.js';
import { Placement } from '../../core/battleslugs/placement.js';
import {
  forBothSeats,
  opponentOf,
  SEATS,
  type Pair,
  type Seat,
} from '../../core/battleslugs/players.js';
import { Shape } from '../../core/battleslugs/shape.js';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import type { Level } from '../computer/shooters.js';
import { Tip } from './tip.js';
import type { Outcome, Role, SeatView } from './views.js';

export interface GameSetup {
  readonly names: Pair<string>;
  readonly roles: Pair<Role>;
  readonly variant: Variant;
  readonly seed: number;
  readonly tips?: Pair<number>;
}

/** Everything this terminal knows about one game: the public record, and the secrets kept here. */
export class Game {
  readonly roles: Pair<Role>;
  readonly seed: number;
  readonly #match: Match;
  readonly #placements: [Placement?, Placement?] = [];
  readonly #tips: [number, number];
  readonly #listeners: (() => void)[] = [];
  #impossibleAnswer: Move | undefined;

  /** The game starts undealt. */
  constructor({ names, roles, variant, seed, tips = [0, 0] }: GameSetup) {
    this.#match = new Match(names, variant);
    this.roles = roles;
    this.seed = seed;
    this.#tips = [...tips];
  }

  /** A game at this terminal alone, dealt from its seed. */
  static local(setup: GameSetup): Game {
    const game = new Game(setup);
    for (const seat of SEATS)
      game.deal(seat, Shape.deal(setup.variant.slugCount, game.randomFor('deal', seat)));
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

  /** Nothing is left to do. */
  get isFinished(): boolean {
    return this.match.isOver;
  }

  get tips(): Pair<number> {
    return [...this.#tips];
  }

  /** The shot whose answer forfeited a player the game, if one did. */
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
    return (this.#placements[seat] = new Placement(shapes, this.match.variant, () =>
      this.changed(),
    ));
  }

  /** Undefined for a board that is not kept here, and before the deal. */
  placementOf(seat: Seat): Placement | undefined {
    return this.#placements[seat];
  }

  boardOf(seat: Seat): Board | undefined {
    return this.#placements[seat]?.board;
  }

  /** What the person at the keyboard may see just now. */
  view(): SeatView {
    const { match, sharesScreen } = this;
    const seat = sharesScreen ? match.turn : (this.roles.indexOf('person') as Seat);
    const slugs = this.boardOf(seat)?.slugs ?? [];
    return {
      seat,
      match,
      slugs,
      sharesScreen,
      allowsTips: true,
      takeTip: () => this.#takeTip(seat),
    };
  }

  /** The same position gives the same odds, in a tip and in the review. */
  oddsFacing(seat: Seat, position: MatchRecord): Tip {
    const history = position.shotsBy(seat);
    return new Tip(history, this.randomFor('odds', seat, history.count).nextSeed());
  }

  /** An impossible answer, from a board that is not kept here, is a forfeit and no move. */
  record(square: Square, result: ShotResult): Move | undefined {
    const seat = this.match.turn;
    let move: Move | undefined;
    try {
      move = this.#match.record(square, result);
    } catch (error) {
      if (!(error instanceof ImpossibleHistoryError) || this.boardOf(opponentOf(seat))) throw error;
      this.#impossibleAnswer = { seat, square, result };
      this.#match.forfeit(opponentOf(seat));
    }
    this.changed();
    return move;
  }

  /** For a match that is over. */
  outcome(): Outcome {
    const { match, roles, tips, shots } = this;
    const slugs = forBothSeats((seat) => this.boardOf(seat)?.slugs ?? []);
    return { match, roles, tips, shots, slugs, winner: match.winner! };
  }

  /** The same players and rules, with a new deal. */
  rematch(): Game {
    const { names, variant } = this.match;
    const seed = this.randomFor('rematch').nextSeed();
    return Game.local({ names, variant, roles: this.roles, seed });
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }

  #takeTip(seat: Seat): Tip {
    const tip = this.oddsFacing(seat, this.match);
    this.#tips[seat] += 1;
    this.changed();
    return tip;
  }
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
