import { boardHash, dealHash } from './commitments.js';
import type { NetworkGame } from './network-game.js';
import type { Message } from './protocol.js';

/**
 * Everything this side has to say, in order. It follows from the saved game, so after a restart or
 * a lost connection it is simply sent again from the top.
 */
export function transcriptOf(game: NetworkGame): Message[] {
  const { seat, terms } = game.commitments;
  const { secret, nonce, salt: blinding } = terms;
  const { moves, variant, isOver, resigned } = game.match;
  const slugs = game.boardOf(seat)?.slugs.map(String);
  const number = moves.length + 1;

  const messages: Message[] = [{ type: 'deal', hash: dealHash(seat, secret) }];
  // The nonce waits until they are bound to their secret, or they could pick their shapes.
  if (terms.theirDealHash) messages.push({ type: 'nonce', nonce });
  if (slugs) messages.push({ type: 'board', hash: boardHash(seat, blinding, slugs) });
  if (slugs && terms.theirBoardHash && variant.shapes === 'open')
    messages.push({ type: 'shapes', secret });

  for (const [at, { seat: shooter, square, result }] of moves.entries()) {
    const shot = { number: at + 1, cell: square.name };
    messages.push(
      shooter === seat ? { type: 'shot', ...shot } : { type: 'answer', ...shot, result },
    );
  }
  if (terms.aimed && !isOver) messages.push({ type: 'shot', number, cell: terms.aimed });
  if (!isOver || game.hasUntoldResignation) return messages;

  if (resigned === seat) messages.push({ type: 'resign', number });
  messages.push({ type: 'reveal', secret, salt: blinding, slugs: slugs ?? [] });
  if (terms.theirReveal) messages.push({ type: 'done' });
  return messages;
}

/** No two messages of one transcript have the same. */
export function labelOf(message: Message): string {
  return 'number' in message ? `${message.type} ${message.number}` : message.type;
}

/** Whether a message still means anything once the match is over. */
export function belongsToEnding(type: Message['type']): boolean {
  return type === 'reveal' || type === 'done';
}

/** Whether a message from the other side's transcript is in the game already, or comes too late. */
export function isOldNews(message: Message, { match, commitments }: NetworkGame): boolean {
  if (match.isOver && !belongsToEnding(message.type)) return true;
  if ('number' in message) return message.number <= match.moves.length;
  const { terms } = commitments;
  const known: Partial<Record<Message['type'], unknown>> = {
    deal: terms.theirDealHash,
    nonce: terms.theirNonce,
    board: terms.theirBoardHash,
    shapes: terms.theirSecret,
    reveal: terms.theirReveal,
  };
  return known[message.type] !== undefined;
}
