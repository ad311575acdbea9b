import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import { Square } from '../../core/battleslugs/square.js';
import { PersonPlayer, type Player } from '../match/players.js';
import { Referee } from '../match/referee.js';
import type { GameView, OrMenu } from '../match/views.js';
import type { Timing } from '../play/timing.js';
import { revealSchema } from './commitments.js';
import type { Link } from './link.js';
import type { NetworkGame } from './network-game.js';

/** Exchanges hashes and then nonces, and deals this side's shapes. Finished steps are skipped. */
export async function agreeDeal(link: Link): Promise<Link> {
  const { game, commitments } = link;
  if (!commitments.terms.theirDealHash)
    commitments.accept('theirDealHash', (await link.expect('deal')).hash);
  if (!commitments.terms.theirNonce)
    commitments.accept('theirNonce', (await link.expect('nonce')).nonce);
  if (!game.placementOf(commitments.seat)) game.dealAsAgreed();
  return link;
}

/** A person at another terminal. This class only receives: our own moves are sent by `Link`. */
class RemotePlayer implements Player {
  readonly #link: Link;
  readonly #view: GameView;

  constructor(link: Link, view: GameView) {
    this.#link = link;
    this.#view = view;
  }

  async place(): Promise<OrMenu<'ready'>> {
    if (!this.#link.game.isPlacing) return 'ready';
    return (await this.#waitFor(this.#receiveBoardHash(), 'place their slugs')) ?? 'ready';
  }

  async aim(): Promise<OrMenu<Square>> {
    const { match } = this.#link.game;
    const unfired = (cell: string): Square | undefined =>
      match.variant.squares.find(
        (square) => square.name === cell && !match.shotsBy(match.turn).resultAt(square),
      );
    const shot = this.#link.expect(
      'shot',
      ({ number, cell }) => number === this.#nextNumber && unfired(cell) !== undefined,
    );
    return this.#waitFor(
      shot.then(({ cell }) => unfired(cell)!),
      'fire',
    );
  }

  async answer(square: Square): Promise<OrMenu<ShotResult>> {
    this.#link.commitments.setAimed(square.name);
    const answer = this.#link.expect(
      'answer',
      ({ number, cell }) => number === this.#nextNumber && cell === square.name,
    );
    return this.#waitFor(
      answer.then(({ result }) => result),
      `answer ${square.name}`,
    );
  }

  async reveal(timing: Timing): Promise<OrMenu<'over'>> {
    const timeout = setTimeout(timing.reveal, undefined, { ref: false });
    const swap = Promise.race([this.#swapBoards(), timeout]);
    if ((await this.#waitFor(swap, 'swap boards with you')) === 'menu') return 'menu';
    this.#link.commitments.close();
    return 'over';
  }

  get #nextNumber(): number {
    return this.#link.game.match.moves.length + 1;
  }

  async #receiveBoardHash(): Promise<undefined> {
    const { game, commitments } = this.#link;
    if (!commitments.terms.theirBoardHash)
      commitments.accept('theirBoardHash', (await this.#link.expect('board')).hash);
    if (game.isPlacing) game.acceptShapes((await this.#link.expect('shapes')).secret);
  }

  async #swapBoards(): Promise<void> {
    const { commitments } = this.#link;
    if (!commitments.terms.theirReveal)
      commitments.accept('theirReveal', v.parse(revealSchema, await this.#link.expect('reveal')));
    // Wait until the other side has saved our board, in case it was stopped and is reconnecting.
    await this.#link.expect('done');
  }

  #waitFor<T>(work: Promise<T>, action: string): Promise<OrMenu<T>> {
    return this.#view.waitFor(work, `Waiting for ${this.#link.peerName} to ${action}.`);
  }
}

/** The local player. After a restart, an unanswered shot is repeated and cannot be changed. */
class LocalNetworkPlayer extends PersonPlayer {
  declare protected readonly game: NetworkGame;

  override aim(): Promise<OrMenu<Square>> {
    const { commitments, match } = this.game;
    const { aimed } = commitments.terms;
    return aimed ? Promise.resolve(Square.parse(aimed, match.variant.size)) : super.aim();
  }
}

/** Plays the match, and then swaps boards. */
export async function playOverLink(
  link: Link,
  view: GameView,
  timing: Timing,
): Promise<OrMenu<'over'>> {
  const { game, commitments } = link;
  const [here, there] = [
    new LocalNetworkPlayer(game, commitments.seat, view),
    new RemotePlayer(link, view),
  ];
  const referee = new Referee(game, view, commitments.seat === 0 ? [here, there] : [there, here]);
  const end = await referee.play();
  return end === 'menu' ? end : there.reveal(timing);
}
