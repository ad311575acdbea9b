import { ImpossibleHistoryError } from '../../core/battleslugs/errors.js';
import type { Move } from '../../core/battleslugs/match.js';
import type { Seat } from '../../core/battleslugs/players.js';
import type { Game } from './game.js';
import type { Tip } from './tip.js';
import type { Outcome } from './views.js';

const WORST_COUNT = 3;

/** One shot, judged by what its player could have known. */
export interface Assessment extends Move {
  /** Counted from 1, over both players' shots. */
  readonly number: number;
  readonly odds: Tip;
  readonly chance: number;
}

export interface Performance {
  /** The chances taken as a share of the best chances on offer, from 0 to 1. */
  readonly accuracy: number;
  readonly expectedHits: number;
  /** Hits beyond those expected. */
  readonly luck: number;
  /** The shots that gave up the most chance, worst first. */
  readonly worst: readonly Assessment[];
}

function total(shots: readonly Assessment[], valueOf: (shot: Assessment) => number): number {
  return shots.reduce((sum, shot) => sum + valueOf(shot), 0);
}

function chanceLost({ odds, chance }: Assessment): number {
  return odds.bestChance - chance;
}

/** Analyses a finished game one shot at a time, so that a screen can stay live meanwhile. */
export class Review {
  readonly outcome: Outcome;
  readonly moves: readonly Move[];
  readonly #game: Game;
  readonly #assessments: (Assessment | undefined)[] = [];

  constructor(game: Game) {
    this.#game = game;
    this.outcome = game.outcome();
    this.moves = game.shots;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#assessments.length / this.moves.length;
  }

  get isComplete(): boolean {
    return this.progress === 1;
  }

  analyseNext(): void {
    this.#assessments.push(this.#assess(this.#assessments.length + 1));
  }

  /** Undefined until it is analysed, and after a cheat's answers that no board could give. */
  assessmentOf(number: number): Assessment | undefined {
    return this.#assessments[number - 1];
  }

  performanceOf(seat: Seat): Performance {
    const shots = this.#assessments.filter((shot): shot is Assessment => shot?.seat === seat);
    const expectedHits = total(shots, (shot) => shot.chance);
    return {
      accuracy: expectedHits / total(shots, (shot) => shot.odds.bestChance) || 0,
      expectedHits,
      luck: total(shots, (shot) => Number(shot.result !== 'miss')) - expectedHits,
      worst: shots
        .filter((shot) => chanceLost(shot) > 0)
        .sort((a, b) => chanceLost(b) - chanceLost(a))
        .slice(0, WORST_COUNT),
    };
  }

  /** One player's hits so far, after each shot of the game. */
  raceOf(seat: Seat): number[] {
    let hits = 0;
    return this.moves.map((move) => (hits += Number(move.seat === seat && move.result !== 'miss')));
  }

  #assess(number: number): Assessment | undefined {
    const game = this.#game;
    const move = this.moves[number - 1]!;
    try {
      const odds = game.oddsFacing(move.seat, game.match.after(number - 1));
      return { ...move, number, odds, chance: odds.chanceAt(move.square) };
    } catch (error) {
      if (error instanceof ImpossibleHistoryError) return undefined;
      throw error;
    }
  }
}
