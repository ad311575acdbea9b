import type { Placement } from '../../core/battleslugs/placement.js';
import { forBothSeats, opponentOf, type Pair, type Seat } from '../../core/battleslugs/seats.js';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { hideSlugs } from '../computer/hiding.js';
import { aimAt, type Opponent } from '../computer/shooters.js';
import { Conceded, type Game } from './game.js';
import { isComputer, type GameView } from './views.js';

/** One side of a match, wherever its decisions are made. */
export interface Player {
  /** Finishes once this player's board is fixed. */
  place(): Promise<void>;
  /** A legal square to fire at. */
  aim(): Promise<Square>;
  answer(square: Square): Promise<ShotResult>;
}

/** A player whose board is kept at this terminal, and so always answers truly. */
abstract class LocalPlayer implements Player {
  protected readonly game: Game;
  protected readonly seat: Seat;

  constructor(game: Game, seat: Seat) {
    this.game = game;
    this.seat = seat;
  }

  async place(): Promise<void> {
    const placement = this.game.placementOf(this.seat);
    if (placement && !placement.board) await this.arrange(placement);
  }

  abstract aim(): Promise<Square>;

  answer(square: Square): Promise<ShotResult> {
    const earlier = this.game.match.shotsBy(opponentOf(this.seat));
    return Promise.resolve(this.game.boardOf(this.seat)!.answer(square, earlier));
  }

  protected abstract arrange(placement: Placement): Promise<void>;
}

export class PersonPlayer extends LocalPlayer {
  readonly #view: GameView;

  constructor(game: Game, seat: Seat, view: GameView) {
    super(game, seat);
    this.#view = view;
  }

  aim(): Promise<Square> {
    return this.#view.aim();
  }

  protected arrange(placement: Placement): Promise<void> {
    const { seat, game } = this;
    const { sharesScreen, match, conceded } = game.view();
    const needsHandOver = sharesScreen && (seat === 1 || placement.slugs.length > 0);
    const random = game.randomFor('scatter', seat);
    return this.#view.place({
      seat,
      match,
      conceded,
      placement,
      random,
      sharesScreen,
      needsHandOver,
    });
  }
}

class ComputerPlayer extends LocalPlayer {
  readonly #level: Opponent;

  constructor(game: Game, seat: Seat, level: Opponent) {
    super(game, seat);
    this.#level = level;
  }

  aim(): Promise<Square> {
    const shots = this.game.match.shotsBy(this.seat);
    const seed = this.game.randomFor('aim', shots.count).nextSeed();
    return Promise.resolve(aimAt(this.#level, shots, seed, this.game.memory));
  }

  protected arrange(placement: Placement): Promise<void> {
    // A game can be saved halfway through this.
    while (placement.slugs.length > 0) placement.undo();
    const slugs = hideSlugs(
      this.#level,
      placement.shapes,
      placement.variant,
      this.game.randomFor('hide'),
      this.game.memory,
    );
    for (const slug of slugs) placement.lay(slug);
    placement.confirm();
    return Promise.resolve();
  }
}

/** The players of a game at this terminal alone. A hunt's board is laid already, and only answers. */
export function localPlayers(game: Game, view: GameView): Pair<Player> {
  return forBothSeats((seat) => {
    const role = game.roles[seat];
    return isComputer(role)
      ? new ComputerPlayer(game, seat, role)
      : new PersonPlayer(game, seat, view);
  });
}

async function playOut(game: Game, view: GameView, players: Pair<Player>): Promise<void> {
  // The person here does not wait for one elsewhere, so that both place at once.
  const here = game.roles.indexOf('person') as Seat;
  for (const seat of [here, opponentOf(here)]) if (!game.match.isOver) await players[seat].place();

  while (!game.match.isOver) {
    const { turn } = game.match;
    const square = await players[turn].aim();
    const move = game.record(square, await players[opponentOf(turn)].answer(square));
    if (move) view.announce(move);
  }
}

/** Runs a game, new or resumed, to its end. Every shot of every game takes this route. */
export async function playMatch(game: Game, view: GameView, players: Pair<Player>): Promise<void> {
  try {
    await playOut(game, view, players);
  } catch (error) {
    if (!(error instanceof Conceded)) throw error;
  }
}
