import { boardHash, dealHash, type Commitments } from './commitments.js';
import type { NetworkGame } from './network-game.js';
import type { Message } from './protocol.js';

/**
 * Everything this side has to say, in order. It follows from the saved game and only ever grows,
 * so after a restart or a lost connection it is simply sent again from the top.
 */
export function transcriptOf(game: NetworkGame, { seat, terms }: Commitments): Message[] {
  const { secret, nonce, salt } = terms;
  const messages: Message[] = [{ type: 'deal', hash: dealHash(seat, secret) }];
  // The nonce waits until they are bound to their secret, or they could pick their shapes.
  if (terms.theirDealHash) messages.push({ type: 'nonce', nonce });

  const slugs = game.boardOf(seat)?.slugs.map(String);
  if (!slugs) return messages;
  messages.push({ type: 'board', hash: boardHash(seat, salt, slugs) });

  const { moves } = game.match;
  for (const [at, { seat: shooter, square, result }] of moves.entries()) {
    const shot = { number: at + 1, cell: square.name };
    messages.push(
      shooter === seat ? { type: 'shot', ...shot } : { type: 'answer', ...shot, result },
    );
  }
  if (terms.aimed) messages.push({ type: 'shot', number: moves.length + 1, cell: terms.aimed });
  if (game.match.isOver) messages.push({ type: 'reveal', secret, salt, slugs });
  if (terms.theirReveal) messages.push({ type: 'done' });
  return messages;
}

/** Whether a message from the other side's transcript is in the game already. */
export function isOldNews(message: Message, game: NetworkGame, { terms }: Commitments): boolean {
  if ('number' in message) {
    return game.match.isOver || message.number <= game.match.moves.length;
  }
  const known: Partial<Record<Message['type'], unknown>> = {
    deal: terms.theirDealHash,
    nonce: terms.theirNonce,
    board: terms.theirBoardHash,
    reveal: terms.theirReveal,
  };
  return known[message.type] !== undefined;
}
