import type { Placement } from '../../core/battleslugs/placement.js';
import { opponentOf, type Seat } from '../../core/battleslugs/seat.js';
import type { ShotResult } from '../../core/battleslugs/shot.js';
import { Square } from '../../core/battleslugs/square.js';
import { chooseShot } from '../computer/choose-shot.js';
import { hideSlugs } from '../computer/hide-slugs.js';
import type { Level } from '../computer/level.js';
import type { Game } from './game.js';
import type { GameView, Player } from './player.js';

/** A player whose board is kept at this terminal, and so always answers truly. */
export abstract class LocalPlayer implements Player {
  protected readonly game: Game;
  protected readonly seat: Seat;

  constructor(game: Game, seat: Seat) {
    this.game = game;
    this.seat = seat;
  }

  async place(): Promise<void> {
    const placement = this.game.placementOf(this.seat)!;
    if (!placement.board) await this.arrange(placement);
  }

  abstract aim(): Promise<Square>;

  answer(square: Square): Promise<ShotResult> {
    const earlier = this.game.match.shotsBy(opponentOf(this.seat));
    return Promise.resolve(this.game.boardOf(this.seat)!.answer(square, earlier));
  }

  /** The game has this board already. */
  reveal(): Promise<void> {
    return Promise.resolve();
  }

  protected abstract arrange(placement: Placement): Promise<void>;
}

export class PersonPlayer extends LocalPlayer {
  readonly #view: GameView;

  constructor(game: Game, seat: Seat, view: GameView) {
    super(game, seat);
    this.#view = view;
  }

  /** A shot that was sent before a restart stands: the other side may have answered it. */
  aim(): Promise<Square> {
    const aimed = this.game.pact?.terms.aimed;
    return aimed ? Promise.resolve(Square.parse(aimed)) : this.#view.aim();
  }

  protected arrange(): Promise<void> {
    return this.#view.place(this.seat);
  }
}

export class ComputerPlayer extends LocalPlayer {
  readonly #level: Level;

  constructor(game: Game, seat: Seat, level: Level) {
    super(game, seat);
    this.#level = level;
  }

  /** `chooseShot` gets the shots, their answers and a one-way seed: it has nothing to cheat with. */
  aim(): Promise<Square> {
    const shots = this.game.match.shotsBy(this.seat).toShots();
    const seed = this.game.randomFor('aim', shots.length).nextSeed();
    return Promise.resolve(Square.parse(chooseShot(this.#level, shots, seed)));
  }

  protected arrange(placement: Placement): Promise<void> {
    // A game can be saved halfway through this.
    while (placement.slugs.length > 0) placement.undo();
    const slugs = hideSlugs(this.#level, placement.shapes, this.game.randomFor('hide'));
    for (const slug of slugs) placement.lay(slug);
    placement.confirm();
    return Promise.resolve();
  }
}
