import { createHash, randomBytes } from 'node:crypto';
import type { Seat } from '../../core/battleslugs/seat.js';
import { DIRECTIONS, Shape, SLUG_COUNT, SLUG_LENGTH } from '../../core/battleslugs/shape.js';

/** What a player shows at the end, so that the other can check their promises. */
export interface Reveal {
  readonly secret: string;
  readonly salt: string;
  readonly slugs: string[];
}

/** How to find and recognise the other terminal. */
export interface Venue {
  /** Where the host listens, or where the guest dials. */
  readonly address: string;
  readonly port: number;
  readonly code: string;
  /** Made up by the guest. Only its holder can rejoin. */
  readonly guestKey: string;
}

export interface PactTerms extends Venue {
  readonly secret: string;
  readonly nonce: string;
  readonly salt: string;
  readonly theirDealHash?: string;
  readonly theirNonce?: string;
  readonly theirBoardHash?: string;
  readonly theirReveal?: Reveal;
  /** A shot that is sent but not yet answered. */
  readonly aimed?: string;
  /** The wait for their reveal is over, whether or not it came. */
  readonly closed?: boolean;
}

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
export function agreedDeal(secret: string, opponentNonce: string): Shape[] {
  const deal: Shape[] = [];
  for (let draw = 0; deal.length < SLUG_COUNT; draw++) {
    const bytes = sha256('shape', secret, opponentNonce, draw).subarray(0, SLUG_LENGTH - 1);
    const shape = Shape.from(Array.from(bytes, (byte) => DIRECTIONS[byte % DIRECTIONS.length]!));
    if (shape) deal.push(shape);
  }
  return deal;
}

/** This side's secrets in a network game, and the promises that the other side has made. */
export class Pact {
  /** The seat at this terminal. The host has the first. */
  readonly seat: Seat;
  readonly #onChange: () => void;
  #terms: PactTerms;

  constructor(seat: Seat, terms: PactTerms, onChange: () => void) {
    this.seat = seat;
    this.#terms = terms;
    this.#onChange = onChange;
  }

  static freshTerms(venue: Venue): PactTerms {
    return { ...venue, secret: randomToken(), nonce: randomToken(), salt: randomToken() };
  }

  get terms(): PactTerms {
    return this.#terms;
  }

  isCounterpartOf(other: Pact | undefined): boolean {
    return other?.terms.guestKey === this.#terms.guestKey && other.seat !== this.seat;
  }

  /** Records what the other side has said. Their first word on each point is the one that binds. */
  accept<Term extends TheirWord>(term: Term, word: PactTerms[Term]): void {
    this.#amend({ [term]: this.#terms[term] ?? word });
  }

  admitGuest(guestKey: string): void {
    this.#amend({ guestKey });
  }

  setAimed(aimed: string | undefined): void {
    this.#amend({ aimed });
  }

  close(): void {
    this.#amend({ closed: true });
  }

  #amend(changes: Partial<PactTerms>): void {
    this.#terms = { ...this.#terms, ...changes };
    this.#onChange();
  }
}
