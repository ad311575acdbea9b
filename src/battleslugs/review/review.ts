import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import type { Move } from '../../core/battleslugs/match.js';
import { SEATS, type Seat } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Tip } from '../computer/tip.js';

// Judges the shots of a finished game. For each shot it estimates the chance of a hit on every square,
// from only the answers that the player had by then, and compares the chosen square with the best.
// The estimates come from sampling, so a difference within their margin of error is not counted.

const WORST_COUNT = 3;
/** A shot is a mistake if its chance is at least this far below the best, beyond any error. */
const MISTAKE = 0.1;
/** Two chances that are a whole number of points apart may differ by this much less in floating point. */
const ROUNDING = 1e-9;

/** A plain reason that a shot was poor: no slug could lie there, or a hit was certain elsewhere. */
type Reason = 'impossible' | 'passedCertainHit';

/** One shot, judged by what its player could have known. */
export interface Assessment extends Move {
  /** Counted from 1, over both players' shots. */
  readonly number: number;
  readonly odds: Tip;
  /** From 0 to 1, rounded to a whole percent so that totals agree with the figures printed. */
  readonly chance: number;
  /** The likeliest square, or the shot's own if the two are within the margin of error. */
  readonly best: Square;
  readonly bestChance: number;
  /** The best chance, less the chance taken. */
  readonly loss: number;
  /** The loss is at least ten points, after allowing for the error of the estimate. */
  readonly isMistake: boolean;
  readonly reason: Reason | undefined;
}

interface Performance {
  /** The chances taken as a share of the best chances on offer, from 0 to 1. */
  readonly accuracy: number;
  readonly expectedHits: number;
  /** Hits beyond those expected. */
  readonly luck: number;
  /** The mistakes that gave up the most chance, worst first. */
  readonly worst: readonly Assessment[];
}

function total(shots: readonly Assessment[], valueOf: (shot: Assessment) => number): number {
  return shots.reduce((sum, shot) => sum + valueOf(shot), 0);
}

function reasonFor(square: Square, odds: Tip): Reason | undefined {
  if (odds.chanceAt(square) === 0 && odds.isCertain(square)) return 'impossible';
  return odds.isCertain(odds.best) ? 'passedCertainHit' : undefined;
}

/** The estimates of both squares may be off, so the error is allowed for twice. */
function isMistakeAt(square: Square, odds: Tip): boolean {
  return odds.bestChance - odds.chanceAt(square) - 2 * odds.error >= MISTAKE - ROUNDING;
}

function judge(square: Square, odds: Tip): Omit<Assessment, keyof Move | 'number'> {
  const isBeaten = odds.bestChance - odds.chanceAt(square) > odds.margin;
  const best = isBeaten ? odds.best : square;
  const rounded = (at: Square): number => Math.round(odds.chanceAt(at) * 100) / 100;
  const [chance, bestChance] = [rounded(square), rounded(best)];
  const loss = bestChance - chance;
  const isMistake = isMistakeAt(square, odds);
  const reason = isBeaten ? reasonFor(square, odds) : undefined;
  return { odds, chance, best, bestChance, loss, isMistake, reason };
}

/**
 * One player's mistakes, worst first. Several shots that pass over the same good square count as
 * one mistake, the worst of them, so that a single oversight does not fill the list.
 */
function mistakesIn(shots: readonly Assessment[]): Assessment[] {
  const mistakes: { worst: Assessment; passedOver: Set<Square> }[] = [];
  for (const shot of shots) {
    const { odds, square, loss } = shot;
    for (const { passedOver } of mistakes) passedOver.delete(square);
    if (!shot.isMistake) continue;
    const isStillGood = (passed: Square): boolean => !isMistakeAt(passed, odds);
    const same =
      mistakes.find(({ passedOver }) => passedOver.has(odds.best)) ??
      mistakes.find(({ passedOver }) => [...passedOver].some(isStillGood));
    const mistake = same ?? { worst: shot, passedOver: new Set() };
    if (!same) mistakes.push(mistake);
    mistake.passedOver.add(odds.best);
    if (loss > mistake.worst.loss) mistake.worst = shot;
  }
  return mistakes.map(({ worst }) => worst).sort((a, b) => b.loss - a.loss);
}

/** One player's side of a finished game. */
export interface Shooter {
  readonly name: string;
  readonly shots: ShotHistory;
  /** The slugs that they fired at, in the order of their colours, or none if never revealed. */
  readonly slugs: readonly Slug[];
  /** The odds after some of their shots. They depend on whether a player or chance hid the slugs. */
  oddsAfter(shots: ShotHistory): Tip;
}

/** Analyses a finished game one shot at a time, so that a screen can stay live meanwhile. */
export class Review {
  /** Indexed by seat. A hunt has only one. */
  readonly shooters: readonly Shooter[];
  /** Every player's shots, in the order in which they were fired. */
  readonly moves: readonly Move[];
  readonly #assessments: (Assessment | undefined)[] = [];

  constructor(shooters: readonly Shooter[], moves: readonly Move[]) {
    this.shooters = shooters;
    this.moves = moves;
  }

  /** The players who fired at least one shot. */
  get activeSeats(): Seat[] {
    return SEATS.filter((seat) => this.moves.some((move) => move.seat === seat));
  }

  /** The share of the shots that have been analysed, from 0 to 1. */
  get progress(): number {
    return this.moves.length === 0 ? 1 : this.#assessments.length / this.moves.length;
  }

  get isComplete(): boolean {
    return this.progress === 1;
  }

  analyseNext(): void {
    if (!this.isComplete) this.#assessments.push(this.#assess(this.#assessments.length + 1));
  }

  /** Undefined until the shot is analysed, or if no board could have given the answers before it. */
  assessmentOf(number: number): Assessment | undefined {
    return this.#assessments[number - 1];
  }

  performanceOf(seat: Seat): Performance {
    const shots = this.#assessments.filter((shot): shot is Assessment => shot?.seat === seat);
    const expectedHits = total(shots, (shot) => shot.chance);
    return {
      accuracy: expectedHits / total(shots, (shot) => shot.bestChance) || 0,
      expectedHits,
      luck: total(shots, (shot) => Number(shot.result !== 'miss')) - expectedHits,
      worst: mistakesIn(shots).slice(0, WORST_COUNT),
    };
  }

  /** The numbers of one player's worst shots. It is empty until the review is complete. */
  worstOf(seat: Seat): number[] {
    return this.isComplete ? this.performanceOf(seat).worst.map(({ number }) => number) : [];
  }

  /** One player's shots among the first `count` of the game. */
  shotsAfter(count: number, seat: Seat): ShotHistory {
    const own = this.moves.slice(0, count).filter((move) => move.seat === seat);
    return this.shooters[seat]!.shots.after(own.length);
  }

  #assess(number: number): Assessment | undefined {
    const move = this.moves[number - 1]!;
    try {
      const odds = this.shooters[move.seat]!.oddsAfter(this.shotsAfter(number - 1, move.seat));
      return { ...move, number, ...judge(move.square, odds) };
    } catch (error) {
      if (error instanceof ImpossibleHistoryError) return undefined;
      throw error;
    }
  }
}
