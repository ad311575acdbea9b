import { setTimeout } from 'node:timers/promises';
import * as v from 'valibot';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import { Square } from '../../core/battleslugs/square.js';
import { PersonPlayer, playMatch, type Player } from '../play/players.js';
import type { GameView } from '../play/views.js';
import { revealSchema } from './commitments.js';
import type { Link } from './link.js';
import type { NetworkGame } from './network-game.js';
import type { Timing } from './protocol.js';

/** Swaps commitments, then nonces, and deals this side's slugs. Steps already taken are skipped. */
export async function agreeDeal(link: Link): Promise<Link> {
  const { game, commitments } = link;
  if (!commitments.terms.theirDealHash)
    commitments.accept('theirDealHash', (await link.expect('deal')).hash);
  if (!commitments.terms.theirNonce)
    commitments.accept('theirNonce', (await link.expect('nonce')).nonce);
  if (!game.placementOf(commitments.seat)) game.dealAsAgreed();
  return link;
}

/** A person at another terminal. It only listens: the link sends whatever the game comes to hold. */
class RemotePlayer implements Player {
  readonly #link: Link;
  readonly #view: GameView;

  constructor(link: Link, view: GameView) {
    this.#link = link;
    this.#view = view;
  }

  async place(): Promise<void> {
    if (this.#link.game.isPlacing) await this.#await(this.#hearBoard(), 'place their slugs');
  }

  async aim(): Promise<Square> {
    const { match } = this.#link.game;
    const unfired = (cell: string): Square | undefined =>
      match.variant.squares.find(
        (square) => square.name === cell && !match.shotsBy(match.turn).resultAt(square),
      );
    const shot = this.#link.expect(
      'shot',
      ({ number, cell }) => number === this.#nextNumber && unfired(cell) !== undefined,
    );
    return unfired((await this.#await(shot, 'fire')).cell)!;
  }

  async answer(square: Square): Promise<ShotResult> {
    this.#link.commitments.setAimed(square.name);
    const answer = this.#link.expect(
      'answer',
      ({ number, cell }) => number === this.#nextNumber && cell === square.name,
    );
    return (await this.#await(answer, `answer ${square.name}`)).result;
  }

  async reveal(timing: Timing): Promise<void> {
    if (!this.#link.game.hasUntoldResignation) {
      const patience = setTimeout(timing.reveal, undefined, { ref: false });
      await this.#await(Promise.race([this.#swapBoards(), patience]), 'swap boards with you');
    }
    this.#link.commitments.close();
  }

  get #nextNumber(): number {
    return this.#link.game.match.moves.length + 1;
  }

  async #hearBoard(): Promise<void> {
    const { game, commitments } = this.#link;
    if (!commitments.terms.theirBoardHash)
      commitments.accept('theirBoardHash', (await this.#link.expect('board')).hash);
    if (game.isPlacing) game.acceptShapes((await this.#link.expect('shapes')).secret);
  }

  async #swapBoards(): Promise<void> {
    const { commitments } = this.#link;
    if (!commitments.terms.theirReveal)
      commitments.accept('theirReveal', v.parse(revealSchema, await this.#link.expect('reveal')));
    // Stay until they have saved ours, in case they were stopped and are coming back for it.
    await this.#link.expect('done');
  }

  #await<T>(work: Promise<T>, deed: string): Promise<T> {
    return this.#view.waitFor(work, `Waiting for ${this.#link.peerName} to ${deed}.`);
  }
}

/** The person here. A shot that was sent before a restart stands: it may have been answered. */
class CommittedPlayer extends PersonPlayer {
  declare protected readonly game: NetworkGame;

  override aim(): Promise<Square> {
    const { commitments, match } = this.game;
    const { aimed } = commitments.terms;
    return aimed ? Promise.resolve(Square.parse(aimed, match.variant.size)) : super.aim();
  }
}

/** Plays the match, and then swaps boards. */
export async function playOverLink(link: Link, view: GameView, timing: Timing): Promise<void> {
  const { game, commitments } = link;
  const [here, there] = [
    new CommittedPlayer(game, commitments.seat, view),
    new RemotePlayer(link, view),
  ];
  await playMatch(game, view, commitments.seat === 0 ? [here, there] : [there, here]);
  await there.reveal(timing);
}
