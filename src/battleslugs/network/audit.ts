import { Board, firstFalseAnswer } from '../../core/battleslugs/board.js';
import { opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { RuleError } from '../../core/errors.js';
import { isImpossible } from '../computer/deduction.js';
import type { Game } from '../match/game.js';
import type { Verdict } from '../match/views.js';
import { agreedDeal, boardHash, dealHash, type Commitments, type Terms } from './commitments.js';

function boardOf(slugs: readonly string[], { match: { variant } }: Game): Board | undefined {
  try {
    return new Board(
      slugs.map((text) => Slug.parse(text, variant.size)),
      variant,
    );
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

/** Holds what the other side said during a match that is over against what they showed after it. */
export class Audit {
  /** Undefined unless they revealed a legal one. */
  readonly theirBoard: Board | undefined;
  readonly verdict: Verdict;
  readonly #game: Game;
  readonly #terms: Terms;
  readonly #them: Seat;
  readonly #name: string;

  constructor(game: Game, { seat, terms }: Commitments) {
    this.#game = game;
    this.#terms = terms;
    this.#them = opponentOf(seat);
    this.#name = game.match.names[this.#them];
    this.theirBoard = terms.theirReveal && boardOf(terms.theirReveal.slugs, game);
    this.verdict = this.#judge();
  }

  /** Who gets the win in the records. Their win must be verified, and their foul play loses. */
  creditFor(winner: Seat | undefined): Seat | undefined {
    const us = opponentOf(this.#them);
    if (winner === us || this.verdict.kind === 'cheated') return us;
    return this.verdict.kind === 'verified' ? winner : undefined;
  }

  #judge(): Verdict {
    const name = this.#name;
    const { theirReveal, theirBoardHash } = this.#terms;
    const fault = this.#brokenPromise() ?? this.#impossibleAnswer();
    if (fault) return { kind: 'cheated', text: `Foul play: ${fault}` };
    if (!theirReveal)
      return { kind: 'unverified', text: `Unverified: ${name} did not reveal a board.` };
    const finding = theirBoardHash ? ', board and answers were all' : ' was';
    return { kind: 'verified', text: `Verified: ${name}'s deal${finding} true.` };
  }

  #brokenPromise(): string | undefined {
    const [them, name, board] = [this.#them, this.#name, this.theirBoard];
    const { theirDealHash, theirBoardHash, theirSecret, theirReveal: reveal, nonce } = this.#terms;
    const secrets = [theirSecret, reveal?.secret];
    if (secrets.some((secret) => secret && dealHash(them, secret) !== theirDealHash))
      return `${name} changed their deal.`;
    // A resignation can end a match before they have a board.
    if (!reveal || !theirBoardHash) return undefined;
    if (boardHash(them, reveal.salt, reveal.slugs) !== theirBoardHash)
      return `${name} moved a slug after confirming their board.`;
    if (!board) return `${name} played on a board that breaks the rules.`;
    const deal = agreedDeal(reveal.secret, nonce, board.slugs.length);
    const swapped = board.slugs.findIndex((slug, at) => !slug.shape.isRotationOf(deal[at]!));
    if (swapped >= 0) return `${name}'s slug ${swapped + 1} is not the shape that was dealt.`;
    return firstFalseAnswer(this.#game.match, them, board);
  }

  #impossibleAnswer(): string | undefined {
    const { impossibleAnswer: move, match } = this.#game;
    if (move)
      return `${this.#name} answered "${move.result}" at ${move.square.name}, which no board could.`;
    const isRefuted =
      !this.#terms.theirReveal && isImpossible(match.shotsBy(opponentOf(this.#them)));
    return isRefuted ? `no board could give all of ${this.#name}'s answers.` : undefined;
  }
}
