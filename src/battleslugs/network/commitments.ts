import { createHash, randomBytes } from 'node:crypto';
import * as v from 'valibot';
import type { Seat } from '../../core/battleslugs/players.js';
import { DIRECTIONS, Shape, SLUG_LENGTH } from '../../core/battleslugs/shape.js';

export const tokenSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
export const hashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const cellSchema = v.pipe(v.string(), v.regex(/^[A-L](?:[1-9]|1[0-2])$/));

/** What a player shows at the end, so that the other can check their promises. */
export const revealSchema = v.object({
  secret: tokenSchema,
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
});
export type Terms = Readonly<v.InferOutput<typeof termsSchema>>;

type TheirWord = 'theirDealHash' | 'theirNonce' | 'theirBoardHash' | 'theirReveal';

export function randomToken(): string {
  return randomBytes(16).toString('hex');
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

  static freshTerms(venue: Venue): Terms {
    return { ...venue, secret: randomToken(), nonce: randomToken(), salt: randomToken() };
  }

  get terms(): Terms {
    return this.#terms;
  }

  isCounterpartOf(other: Commitments | undefined): boolean {
    return other?.terms.guestKey === this.#terms.guestKey && other.seat !== this.seat;
  }

  /** Records what the other side has said. Their first word on each point is the one that binds. */
  accept<Term extends TheirWord>(term: Term, word: Terms[Term]): void {
    this.#amend({ [term]: this.#terms[term] ?? word });
  }

  admitGuest(guestKey: string): void {
    this.#amend({ guestKey });
  }

  setAimed(aimed: string | undefined): void {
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
