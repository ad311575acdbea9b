import { Board, firstFalseAnswer } from '../../core/battleslugs/board.js';
import type { Move } from '../../core/battleslugs/match.js';
import { forBothSeats, opponentOf } from '../../core/battleslugs/players.js';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import { RuleError } from '../../core/errors.js';
import { Game, type GameSetup } from '../play/game.js';
import { withoutTips, type Outcome, type SeatView, type Verdict } from '../play/views.js';
import {
  agreedDeal,
  boardHash,
  Commitments,
  dealHash,
  type Reveal,
  type Terms,
} from './commitments.js';

function revealedBoard(reveal: Reveal | undefined, variant: Variant): Board | undefined {
  try {
    return (
      reveal &&
      new Board(
        reveal.slugs.map((text) => Slug.parse(text, variant.size)),
        variant,
      )
    );
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

function brokenPromise(game: Game, commitments: Commitments, reveal: Reveal): string | undefined {
  const seat = opponentOf(commitments.seat);
  const name = game.match.names[seat];
  const { theirDealHash, theirBoardHash, nonce } = commitments.terms;
  if (dealHash(seat, reveal.secret) !== theirDealHash) return `${name} changed their deal.`;
  if (boardHash(seat, reveal.salt, reveal.slugs) !== theirBoardHash) {
    return `${name} moved a slug after confirming their board.`;
  }
  const board = revealedBoard(reveal, game.match.variant);
  if (!board) return `${name} played on a board that breaks the rules.`;
  const deal = agreedDeal(reveal.secret, nonce, board.slugs.length);
  const swapped = board.slugs.findIndex((slug, at) => !slug.shape.isRotationOf(deal[at]!));
  if (swapped >= 0) return `${name}'s slug ${swapped + 1} is not the shape that was dealt.`;
  return firstFalseAnswer(game.match, seat, board);
}

function judge(game: Game, commitments: Commitments): Verdict {
  const name = game.match.names[opponentOf(commitments.seat)];
  const reveal = commitments.terms.theirReveal;
  const impossible = game.impossibleAnswer;
  const fault =
    (reveal && brokenPromise(game, commitments, reveal)) ??
    (impossible &&
      `${name} answered "${impossible.result}" at ${impossible.square.name}, which no board could.`);
  if (fault) return { kind: 'cheated', text: `Foul play: ${fault}` };
  if (!reveal) return { kind: 'unverified', text: `Unverified: ${name} did not reveal a board.` };
  return { kind: 'verified', text: `Verified: ${name}'s deal, board and answers were all true.` };
}

/** A game whose other board is at another terminal, and is taken on trust until the end. */
export class NetworkGame extends Game {
  /** The other player can follow only one branch. */
  override readonly canBranch = false;
  readonly commitments: Commitments;

  constructor(setup: GameSetup, terms: Terms) {
    super(setup);
    this.commitments = new Commitments(setup.roles[0] === 'remote' ? 1 : 0, terms, () =>
      this.changed(),
    );
  }

  override get isPlacing(): boolean {
    return !this.boardOf(this.commitments.seat) || !this.commitments.terms.theirBoardHash;
  }

  /** The wait for their reveal is over too. */
  override get isFinished(): boolean {
    return this.match.isOver && this.commitments.terms.closed === true;
  }

  override view(): SeatView {
    return withoutTips(super.view(), 'network games');
  }

  override record(square: Square, result: ShotResult): Move | undefined {
    this.commitments.forgetAimed();
    return super.record(square, result);
  }

  override outcome(): Outcome {
    const { commitments, match } = this;
    const theirs = revealedBoard(commitments.terms.theirReveal, match.variant);
    const slugs = forBothSeats((seat) => (this.boardOf(seat) ?? theirs)?.slugs ?? []);
    return { ...super.outcome(), slugs, allowsRematch: false, verdict: judge(this, commitments) };
  }
}

export function commitmentsOf(game: Game): Commitments | undefined {
  return game instanceof NetworkGame ? game.commitments : undefined;
}
