import type { Board } from '../../core/battleslugs/board.js';
import { Hunt } from '../../core/battleslugs/hunt.js';
import { Notes } from '../../core/battleslugs/notes.js';
import type { ShotHistory, ShotResult } from '../../core/battleslugs/shots.js';
import type { Square } from '../../core/battleslugs/square.js';
import { QUICK, type Variant } from '../../core/battleslugs/variant.js';
import { Random } from '../../core/random.js';
import type { Target } from '../board/target.js';
import { Tip } from '../computer/tip.js';
import type { DailyKind } from '../records/dailies.js';
import type { DailyTry } from '../records/savable-game.js';
import { SoloGame, type SoloSetup } from '../records/solo-game.js';

export interface HuntSetup extends SoloSetup {
  readonly variant: Variant;
  readonly seed: number;
}

/** How a hunt has gone, apart from its shots. */
export interface HuntScore {
  tips: number;
  par?: number;
  accuracy?: number;
  /** This can be true with no accuracy, which saves before version 3 lack. */
  isComplete: boolean;
}

/** What the player may see and do during a hunt. It cannot reach the slugs. */
export type HuntView = Pick<
  HuntGame,
  keyof Target | 'player' | 'daily' | 'par' | 'isOver' | 'fire' | 'giveUp' | 'ensureSaved'
>;

/** Everything that is kept of one hunt: the hunt itself, the player's notes and tips, and the score. */
export class HuntGame extends SoloGame implements Target {
  readonly seed: number;
  readonly notes: Notes;
  readonly #hunt: Hunt;
  readonly #score: HuntScore;

  constructor(
    setup: HuntSetup,
    hunt: Hunt,
    score: HuntScore = { tips: 0, isComplete: false },
    notes: readonly string[] = [],
  ) {
    super(setup);
    this.seed = setup.seed;
    this.notes = new Notes(setup.variant.size, notes, () => this.changed());
    this.#hunt = hunt;
    this.#score = { ...score };
  }

  /** A date's board, and a seed's, must be the same in every release. */
  static laid(setup: HuntSetup): HuntGame {
    const random = new Random(setup.seed, setup.daily ? 'daily' : 'hunt');
    return new HuntGame(setup, Hunt.laidByChance(setup.variant, random));
  }

  static daily(player: string, daily: DailyTry): HuntGame {
    const seed = Number(daily.date.replaceAll('-', ''));
    return HuntGame.laid({ player, variant: QUICK, seed, daily });
  }

  get variant(): Variant {
    return this.shots.variant;
  }

  get board(): Board {
    return this.#hunt.board;
  }

  get shots(): ShotHistory {
    return this.#hunt.shots;
  }

  get isOver(): boolean {
    return this.#hunt.isOver;
  }

  get isSolved(): boolean {
    return this.#hunt.isCleared;
  }

  /** A seed lays the same board whether its shapes are open or not. */
  get boardKey(): string {
    return this.daily?.date ?? `${this.seed} ${this.variant.size}`;
  }

  get hasShownBoard(): boolean {
    return this.shots.count > 0 || this.tips > 0 || this.isOver;
  }

  get isGivenUp(): boolean {
    return this.#hunt.isGivenUp;
  }

  override get isFinished(): boolean {
    return this.#score.isComplete;
  }

  get tips(): number {
    return this.#score.tips;
  }

  get tipsOffIn(): string | undefined {
    return this.daily && 'the daily hunt';
  }

  /** Undefined while it is being worked out. */
  get par(): number | undefined {
    return this.#score.par;
  }

  /** From 0 to 1, once the hunt has been reviewed. */
  get accuracy(): number | undefined {
    return this.#score.accuracy;
  }

  /** The number of shots minus par, for a board that was cleared. */
  get overPar(): number | undefined {
    return this.isSolved && this.par !== undefined ? this.shots.count - this.par : undefined;
  }

  fire(square: Square): ShotResult {
    const result = this.#hunt.fire(square);
    this.changed();
    return result;
  }

  giveUp(): void {
    this.#hunt.giveUp();
    this.changed();
  }

  takeTip(): Tip {
    const tip = this.oddsAfter(this.shots);
    this.#score.tips += 1;
    this.changed();
    return tip;
  }

  /** The same position gives the same odds, in a tip and in the review. */
  oddsAfter(shots: ShotHistory): Tip {
    const seed = new Random(this.seed, 'odds', 0, shots.count).nextSeed();
    return new Tip(shots, seed, { by: 'chance' });
  }

  /** Par is saved only with the next move, so that a window in which nobody moves writes nothing. */
  learnPar(par: number): void {
    this.#score.par = par;
  }

  /** Completes the score of a hunt that is over and has its par. A score that was saved stands. */
  score(accuracy: number): void {
    this.#score.accuracy ??= accuracy;
    if (this.#score.isComplete) return;
    this.#score.isComplete = true;
    this.changed('detail');
  }

  /** A fresh board of the same kind. */
  another(): HuntGame {
    const { player, variant } = this;
    return HuntGame.laid({ player, variant, seed: new Random(this.seed, 'rematch').nextSeed() });
  }
}

export const DAILY_HUNT: DailyKind<HuntGame> = {
  gameClass: HuntGame,
  idWord: 'daily',
  noun: 'hunt',
  shortcut: 't',
  create: (player, daily) => HuntGame.daily(player, daily),
  scoreOf: ({ overPar, accuracy }) => {
    // A hunt that was left before it was scored may have no par yet.
    if (overPar === undefined) return '✓';
    const againstPar = overPar === 0 ? 'par' : `${overPar > 0 ? '+' : ''}${overPar}`;
    return accuracy === undefined ? againstPar : `${againstPar} ${Math.round(accuracy * 100)}%`;
  },
};
