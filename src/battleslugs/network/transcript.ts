import { boardHash, dealHash } from './commitments.js';
import type { NetworkGame } from './network-game.js';
import type { Message } from './protocol.js';

/**
 * Every message that this side should have sent so far, in order. The list depends only on the saved
 * game, so after a restart or a lost connection it is simply sent again from the start.
 */
export function transcriptOf(game: NetworkGame): Message[] {
  const { seat, terms } = game.commitments;
  const { secret, nonce, salt } = terms;
  const { moves, variant, isOver, resigned } = game.match;
  const slugs = game.boardOf(seat)?.slugs.map(String);
  const number = moves.length + 1;

  const messages: Message[] = [{ type: 'deal', hash: dealHash(seat, secret) }];
  // Our nonce is sent only after the other side's hash, or it could choose its own shapes.
  if (terms.theirDealHash) messages.push({ type: 'nonce', nonce });
  if (slugs) messages.push({ type: 'board', hash: boardHash(seat, salt, slugs) });
  if (slugs && terms.theirBoardHash && variant.shapes === 'open')
    messages.push({ type: 'shapes', secret });

  for (const [at, { seat: shooter, square, result }] of moves.entries()) {
    const shot = { number: at + 1, cell: square.name };
    messages.push(
      shooter === seat ? { type: 'shot', ...shot } : { type: 'answer', ...shot, result },
    );
  }
  if (terms.aimed && !isOver) messages.push({ type: 'shot', number, cell: terms.aimed });
  if (!isOver) return messages;

  if (resigned === seat) messages.push({ type: 'resign', number });
  messages.push({ type: 'reveal', secret, salt, slugs: slugs ?? [] });
  if (terms.theirReveal) messages.push({ type: 'done' });
  return messages;
}

/** A key that is different for each message of one transcript. */
export function keyOf(message: Message): string {
  return 'number' in message ? `${message.type} ${message.number}` : message.type;
}

export function mattersAfterMatch(type: Message['type']): boolean {
  return type === 'reveal' || type === 'done';
}

/** Whether a message from the other side is already recorded in the game, or comes too late. */
export function isStale(message: Message, { match, commitments }: NetworkGame): boolean {
  if (match.isOver && !mattersAfterMatch(message.type)) return true;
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
