import { opponentOf, type Pair } from '../../core/battleslugs/seats.js';
import { Conceded, type Game } from './game.js';
import type { Player } from './players.js';
import { seatsFromLeft, type GameView, type OrMenu } from './views.js';

/** Has two players place their slugs and then take turns, whatever kind of player each is. */
export class Referee {
  readonly #game: Game;
  readonly #view: GameView;
  readonly #players: Pair<Player>;

  constructor(game: Game, view: GameView, players: Pair<Player>) {
    this.#game = game;
    this.#view = view;
    this.#players = players;
  }

  /** Runs the game, new or resumed, to its end. */
  async play(): Promise<OrMenu<'over'>> {
    try {
      if ((await this.#placeSlugs()) === 'menu') return 'menu';
      while (!this.#game.isOver) if ((await this.#playTurn()) === 'menu') return 'menu';
    } catch (error) {
      if (!(error instanceof Conceded)) throw error;
    }
    return 'over';
  }

  async #placeSlugs(): Promise<OrMenu<'ready'>> {
    // The person here places first, so that the two sides of a network game place at the same time.
    for (const seat of seatsFromLeft(this.#game.roles)) {
      if (!this.#game.isOver && (await this.#players[seat].place()) === 'menu') return 'menu';
    }
    return 'ready';
  }

  /** One shot. Under some house rules, the match then gives the same player the turn again. */
  async #playTurn(): Promise<OrMenu<'fired'>> {
    const { turn } = this.#game.match;
    const square = await this.#players[turn].aim();
    if (square === 'menu') return square;
    const result = await this.#players[opponentOf(turn)].answer(square);
    if (result === 'menu') return result;
    const move = this.#game.record(square, result);
    if (move) this.#view.announce(move);
    return 'fired';
  }
}
