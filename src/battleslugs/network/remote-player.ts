import { setTimeout } from 'node:timers/promises';
import type { ShotResult } from '../../core/battleslugs/shot.js';
import { Square } from '../../core/battleslugs/square.js';
import { agreedDeal } from '../play/pact.js';
import type { GameView, Player } from '../play/player.js';
import type { Link } from './link.js';
import { TIMING } from './protocol.js';

/** Swaps commitments, then nonces, and deals this side's slugs. Steps already taken are skipped. */
export async function agreeDeal(link: Link): Promise<void> {
  const { game, pact } = link;
  if (!pact.terms.theirDealHash) pact.accept('theirDealHash', (await link.expect('deal')).hash);
  if (!pact.terms.theirNonce) pact.accept('theirNonce', (await link.expect('nonce')).nonce);
  const { secret, theirNonce } = pact.terms;
  if (!game.placementOf(pact.seat)) game.deal(pact.seat, agreedDeal(secret, theirNonce!));
}

/** A person at another terminal. It only listens: the link sends whatever the game comes to hold. */
export class RemotePlayer implements Player {
  readonly #link: Link;
  readonly #view: GameView;

  constructor(link: Link, view: GameView) {
    this.#link = link;
    this.#view = view;
  }

  async place(): Promise<void> {
    const { pact } = this.#link;
    if (pact.terms.theirBoardHash) return;
    const { hash } = await this.#await(this.#link.expect('board'), 'place their slugs');
    pact.accept('theirBoardHash', hash);
  }

  async aim(): Promise<Square> {
    const { match } = this.#link.game;
    const shot = this.#link.expect(
      'shot',
      ({ number, cell }) =>
        number === this.#nextNumber && !match.shotsBy(match.turn).resultAt(Square.parse(cell)),
    );
    return Square.parse((await this.#await(shot, 'fire')).cell);
  }

  async answer(square: Square): Promise<ShotResult> {
    this.#link.pact.setAimed(square.name);
    const answer = this.#link.expect(
      'answer',
      ({ number, cell }) => number === this.#nextNumber && cell === square.name,
    );
    return (await this.#await(answer, `answer ${square.name}`)).result;
  }

  async reveal(): Promise<void> {
    const patience = setTimeout(TIMING.reveal, undefined, { ref: false });
    await this.#await(Promise.race([this.#swapBoards(), patience]), 'swap boards with you');
    this.#link.pact.close();
  }

  get #nextNumber(): number {
    return this.#link.game.match.moves.length + 1;
  }

  async #swapBoards(): Promise<void> {
    const { pact } = this.#link;
    if (!pact.terms.theirReveal) {
      const { secret, salt, slugs } = await this.#link.expect('reveal');
      pact.accept('theirReveal', { secret, salt, slugs });
    }
    // Stay until they have saved ours, in case they were stopped and are coming back for it.
    await this.#link.expect('done');
  }

  #await<T>(work: Promise<T>, deed: string): Promise<T> {
    return this.#view.waitFor(work, `Waiting for ${this.#link.peerName} to ${deed}.`);
  }
}
