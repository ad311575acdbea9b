import { createHash, randomBytes } from 'node:crypto';
import * as v from 'valibot';
import type { Seat } from '../../core/battleslugs/seats.js';
import { DIRECTIONS, Shape, SLUG_LENGTH } from '../../core/battleslugs/shape.js';

const TOKEN_BYTES = 16;

export const tokenSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const hashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const cellSchema = v.pipe(v.string(), v.regex(/^[A-Z][1-9]\d?$/));
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

/** What a player shows at the end, so that the other can check their promises. */
export const revealSchema = v.object({
  secret: tokenSchema,
  /** The blinding value of the board's hash. Version 1 fixed this field's name. */
  salt: tokenSchema,
  slugs: v.array(v.pipe(v.string(), v.maxLength(20))),
});
export type Reveal = v.InferOutput<typeof revealSchema>;

/** How to find and recognise the other terminal. */
export interface Venue {
  /** Where the host listens, or where the guest dials. */
  readonly address: string;
  readonly port: number;
  readonly code: string;
  /** Made up by the guest. Only its holder can rejoin. */
  readonly guestKey: string;
}

/** As they are saved. */
export const termsSchema = v.strictObject({
  address: v.pipe(v.string(), v.regex(/^[!-~]{1,255}$/)),
  port: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65_535)),
  code: v.pipe(v.string(), v.regex(/^[0-9A-Z]+$/)),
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
  /** With open shapes it is shown before the first shot. */
  theirSecret: v.optional(tokenSchema),
  /** Their resignation crossed with the end of the match. */
  theyResignedLate: v.optional(v.literal(true)),
});
export type Terms = Readonly<v.InferOutput<typeof termsSchema>>;

type TheirWord =
  | 'theirDealHash'
  | 'theirNonce'
  | 'theirBoardHash'
  | 'theirSecret'
  | 'theirReveal'
  | 'theyResignedLate';

export function randomToken(): string {
  return randomBytes(TOKEN_BYTES).toString('hex');
}

function sha256(...parts: readonly (string | number)[]): Buffer {
  return createHash('sha256').update(parts.join('/')).digest();
}

export function dealHash(seat: Seat, secret: string): string {
  return sha256('deal', seat, secret).toString('hex');
}

export function boardHash(seat: Seat, blinding: string, slugs: readonly string[]): string {
  return sha256('board', seat, blinding, ...slugs).toString('hex');
}

/** A deal that its owner cannot choose, for the nonce, and the opponent cannot learn, for the secret. */
export function agreedDeal(secret: string, opponentNonce: string, count: number): Shape[] {
  const deal: Shape[] = [];
  for (let draw = 0; deal.length < count; draw++) {
    const bytes = sha256('shape', secret, opponentNonce, draw).subarray(0, SLUG_LENGTH - 1);
    const shape = Shape.from(Array.from(bytes, (byte) => DIRECTIONS[byte % DIRECTIONS.length]!));
    if (shape) deal.push(shape);
  }
  return deal;
}

/** This side's secrets in a network game, and the promises that the other side has made. */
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

  static freshTerms({ address, port, code, guestKey }: Venue): Terms {
    const [secret, nonce, blinding] = [randomToken(), randomToken(), randomToken()];
    return { address, port, code, guestKey, secret, nonce, salt: blinding };
  }

  get terms(): Terms {
    return this.#terms;
  }

  /** Made from both sides' secrets, so that neither can pass this game off as an earlier one. */
  get gameId(): string | undefined {
    const { secret, theirDealHash } = this.#terms;
    const hashes = theirDealHash && [dealHash(this.seat, secret), theirDealHash].sort();
    return hashes && sha256('game', ...hashes).toString('hex');
  }

  /** Each game has its own key, so that no message of one can reach another. */
  get rematchTerms(): Terms {
    const guestKey = sha256('rematch', this.#terms.guestKey).toString('hex', 0, TOKEN_BYTES);
    return Commitments.freshTerms({ ...this.#terms, guestKey });
  }

  isCounterpartOf(other: Commitments | undefined): boolean {
    return other?.terms.guestKey === this.#terms.guestKey && other.seat !== this.seat;
  }

  /** Records what the other side has said. Their first word on each point is the one that binds. */
  accept<Term extends TheirWord>(term: Term, word: Terms[Term]): void {
    this.#amend({ [term]: this.#terms[term] ?? word });
  }

  /** At each connection: they may have been updated, or have lost their key before the deal. */
  meet(theirVersion: number, guestKey = this.#terms.guestKey): void {
    const isNews = theirVersion !== this.#terms.theirVersion || guestKey !== this.#terms.guestKey;
    if (isNews) this.#amend({ theirVersion, guestKey });
  }

  setAimed(aimed: string): void {
    this.#amend({ aimed });
  }

  /** Tells no listener: the answer that is being recorded does, so that both are saved at once. */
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
