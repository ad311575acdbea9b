import type { Move } from '../../core/battleslugs/match.js';
import { forBothSeats, opponentOf, SEATS, type Seat } from '../../core/battleslugs/seats.js';
import type { ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { systemSeed } from '../../core/random.js';
import { Conceded, Game, type GameSetup } from '../match/game.js';
import type { Outcome } from '../match/views.js';
import { audit, revealedBoard } from './audit.js';
import { agreedDeal, Commitments, dealHash, type Terms } from './commitments.js';

/** A game against another terminal, whose answers are trusted until its board is revealed. */
export class NetworkGame extends Game {
  protected override readonly tipsOffIn = 'network games';
  readonly commitments: Commitments;
  readonly remoteSeat: Seat;
  /** Whose game this is, if their seat goes by another name. */
  readonly owner: string | undefined;

  constructor(setup: GameSetup, terms: Terms, owner?: string) {
    super(setup);
    this.owner = owner;
    this.remoteSeat = setup.roles[0] === 'remote' ? 0 : 1;
    this.commitments = new Commitments(opponentOf(this.remoteSeat), terms, () => this.changed());
    if (terms.theirSecret) this.acceptShapes(terms.theirSecret);
  }

  /** With open shapes, placing lasts until the other side has also shown its shapes. */
  override get isPlacing(): boolean {
    const { seat, terms } = this.commitments;
    const isOpen = this.match.variant.shapes === 'open';
    return !this.boardOf(seat) || !(isOpen ? terms.theirSecret : terms.theirBoardHash);
  }

  /** The game is finished only once the wait for the other side's board is over too. */
  override get isFinished(): boolean {
    return this.match.isOver && this.commitments.terms.closed === true;
  }

  /** A network game is never copied to a second save, as the other player could follow only one. */
  override get canBranch(): boolean {
    return false;
  }

  /** Even a finished game can be opened again, to send a board that the other side missed. */
  override get canResume(): boolean {
    return true;
  }

  override get reasonToResume(): string | undefined {
    const couldStillCome = !this.commitments.terms.theirReveal;
    return couldStillCome ? 'If they were only cut off, both of you can resume' : undefined;
  }

  override get sharedId(): string | undefined {
    return this.commitments.gameId;
  }

  override localPlayerAt(seat: Seat): string | undefined {
    return super.localPlayerAt(seat) && (this.owner ?? this.match.names[seat]);
  }

  /**
   * Deals this side's shapes. With open shapes the other side learns our secret, and so could work
   * out each shape's first rotation. Each is therefore rotated by a seed that is never sent.
   */
  dealAsAgreed(): void {
    const { seat, terms } = this.commitments;
    const { slugCount, shapes } = this.match.variant;
    const deal = agreedDeal(terms.secret, terms.theirNonce!, slugCount);
    const random = this.randomFor('turn');
    this.deal(seat, shapes === 'open' ? deal.map((shape) => random.pick(shape.rotations())) : deal);
  }

  /** Derives the other side's shapes from its secret. It forfeits if the secret fails its hash. */
  acceptShapes(secret: string): void {
    const { theirDealHash, nonce } = this.commitments.terms;
    const isTrue = dealHash(this.remoteSeat, secret) === theirDealHash;
    if (isTrue)
      this.showShapes(this.remoteSeat, agreedDeal(secret, nonce, this.match.variant.slugCount));
    this.commitments.accept('theirSecret', secret);
    if (!isTrue) this.forfeit(this.remoteSeat);
  }

  acceptResignation(): void {
    const { isOver, winner } = this.match;
    if (!isOver) this.resign(this.remoteSeat);
    else if (winner === this.remoteSeat) this.commitments.accept('theyResignedLate', true);
  }

  /** A resignation can arrive at any moment, even between a shot and its answer. */
  override record(square: Square, result: ShotResult): Move | undefined {
    if (this.match.isOver) throw new Conceded('The game is over.');
    this.commitments.forgetAimed();
    return super.record(square, result);
  }

  override outcome(): Outcome {
    const outcome = super.outcome();
    const verdict = audit(this);
    const { winner, resigned } = this.commitments.terms.theyResignedLate
      ? this.#afterLateResignation()
      : outcome;
    // A cheat loses, and the other player's win counts only once their board is verified.
    const isOurs = winner === this.commitments.seat || verdict.kind === 'cheated';
    const verifiedWinner = verdict.kind === 'verified' ? winner : undefined;
    return {
      ...outcome,
      slugs: forBothSeats((seat) =>
        seat === this.remoteSeat ? (revealedBoard(this)?.slugs ?? []) : outcome.slugs[seat],
      ),
      winner,
      resigned,
      credited: isOurs ? this.commitments.seat : verifiedWinner,
      verdict,
      allowsRematch: verdict.kind === 'verified',
    };
  }

  /** The other player resigned before learning of their win. It counts, so both records agree. */
  #afterLateResignation(): Pick<Outcome, 'winner' | 'resigned'> {
    if (this.match.resigned !== undefined) return { winner: undefined, resigned: SEATS };
    return { winner: this.commitments.seat, resigned: [this.remoteSeat] };
  }

  /** The rematch has no deal yet, as both sides must first commit to new secrets. */
  override rematch(): NetworkGame {
    const { names, variant, first } = this.match;
    return new NetworkGame(
      { names, variant, roles: this.roles, seed: systemSeed(), first: opponentOf(first) },
      this.commitments.rematchTerms,
      this.owner,
    );
  }
}
