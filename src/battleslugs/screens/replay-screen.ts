import type { MatchRecord } from '../../core/battleslugs/match.js';
import { opponentOf, SEATS, type Seat } from '../../core/battleslugs/players.js';
import { hint, keyTable, type KeyHint } from '../../terminal/key-bar.js';
import type { Key } from '../../terminal/keys.js';
import { bar, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../pictures/board-layout.js';
import { openBoard } from '../pictures/board-picture.js';
import { heatLegend, shotLegend } from '../pictures/help-pages.js';
import { describeMove, describeWinner } from '../pictures/phrases.js';
import { describeChoice, describePerformance, drawRace } from '../pictures/review-text.js';
import type { Review } from '../play/review.js';

const AUTOPLAY_MS = 450;
const LEAP = 10;
const PROGRESS_WIDTH = 20;

/** Steps through a finished game. It analyses one shot a tick, so keys work from the start. */
export class ReplayScreen extends Screen<undefined> {
  readonly #review: Review;
  readonly #match: MatchRecord;
  /** The shot on show, from 1. */
  #number = 1;
  #isPlaying = false;
  #showsSlugs = true;

  constructor(theme: Theme, review: Review) {
    super(theme);
    this.#review = review;
    this.#match = review.outcome.match;
  }

  override tick(): void {
    if (this.#isDueToAdvance) this.#goTo(this.#number + 1, true);
    else this.#review.analyseNext();
  }

  protected override animationDelay(): number | undefined {
    if (this.#isDueToAdvance) return AUTOPLAY_MS;
    return this.#review.isComplete ? undefined : 0;
  }

  protected body(area: Size): string[] {
    const review = this.#review;
    const layout = new BoardLayout(this.theme, area, this.#match.variant.size);
    const position = this.#match.after(this.#number);
    const state = review.isComplete
      ? describeWinner(review.outcome)
      : `Analysing ${bar(review.progress, PROGRESS_WIDTH)}`;
    return layout.compose(`${state}  Shot ${this.#number} of ${review.moves.length}`, [
      ...layout.pair(this.#column(layout, position, 0), this.#column(layout, position, 1)),
      ...this.#commentary(),
    ]);
  }

  protected hints(): KeyHint[] {
    return [
      { keys: '←→', action: 'step', press: 'right' },
      hint('Space', this.#isPlaying ? 'pause' : 'play'),
      hint('W', 'worst shots'),
      hint('V', 'slugs'),
      hint('Esc', 'leave'),
    ];
  }

  protected override help(): string[] {
    return [
      this.theme.strong('Replay'),
      ...keyTable(this.theme, [
        ['← →  ↑ ↓', 'back or forward by one shot, or by ten'],
        ['Home End', 'the first or the last shot'],
        ['Space', 'play by itself, or pause'],
        ['W', 'jump to the next of the worst shots'],
        ['V', 'hide or show the slugs, to see the heat under them'],
      ]),
      '',
      'The heat map shows what the player could have known before the shot.',
      heatLegend(this.theme),
      shotLegend(this.theme),
      '',
      'Accuracy is the chances taken, as a share of the best chances on offer.',
      'Luck is the hits made, less the hits that those chances should give.',
      `The rising bars are each player's race to ${this.#match.variant.segmentCount} hits.`,
    ];
  }

  protected onKey({ name }: Key): void {
    const steps: Record<string, number> = {
      left: -1,
      right: 1,
      up: -LEAP,
      down: LEAP,
      home: -Infinity,
      end: Infinity,
    };
    const step = steps[name];
    if (step) this.#goTo(this.#number + step);
    else if (name === 'space' || name === 'return') this.#togglePlay();
    else if (name === 'w') this.#goToNextWorst();
    else if (name === 'v' || name === 'tab') this.#showsSlugs = !this.#showsSlugs;
    else if (name === 'escape') this.finish(undefined);
  }

  get #isDueToAdvance(): boolean {
    return this.#isPlaying && this.#review.isComplete;
  }

  #goTo(number: number, keepPlaying = false): void {
    const last = this.#review.moves.length;
    this.#number = Math.min(Math.max(number, 1), last);
    this.#isPlaying = keepPlaying && this.#number < last;
  }

  #togglePlay(): void {
    const isAtEnd = this.#number === this.#review.moves.length;
    this.#goTo(isAtEnd ? 1 : this.#number, !this.#isPlaying);
  }

  #goToNextWorst(): void {
    const numbers = SEATS.flatMap((seat) => this.#worstOf(seat));
    this.#goTo(numbers[(numbers.indexOf(this.#number) + 1) % numbers.length] ?? this.#number);
  }

  #worstOf(seat: Seat): number[] {
    return this.#review.performanceOf(seat).worst.map((shot) => shot.number);
  }

  #column(layout: BoardLayout, position: MatchRecord, shooter: Seat): string[] {
    const { theme } = this;
    const review = this.#review;
    const move = review.moves[this.#number - 1]!;
    const isActive = move.seat === shooter;
    const slugs = this.#showsSlugs ? review.outcome.slugs[opponentOf(shooter)] : [];
    const odds = isActive ? review.assessmentOf(this.#number)?.odds : undefined;
    const picture = openBoard(theme, slugs, position.shotsBy(shooter), odds);
    if (odds && odds.best !== move.square) picture.best(odds);
    if (isActive) picture.lastShot(move.square);
    const panel = layout.boardPanel(picture, {
      title: `${this.#match.names[shooter]}'s shots`,
      footer: review.isComplete ? describePerformance(review, shooter) : undefined,
      heavy: isActive,
      style: isActive ? theme.good : theme.muted,
      focus: isActive ? move.square : undefined,
    });
    const worst = review.isComplete
      ? `Worst shots: ${this.#worstOf(shooter).join(', ') || 'none'}`
      : '';
    return [...panel, ` ${this.#race(shooter, layout.panel.width - 2)}`, ` ${theme.muted(worst)}`];
  }

  #race(seat: Seat, width: number): string {
    const chart = drawRace(this.#review, seat, width);
    const now = Math.floor(((this.#number - 1) * width) / this.#review.moves.length);
    return `${this.theme.cool(chart.slice(0, now))}│${this.theme.muted(chart.slice(now + 1))}`;
  }

  #commentary(): string[] {
    const { theme } = this;
    const assessment = this.#review.assessmentOf(this.#number);
    const move = this.#review.moves[this.#number - 1]!;
    const isBlunder = this.#review.isComplete && this.#worstOf(move.seat).includes(this.#number);
    return [
      ` ${theme.strong(describeMove(this.#match, move))}`,
      ` ${assessment ? describeChoice(assessment) : ''} ${isBlunder ? theme.bad('One of the three worst.') : ''}`,
      '',
      ` ${heatLegend(theme)}`,
    ];
  }
}
