import type { Placement } from '../../core/battleslugs/placement.js';
import { forBothSeats, opponentOf, type Pair, type Seat } from '../../core/battleslugs/seats.js';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { hideSlugs } from '../computer/hiding.js';
import { aimAt, type Opponent } from '../computer/shooters.js';
import type { Game } from './game.js';
import { isComputer, type GameView, type OrMenu } from './views.js';

/** One side of a match: a person at this keyboard, the computer, or a person at another terminal. */
export interface Player {
  /** Resolves once this player has confirmed their board. */
  place(): Promise<OrMenu<'ready'>>;
  /** Chooses a square that this player has not yet fired at. */
  aim(): Promise<OrMenu<Square>>;
  /** Says what the other player's shot did to this player's slugs. */
  answer(square: Square): Promise<OrMenu<ShotResult>>;
}

/** A player whose board is kept at this terminal, and so always answers truly. */
abstract class LocalPlayer implements Player {
  protected readonly game: Game;
  protected readonly seat: Seat;

  constructor(game: Game, seat: Seat) {
    this.game = game;
    this.seat = seat;
  }

  async place(): Promise<OrMenu<'ready'>> {
    const placement = this.game.placementOf(this.seat);
    return placement && !placement.board ? this.arrange(placement) : 'ready';
  }

  abstract aim(): Promise<OrMenu<Square>>;

  answer(square: Square): Promise<ShotResult> {
    const earlier = this.game.match.shotsBy(opponentOf(this.seat));
    return Promise.resolve(this.game.boardOf(this.seat)!.answer(square, earlier));
  }

  protected abstract arrange(placement: Placement): Promise<OrMenu<'ready'>>;
}

/** A person at this keyboard. */
export class PersonPlayer extends LocalPlayer {
  readonly #view: GameView;

  constructor(game: Game, seat: Seat, view: GameView) {
    super(game, seat);
    this.#view = view;
  }

  aim(): Promise<OrMenu<Square>> {
    return this.#view.aim();
  }

  protected arrange(placement: Placement): Promise<OrMenu<'ready'>> {
    const { seat, game } = this;
    return this.#view.place(game.view(seat), placement, game.randomFor('scatter', seat));
  }
}

/** The computer. It aims from its own shots and their answers, and never sees the other board. */
class ComputerPlayer extends LocalPlayer {
  readonly #level: Opponent;

  constructor(game: Game, seat: Seat, level: Opponent) {
    super(game, seat);
    this.#level = level;
  }

  aim(): Promise<Square> {
    const shots = this.game.match.shotsBy(this.seat);
    const seed = this.game.randomFor('aim', shots.count).nextSeed();
    return Promise.resolve(aimAt(this.#level, shots, seed, this.game.memory.games));
  }

  protected arrange(placement: Placement): Promise<'ready'> {
    const { game } = this;
    // A game may have been saved halfway through this method, so it starts from an empty board.
    while (placement.slugs.length > 0) placement.undo();
    const { shapes, variant } = placement;
    const slugs = hideSlugs(
      this.#level,
      shapes,
      variant,
      game.randomFor('hide'),
      game.memory.games,
    );
    for (const slug of slugs) placement.lay(slug);
    placement.confirm();
    return Promise.resolve('ready');
  }
}

/** The two players of a match that is not played over the network. */
export function localPlayers(game: Game, view: GameView): Pair<Player> {
  return forBothSeats((seat) => {
    const role = game.roles[seat];
    return isComputer(role)
      ? new ComputerPlayer(game, seat, role)
      : new PersonPlayer(game, seat, view);
  });
}
