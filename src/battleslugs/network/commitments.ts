/**
 * A hash commitment scheme. Each side sends the SHA-256 of its secret and of its board before play,
 * and reveals both afterwards, so it can neither change them nor has to show them early.
 */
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
export type Reveal = v.InferOutput<typeof revealSchema>;

/** One side's record of a network game, apart from its shots. It is saved in this form. */
export const termsSchema = v.strictObject({
  /** Where the host listens, or where the guest dials. */
  address: v.pipe(v.string(), v.regex(/^[!-~]{1,255}$/)),
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)),
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]+$/)),
  /** The guest makes this up, and only its holder can rejoin. */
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
  /** The wait for their reveal is over, whether or not it came. */
  closed: v.optional(v.boolean()),
  /** The newest version of the protocol that they speak. */
  theirVersion: v.optional(countSchema),
  /** With open shapes, their secret is revealed before the first shot. */
  theirSecret: v.optional(tokenSchema),
  /** They resigned before they heard that they had won. */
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

  /** It depends on both sides' secrets, so neither can pass this game off as an earlier one. */
  get gameId(): string | undefined {
    const { secret, theirDealHash } = this.#terms;
    const hashes = theirDealHash && [dealHash(this.seat, secret), theirDealHash].sort();
    return hashes && sha256('game', ...hashes).toString('hex');
  }

  /** Each game has its own key, so that no message of one can reach another. */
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

  /** Either can change between connections: by an update, or if the guest had no save yet. */
  recordGreeting(theirVersion: number, guestKey = this.#terms.guestKey): void {
    const hasChanged =
      theirVersion !== this.#terms.theirVersion || guestKey !== this.#terms.guestKey;
    if (hasChanged) this.#amend({ theirVersion, guestKey });
  }

  setAimed(aimed: string): void {
    this.#amend({ aimed });
  }

  /** This triggers no save. Recording the answer does, so that both changes are saved together. */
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
