// A hash commitment scheme. Each side sends the SHA-256 of its secret and of its board before play,
// and reveals both afterwards. So it cannot change them, and does not have to show them early.
import { createHash, randomBytes } from 'node:crypto';
import * as v from 'valibot';
import type { Seat } from '../../core/battleslugs/seats.js';
import { DIRECTIONS, Shape, SLUG_LENGTH } from '../../core/battleslugs/shape.js';

const TOKEN_BYTES = 16;

export const tokenSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const hashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const cellSchema = v.pipe(v.string(), v.regex(/^[A-Z][1-9]\d?$/));
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

/** What a player shows at the end, so that the other can check their commitments. */
export const revealSchema = v.object({
  secret: tokenSchema,
  salt: tokenSchema,
  slugs: v.array(v.pipe(v.string(), v.maxLength(20))),
});

/** One side's record of a network game, apart from its shots. It is saved in this form. */
export const termsSchema = v.strictObject({
  /** Where the host listens, or where the guest dials. */
  address: v.pipe(v.string(), v.regex(/^[!-~]{1,255}$/)),
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)),
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]+$/)),
  /** A random token that the guest chooses. Only its holder can rejoin the game. */
  guestKey: tokenSchema,
  secret: tokenSchema,
  nonce: tokenSchema,
  salt: tokenSchema,
  theirDealHash: v.optional(hashSchema),
  theirNonce: v.optional(tokenSchema),
  theirBoardHash: v.optional(hashSchema),
  theirReveal: v.optional(revealSchema),
  /** A shot that is sent but not yet answered. */
  aimed: v.optional(cellSchema),
  /** True once we have stopped waiting for the other side to reveal its board. */
  closed: v.optional(v.boolean()),
  /** Unused, but released saves hold it: the newest protocol that the other side spoke. */
  theirVersion: v.optional(countSchema),
  /** With open shapes, the other side reveals its secret before the first shot. */
  theirSecret: v.optional(tokenSchema),
  /** The other side resigned before it learnt that it had already won. */
  theyResignedLate: v.optional(v.literal(true)),
});
export type Terms = Readonly<v.InferOutput<typeof termsSchema>>;

/** Where the host is, and what gets the guest in. */
export type JoinDetails = Pick<Terms, 'address' | 'port' | 'code' | 'guestKey'>;

export function randomToken(): string {
  return randomBytes(TOKEN_BYTES).toString('hex');
}

export function freshTerms({ address, port, code, guestKey }: JoinDetails): Terms {
  const [secret, nonce, salt] = [randomToken(), randomToken(), randomToken()];
  return { address, port, code, guestKey, secret, nonce, salt };
}

function sha256(...parts: readonly (string | number)[]): Buffer {
  return createHash('sha256').update(parts.join('/')).digest();
}

export function dealHash(seat: Seat, secret: string): string {
  return sha256('deal', seat, secret).toString('hex');
}

export function boardHash(seat: Seat, salt: string, slugs: readonly string[]): string {
  return sha256('board', seat, salt, ...slugs).toString('hex');
}

/**
 * Deals one player's shapes. The player cannot choose them, because they depend on the opponent's
 * nonce. The opponent cannot work them out, because they depend on the player's secret.
 */
export function agreedDeal(secret: string, opponentNonce: string, count: number): Shape[] {
  const deal: Shape[] = [];
  for (let draw = 0; deal.length < count; draw++) {
    const bytes = sha256('shape', secret, opponentNonce, draw).subarray(0, SLUG_LENGTH - 1);
    const shape = Shape.from(Array.from(bytes, (byte) => DIRECTIONS[byte % DIRECTIONS.length]!));
    if (shape) deal.push(shape);
  }
  return deal;
}

/** This side's secrets in a network game, and the commitments that the other side has made. */
export class Commitments {
  /** The seat at this terminal. The host has the first. */
  readonly seat: Seat;
  readonly #onChange: () => void;
  #terms: Terms;

  constructor(seat: Seat, terms: Terms, onChange: () => void) {
    this.seat = seat;
    this.#terms = terms;
    this.#onChange = onChange;
  }

  get terms(): Terms {
    return this.#terms;
  }

  /** The id depends on both sides' secrets, so neither can pass this game off as an earlier one. */
  get gameId(): string | undefined {
    const { secret, theirDealHash } = this.#terms;
    const hashes = theirDealHash && [dealHash(this.seat, secret), theirDealHash].sort();
    return hashes && sha256('game', ...hashes).toString('hex');
  }

  /** A rematch gets a new guest key, so that no message of the old game can reach it. */
  get rematchTerms(): Terms {
    const guestKey = sha256('rematch', this.#terms.guestKey).toString('hex', 0, TOKEN_BYTES);
    return freshTerms({ ...this.#terms, guestKey });
  }

  isCounterpartOf(other: Commitments | undefined): boolean {
    return other?.terms.guestKey === this.#terms.guestKey && other.seat !== this.seat;
  }

  /** Records something that the other side has sent. A later value never replaces the first. */
  accept<Term extends keyof Terms>(term: Term, value: Terms[Term]): void {
    this.#amend({ [term]: this.#terms[term] ?? value });
  }

  /** A guest who was cut off before they had a save comes back with a new key. */
  recordGuestKey(guestKey: string): void {
    if (guestKey !== this.#terms.guestKey) this.#amend({ guestKey });
  }

  setAimed(aimed: string): void {
    this.#amend({ aimed });
  }

  /** Clears the unanswered shot without saving, so that this and its answer are saved together. */
  forgetAimed(): void {
    this.#terms = { ...this.#terms, aimed: undefined };
  }

  close(): void {
    this.#amend({ closed: true });
  }

  #amend(changes: Partial<Terms>): void {
    this.#terms = { ...this.#terms, ...changes };
    this.#onChange();
  }
}
