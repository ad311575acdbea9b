import type { Board } from '../../core/battleslugs/board.js';
import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import { Match, type MatchRecord, type Move } from '../../core/battleslugs/match.js';
import { Notes } from '../../core/battleslugs/notes.js';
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
import type { Tip } from '../computer/tip.js';
import { SavableGame } from '../records/savable-game.js';
import { NemesisMemory } from './nemesis-memory.js';
import { Tips } from './tips.js';
import { seatsFromLeft, type Outcome, type Role, type SeatView } from './views.js';

/** Thrown into whatever is waiting for a move, when a player resigns or forfeits. */
export class Conceded extends BattleslugsError {}

export interface GameSetup {
  readonly names: Pair<string>;
  readonly roles: Pair<Role>;
  readonly variant: Variant;
  readonly seed: number;
  readonly first?: Seat;
  readonly tips?: Pair<number>;
  /** Each seat's pencil marks and pins, as `Notes.edits` gives them. */
  readonly notes?: Pair<readonly string[]>;
  readonly memory?: readonly PastGame[];
}

/** All that this terminal knows of one match: the public record, and the boards that it holds. */
export class Game extends SavableGame {
  readonly roles: Pair<Role>;
  readonly seed: number;
  readonly tips: Tips;
  readonly memory: NemesisMemory;
  /** Set by a subclass that allows no tips, to the words that follow "Tips are off in". */
  protected readonly tipsOffIn: string | undefined;
  readonly #match: Match;
  readonly #placements: [Placement?, Placement?] = [];
  readonly #notes: Pair<Notes>;
  #impossibleAnswer: Move | undefined;
  #concession = new AbortController();

  /** The game starts with no shapes dealt. `Game.local` deals them too. */
  constructor(setup: GameSetup) {
    super();
    this.#match = new Match(setup.names, setup.variant, setup.first);
    this.#notes = forBothSeats(
      (seat) => new Notes(setup.variant.size, setup.notes?.[seat] ?? [], () => this.changed()),
    );
    this.roles = setup.roles;
    this.seed = setup.seed;
    this.memory = new NemesisMemory(setup.roles.includes('nemesis'), setup.memory);
    this.tips = new Tips(setup, this.memory, () => this.changed());
  }

  /** A game that is not played over the network, with both players' shapes dealt from its seed. */
  static local(setup: GameSetup): Game {
    const game = new Game(setup);
    for (const seat of SEATS)
      game.deal(seat, Shape.deal(setup.variant.slugCount, game.randomFor('deal', seat)));
    return game;
  }

  /** For reading only. Shots go in through `record`, so that every one is saved. */
  get match(): MatchRecord {
    return this.#match;
  }

  /** Two people look at one screen, so each board must be hidden from one of them. */
  get sharesScreen(): boolean {
    return this.roles.every((role) => role === 'person');
  }

  /** A board has still to be confirmed. */
  get isPlacing(): boolean {
    return SEATS.some((seat) => !this.boardOf(seat));
  }

  get isOver(): boolean {
    return this.match.isOver;
  }

  /** For a game that two terminals each save, an id that is the same in both saves. */
  get sharedId(): string | undefined {
    return undefined;
  }

  /** The shot, if any, at which a remote player forfeited by an answer that no board could give. */
  get impossibleAnswer(): Move | undefined {
    return this.#impossibleAnswer;
  }

  /** Every shot that was answered, even if the answer was impossible. */
  get shots(): readonly Move[] {
    return this.match.moves.concat(this.#impossibleAnswer ?? []);
  }

  get localPlayers(): string[] {
    return SEATS.flatMap((seat) => this.localPlayerAt(seat) ?? []);
  }

  /** The name that a seat's result is recorded under, if a person at this terminal plays it. */
  localPlayerAt(seat: Seat): string | undefined {
    return this.roles[seat] === 'person' ? this.match.names[seat] : undefined;
  }

  notesOf(seat: Seat): Notes {
    return this.#notes[seat];
  }

  /** Each purpose has its own stream of random numbers, so that a resumed game repeats exactly. */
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

  /** Undefined for a remote player, and before the deal. */
  placementOf(seat: Seat): Placement | undefined {
    return this.#placements[seat];
  }

  boardOf(seat: Seat): Board | undefined {
    return this.#placements[seat]?.board;
  }

  /** What one player may see. By default that is the person who now has the keyboard. */
  view(seat = this.sharesScreen ? this.match.turn : seatsFromLeft(this.roles)[0]!): SeatView {
    const { match, sharesScreen } = this;
    const target = {
      shots: match.shotsBy(seat),
      notes: this.#notes[seat],
      tipsOffIn: this.tipsOffIn,
      takeTip: (): Tip => this.tips.take(seat, match.shotsBy(seat)),
    };
    return {
      seat,
      match,
      roles: this.roles,
      sharesScreen,
      slugs: this.boardOf(seat)?.slugs ?? [],
      target,
      conceded: this.#concession.signal,
      resign: () => this.resign(seat),
      ensureSaved: () => this.ensureSaved(),
    };
  }

  /** Adds a shot. If a remote player's answer is impossible, they forfeit and no move is made. */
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

  /** Call this only once the match is over. */
  outcome(): Outcome {
    const { match, roles } = this;
    const slugs = forBothSeats((seat) => this.boardOf(seat)?.slugs ?? []);
    const winner = match.winner!;
    return {
      match,
      roles,
      tips: this.tips.taken,
      slugs,
      winner,
      resigned: SEATS.filter((seat) => seat === match.resigned),
      credited: winner,
      allowsRematch: true,
    };
  }

  /** The same players and rules, with a new deal, and the other player firing first. */
  rematch(): Game {
    const { names, variant, first } = this.match;
    const seed = this.randomFor('rematch').nextSeed();
    return Game.local({ names, variant, roles: this.roles, seed, first: opponentOf(first) });
  }

  protected showShapes(owner: Seat, shapes: readonly Shape[]): void {
    if (this.match.variant.shapes === 'open') this.#match.showShapes(owner, shapes);
  }

  /** Ends the match against a player who broke its rules. */
  protected forfeit(seat: Seat): void {
    this.#match.forfeit(seat);
    this.#concede();
  }

  /** A new signal replaces the aborted one, as a network game still has waits after its end. */
  #concede(): void {
    const concession = this.#concession;
    this.#concession = new AbortController();
    this.changed();
    concession.abort(new Conceded('The game is over.'));
  }
}
