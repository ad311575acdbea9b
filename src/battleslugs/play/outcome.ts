import { firstFalseAnswer } from '../../core/battleslugs/audit.js';
import { Board } from '../../core/battleslugs/board.js';
import { forBothSeats, opponentOf, type Pair, type Seat } from '../../core/battleslugs/seat.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { RuleError } from '../../core/errors.js';
import type { Game } from './game.js';
import { agreedDeal, boardHash, dealHash, type Pact, type Reveal } from './pact.js';

/** What the audit of a network game found. */
export interface Verdict {
  readonly kind: 'verified' | 'unverified' | 'cheated';
  readonly text: string;
}

function revealedBoard(reveal: Reveal | undefined): Board | undefined {
  try {
    return reveal && new Board(reveal.slugs.map((text) => Slug.parse(text)));
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

function brokenPromise(game: Game, pact: Pact, reveal: Reveal): string | undefined {
  const seat = opponentOf(pact.seat);
  const name = game.match.names[seat];
  const { theirDealHash, theirBoardHash, nonce } = pact.terms;
  if (dealHash(seat, reveal.secret) !== theirDealHash) return `${name} changed their deal.`;
  if (boardHash(seat, reveal.salt, reveal.slugs) !== theirBoardHash) {
    return `${name} moved a slug after confirming their board.`;
  }
  const board = revealedBoard(reveal);
  if (!board) return `${name} played on a board that breaks the rules.`;
  const deal = agreedDeal(reveal.secret, nonce);
  const swapped = board.slugs.findIndex((slug, at) => !slug.shape.isRotationOf(deal[at]!));
  if (swapped >= 0) return `${name}'s slug ${swapped + 1} is not the shape that was dealt.`;
  return firstFalseAnswer(game.match, seat, board);
}

function judge(game: Game, pact: Pact): Verdict {
  const name = game.match.names[opponentOf(pact.seat)];
  const reveal = pact.terms.theirReveal;
  const impossible = game.impossibleAnswer;
  const fault =
    (reveal && brokenPromise(game, pact, reveal)) ??
    (impossible &&
      `${name} answered "${impossible.result}" at ${impossible.square.name}, which no board could.`);
  if (fault) return { kind: 'cheated', text: `Foul play: ${fault}` };
  if (!reveal) return { kind: 'unverified', text: `Unverified: ${name} did not reveal a board.` };
  return { kind: 'verified', text: `Verified: ${name}'s deal, board and answers were all true.` };
}

/** How a match that is over ended, with the boards open. */
export class Outcome {
  readonly game: Game;
  readonly winner: Seat;
  /** Empty for a board that was never revealed. */
  readonly slugs: Pair<readonly Slug[]>;
  /** Only a network game has one. */
  readonly verdict: Verdict | undefined;

  constructor(game: Game) {
    const { pact } = game;
    this.game = game;
    this.winner = game.match.winner!;
    this.slugs = forBothSeats(
      (seat) => (game.boardOf(seat) ?? revealedBoard(pact!.terms.theirReveal))?.slugs ?? [],
    );
    this.verdict = pact && judge(game, pact);
  }
}
