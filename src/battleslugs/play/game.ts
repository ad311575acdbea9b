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
} from '../../core/battleslugs/seats.js';
import { Shape } from '../../core/battleslugs/shape.js';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { BattleslugsError } from '../../core/errors.js';
import { Random } from '../../core/random.js';
import type { PastGame } from '../computer/memory.js';
import { Tip } from '../computer/tip.js';
import type { Outcome, Role, SeatView } from './views.js';

/** Stops whatever was waiting for a move, when a player resigns or forfeits. */
export class Conceded extends BattleslugsError {}

export interface GameSetup {
  readonly names: Pair<string>;
  readonly roles: Pair<Role>;
  readonly variant: Variant;
  readonly seed: number;
  readonly first?: Seat;
  readonly tips?: Pair<number>;
  readonly memory?: readonly PastGame[];
}

/** Everything this terminal knows about one game: the public record, and the secrets kept here. */
export class Game {
  readonly roles: Pair<Role>;
  readonly seed: number;
  /** Two windows may take this game different ways, each in a save of its own. */
  readonly canBranch: boolean = true;
  readonly #match: Match;
  readonly #placements: [Placement?, Placement?] = [];
  readonly #tips: [number, number];
  readonly #listeners: (() => void)[] = [];
  #impossibleAnswer: Move | undefined;
  #concession = new AbortController();
  #memory: readonly PastGame[] | undefined;
  #recall = (): readonly PastGame[] => [];

  /** The game starts undealt. */
  constructor(setup: GameSetup, match = new Match(setup.names, setup.variant, setup.first)) {
    this.#match = match;
    this.roles = setup.roles;
    this.seed = setup.seed;
    this.#tips = [...(setup.tips ?? [0, 0])];
    this.#memory = setup.memory;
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

  /** A board has still to be confirmed. */
  get isPlacing(): boolean {
    return this.match.seats.some((seat) => !this.boardOf(opponentOf(seat)));
  }

  /** What the nemesis knows of its opponent. It is recalled when first needed, and then fixed. */
  get memory(): readonly PastGame[] | undefined {
    return this.roles.includes('nemesis') ? (this.#memory ??= this.#recall()) : undefined;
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

  recallWith(recall: () => readonly PastGame[]): void {
    this.#recall = recall;
  }

  randomFor(...purpose: readonly (string | number)[]): Random {
    return new Random(this.seed, ...purpose);
  }

  deal(seat: Seat, shapes: readonly Shape[]): Placement {
    const placement = new Placement(shapes, this.match.variant, () => {
      if (placement.board) this.showShapes(seat, shapes);
      this.changed();
    });
    return (this.#placements[seat] = placement);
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
    return {
      seat,
      match,
      sharesScreen,
      slugs: this.boardOf(seat)?.slugs ?? [],
      allowsTips: true,
      conceded: this.#concession.signal,
      takeTip: () => this.#takeTip(seat),
      resign: () => this.resign(seat),
    };
  }

  /** The same position gives the same odds, in a tip and in the review. */
  oddsFacing(seat: Seat, position: MatchRecord): Tip {
    const history = position.shotsBy(seat);
    const seed = this.randomFor('odds', seat, history.count).nextSeed();
    const memory = this.roles[seat] === 'nemesis' ? this.memory : [];
    return new Tip(
      history,
      seed,
      this.roles.includes('chance') ? { by: 'chance' } : { by: 'player', memory },
    );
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

  /** A player may give up at any time before the end. */
  resign(seat: Seat): void {
    this.#match.resign(seat);
    this.#concede();
  }

  /** For a match that is over. */
  outcome(): Outcome {
    const { match, roles, tips, shots, memory } = this;
    const slugs = forBothSeats((seat) => this.boardOf(seat)?.slugs ?? []);
    const winner = match.winner!;
    return {
      match,
      roles,
      tips,
      shots,
      slugs,
      winner,
      resigned: SEATS.filter((seat) => seat === match.resigned),
      credited: winner,
      allowsRematch: true,
      memory,
    };
  }

  /** The same players and rules, with a new deal, and the other player firing first. */
  rematch(): Game {
    const { names, variant, first } = this.match;
    const seed = this.randomFor('rematch').nextSeed();
    return Game.local({ names, variant, roles: this.roles, seed, first: opponentOf(first) });
  }

  protected changed(): void {
    for (const listener of this.#listeners) listener();
  }

  protected showShapes(owner: Seat, shapes: readonly Shape[]): void {
    if (this.match.variant.shapes === 'open') this.#match.showShapes(owner, shapes);
  }

  /** Ends the match against a player who broke its rules. */
  protected forfeit(seat: Seat): void {
    this.#match.forfeit(seat);
    this.#concede();
  }

  #concede(): void {
    const concession = this.#concession;
    this.#concession = new AbortController();
    this.changed();
    concession.abort(new Conceded('The game is over.'));
  }

  #takeTip(seat: Seat): Tip {
    const tip = this.oddsFacing(seat, this.match);
    this.#tips[seat] += 1;
    this.changed();
    return tip;
  }
}
