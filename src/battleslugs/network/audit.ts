// Audits the other player of a finished network game. It checks the board that they revealed
// against their earlier hashes and the answers that they gave, and returns a verdict.
import { Board, firstFalseAnswer } from '../../core/battleslugs/board.js';
import type { Seat } from '../../core/battleslugs/seats.js';
import { Slug } from '../../core/battleslugs/slug.js';
import { RuleError } from '../../core/errors.js';
import { isImpossible } from '../computer/deduction.js';
import type { Game } from '../match/game.js';
import type { Verdict } from '../match/views.js';
import { agreedDeal, boardHash, dealHash, type Commitments } from './commitments.js';

interface AuditedGame extends Game {
  readonly commitments: Commitments;
  readonly remoteSeat: Seat;
}

/** The other player's board, if they revealed one and it is legal. */
export function revealedBoard({ commitments, match: { variant } }: AuditedGame): Board | undefined {
  try {
    const slugs = commitments.terms.theirReveal?.slugs.map((text) =>
      Slug.parse(text, variant.size),
    );
    return slugs && new Board(slugs, variant);
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

function findBrokenCommitment(game: AuditedGame, name: string): string | undefined {
  const { remoteSeat, commitments, match } = game;
  const { theirDealHash, theirBoardHash, theirSecret, theirReveal, nonce } = commitments.terms;
  const secrets = [theirSecret, theirReveal?.secret];
  if (secrets.some((secret) => secret && dealHash(remoteSeat, secret) !== theirDealHash))
    return `${name} changed their deal.`;
  // A resignation can end a match before they have a board.
  if (!theirReveal || !theirBoardHash) return undefined;
  if (boardHash(remoteSeat, theirReveal.salt, theirReveal.slugs) !== theirBoardHash)
    return `${name} moved a slug after confirming their board.`;
  const board = revealedBoard(game);
  if (!board) return `${name} played on a board that breaks the rules.`;
  const deal = agreedDeal(theirReveal.secret, nonce, board.slugs.length);
  const swapped = board.slugs.findIndex((slug, at) => !slug.shape.isRotationOf(deal[at]!));
  if (swapped >= 0) return `${name}'s slug ${swapped + 1} is not the shape that was dealt.`;
  return firstFalseAnswer(match, remoteSeat, board);
}

/** Finds answers that fit no board at all, which shows cheating even if no board is revealed. */
function findImpossibleAnswer(game: AuditedGame, name: string): string | undefined {
  const { impossibleAnswer: move, match, commitments } = game;
  if (move)
    return `${name} answered "${move.result}" at ${move.square.name}, which no board could.`;
  const isRefuted = !commitments.terms.theirReveal && isImpossible(match.shotsBy(commitments.seat));
  return isRefuted ? `no board could give all of ${name}'s answers.` : undefined;
}

export function audit(game: AuditedGame): Verdict {
  const name = game.match.names[game.remoteSeat];
  const { theirReveal, theirBoardHash } = game.commitments.terms;
  const fault = findBrokenCommitment(game, name) ?? findImpossibleAnswer(game, name);
  if (fault) return { kind: 'cheated', text: `Foul play: ${fault}` };
  if (theirReveal) {
    const finding = theirBoardHash ? ', board and answers were all' : ' was';
    return { kind: 'verified', text: `Verified: ${name}'s deal${finding} true.` };
  }
  return { kind: 'unverified', text: `Unverified: ${name} did not reveal a board.` };
}
