import type { Seat } from '../../core/battleslugs/seats.js';
import { HintedScreen } from '../../terminal/hinted-screen.js';
import { hint, type KeyHint } from '../../terminal/key-bar.js';
import type { Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { shootersOf } from '../pictures/end-picture.js';
import { howToReplay } from '../pictures/help-pages.js';
import { ReplayPicture, worstOf } from '../pictures/replay-picture.js';
import type { Review } from '../play/review.js';

const AUTOPLAY_MS = 450;
const LEAP = 10;
const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  up: -LEAP,
  down: LEAP,
  home: -Infinity,
  end: Infinity,
};

/** Steps through a finished game. It analyses one shot a tick, so keys work from the start. */
export class ReplayScreen extends HintedScreen<undefined> {
  readonly #review: Review;
  /** Those who fired a shot, the person at this terminal first. */
  readonly #shooters: readonly Seat[];
  /** The shot on show, from 1. */
  #number = 1;
  /** Whose shots the steps keep to. */
  #only: Seat | undefined;
  #isPlaying = false;
  #showsSlugs = true;

  /** The game has at least one shot. */
  constructor(theme: Theme, review: Review) {
    super(theme);
    this.#review = review;
    this.#shooters = shootersOf(review.outcome).filter((seat) =>
      review.moves.some((move) => move.seat === seat),
    );
  }

  override tick(): void {
    if (this.#isDueToAdvance) this.#step(1, true);
    else this.#review.analyseNext();
  }

  protected override animationDelay(): number | undefined {
    if (this.#isDueToAdvance) return AUTOPLAY_MS;
    return this.#review.isComplete ? undefined : 0;
  }

  protected body(area: Size): string[] {
    const moment = { number: this.#number, only: this.#only, showsSlugs: this.#showsSlugs };
    return new ReplayPicture(this.theme, area, this.#review, moment).draw();
  }

  protected hints(): KeyHint[] {
    const only = this.#nextOnly === undefined ? 'both' : 'one side';
    return [
      { keys: '←→', action: 'step', press: 'right' },
      hint('Space', this.#isPlaying ? 'pause' : 'play'),
      ...(this.#shooters.length > 1 ? [hint('O', only)] : []),
      hint('W', 'worst'),
      hint('V', 'slugs'),
      hint('Esc', 'leave'),
    ];
  }

  protected override help(): string[] {
    return howToReplay(this.theme);
  }

  protected onKey({ name }: Key): void {
    const step = STEPS[name];
    if (step) this.#step(step);
    else if (name === 'space' || name === 'return') this.#togglePlay();
    else if (name === 'o') this.#keepToNext();
    else if (name === 'w') this.#goToNextWorst();
    else if (name === 'v' || name === 'tab') this.#showsSlugs = !this.#showsSlugs;
    else if (name === 'escape') this.finish(undefined);
  }

  get #isDueToAdvance(): boolean {
    return this.#isPlaying && this.#review.isComplete;
  }

  get #nextOnly(): Seat | undefined {
    return this.#shooters[this.#shooters.findIndex((seat) => seat === this.#only) + 1];
  }

  /** The numbers of the shots that steps can reach. */
  get #stops(): number[] {
    return this.#review.moves.flatMap(({ seat }, at) =>
      seat === (this.#only ?? seat) ? [at + 1] : [],
    );
  }

  #step(by: number, keepPlaying = false): void {
    const stops = this.#stops;
    const from = stops.findLastIndex((number) => number <= this.#number);
    this.#number = stops[Math.min(Math.max(from + by, 0), stops.length - 1)]!;
    this.#isPlaying = keepPlaying && this.#number !== stops.at(-1);
  }

  #togglePlay(): void {
    this.#step(this.#number === this.#stops.at(-1) ? -Infinity : 0, !this.#isPlaying);
  }

  #keepToNext(): void {
    this.#only = this.#nextOnly;
    this.#step(0);
  }

  #goToNextWorst(): void {
    const seats = this.#only === undefined ? this.#shooters : [this.#only];
    const numbers = seats.flatMap((seat) => worstOf(this.#review, seat));
    this.#number = numbers[(numbers.indexOf(this.#number) + 1) % numbers.length] ?? this.#number;
    this.#isPlaying = false;
  }
}
