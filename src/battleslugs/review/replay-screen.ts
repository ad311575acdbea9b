import type { Seat } from '../../core/battleslugs/seats.js';
import { plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import { bar, fitHeight, type Size } from '../../terminal/layout.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout, type Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { Legend } from '../board/legends.js';
import { describeShotBy, drawShotsTitle, nameWhenAlone, YOU } from '../board/shot-words.js';
import {
  describeChoice,
  describeLuckyHit,
  describePerformance,
  MEASURES,
  splitWorst,
} from './review-words.js';
import type { Assessment, Review } from './review.js';

const AUTOPLAY_MS = 450;
const PROGRESS_WIDTH = 12;
/** In a window this wide, the commentary on a shot fits on one line. */
const WIDE = 116;

const STEPS_BY_KEY: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  up: -10,
  down: 10,
  home: -Infinity,
  end: Infinity,
};

/** What one mode adds to the boards and the commentary of a replay. */
export interface ReplayExtras {
  readonly heading: string;
  /** Whose shots each board shows, from the left. */
  readonly seats: readonly Seat[];
  /** With two boards, the least width of the column between them. */
  readonly gap?: number;
  /** The seat of the only person who played at this terminal, if there was only one. */
  readonly loneSeat?: Seat;
  /** A line for the help page. */
  readonly help?: string;
  /** `number` is the shot on show, from 1. `linesBelow` is the room left under the commentary. */
  draw(
    layout: BoardLayout,
    number: number,
    linesBelow: number,
  ): { aside: string[]; below: string[] };
}

function commentLinesIn({ width }: Size): number {
  return width >= WIDE ? 1 : 2;
}

/** One player's worst and luckiest shots, by their numbers. It is empty until the review is complete. */
export function describeWorst(theme: Theme, review: Review, seat: Seat): string {
  const { missed, lucky } = splitWorst(review, seat);
  const listed = (title: string, shots: readonly Assessment[]): string[] =>
    shots.length > 0 ? [`${title} ${shots.map(({ number }) => `#${number}`).join(' ')}`] : [];
  const words =
    [...listed('Worst:', missed), ...listed('Lucky:', lucky)].join('  ') || 'No mistakes.';
  return review.isComplete && review.activeSeats.includes(seat) ? theme.muted(words) : '';
}

/** Steps through a finished game. It analyses one shot on each tick, so keys work at once. */
export class ReplayScreen extends Screen<undefined> {
  readonly #review: Review;
  readonly #extras: ReplayExtras;
  /** The players who fired a shot, from the left. */
  readonly #seats: readonly Seat[];
  /** The shot on show, from 1. */
  #number = 1;
  /** If set, stepping skips the other player's shots. */
  #only: Seat | undefined;
  #isPlaying = false;
  #showsSlugs = true;

  /** The game must have at least one shot. */
  constructor(theme: Theme, review: Review, extras: ReplayExtras) {
    super(theme);
    this.#review = review;
    this.#extras = extras;
    this.#seats = extras.seats.filter((seat) => review.activeSeats.includes(seat));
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
    const { heading, seats } = this.#extras;
    const layout = this.#layout(area);
    const wrapped = wrap(this.#commentary(), layout.textWidth);
    const comment = fitHeight(wrapped, Math.max(wrapped.length, commentLinesIn(area)));
    const extras = this.#extras.draw(layout, this.#number, layout.lines - comment.length);
    return layout.compose({
      heading: `Replay: ${heading}`,
      panels: seats.map((seat) => this.#panel(seat, layout.boardWidth)),
      aside: extras.aside,
      below: [...comment, ...extras.below, new Legend(this.theme, layout.cell).heat(true)],
    });
  }

  protected keys(): KeyBinding[] {
    const run = ({ name }: Key): void => this.#step(STEPS_BY_KEY[name]!);
    const hasTwoSides = this.#seats.length > 1;
    return [
      {
        label: '←→',
        keys: ['right', 'left'],
        bar: 'step',
        help: 'back or forward by one shot',
        run,
      },
      { label: '↑↓', keys: ['down', 'up'], help: 'back or forward by ten shots', run },
      { label: 'Home End', keys: ['home', 'end'], help: 'the first or the last shot', run },
      {
        label: 'Space',
        keys: ['space', 'return'],
        bar: this.#isPlaying ? 'pause' : 'play',
        help: 'or Enter: play by itself, or pause',
        run: () => this.#togglePlay(),
      },
      {
        label: 'O',
        bar: this.#nextOnly === undefined ? 'both' : 'one side',
        help: hasTwoSides ? "step through only one player's shots, or both again" : undefined,
        isOff: !hasTwoSides,
        run: () => this.#keepToNextSeat(),
      },
      {
        label: 'W',
        bar: 'worst',
        help: 'go to the next of the worst or lucky shots',
        run: () => this.#goToWorst(),
      },
      {
        label: 'V',
        keys: ['v', 'tab'],
        bar: 'slugs',
        help: 'or Tab: hide or show the slugs, to see the heat under them',
        run: () => (this.#showsSlugs = !this.#showsSlugs),
      },
      { label: 'Esc', bar: 'leave', run: () => this.finish(undefined) },
    ];
  }

  protected about(area: Size): string[] {
    const { seats, help } = this.#extras;
    const legend = new Legend(this.theme, this.#layout(area).cell, this.#sceneOf(seats[0]!));
    const lastSign = this.#showsSlugs ? 'livingSlug' : 'deadHit';
    return [
      this.theme.strong('Replay'),
      'The heat map shows what the player could have known before the shot.',
      legend.heat(true),
      ...legend.table(['miss', 'hit', 'kill', 'deadSlug', lastSign]),
      ...MEASURES,
      ...(help ? [help] : []),
    ];
  }

  #layout(area: Size): BoardLayout {
    const { size } = this.#review.shooters[0]!.shots.variant;
    const lines = commentLinesIn(area) + 1;
    return new BoardLayout(this.theme, area, { size, gap: this.#extras.gap, lines });
  }

  #sceneOf(seat: Seat): BoardScene {
    const [review, number] = [this.#review, this.#number];
    const { slugs } = review.shooters[seat]!;
    const move = review.moves[number - 1]!;
    const shots = review.shotsAfter(number, seat);
    const scene = new BoardScene(shots.variant);
    if (this.#showsSlugs && slugs.length > 0) scene.shots(shots).slugs(slugs, shots);
    else scene.known(shots, slugs);
    if (move.seat !== seat) return scene;
    const assessment = review.assessmentOf(number);
    if (assessment) scene.tip(assessment.odds).mark(assessment.best, 'best');
    return scene.frame(move.square, 'aim');
  }

  #panel(seat: Seat, width: number): Panel {
    const [review, number] = [this.#review, this.#number];
    const name = seat === this.#extras.loneSeat ? YOU : review.shooters[seat]!.name;
    const move = review.moves[number - 1]!;
    const isActive = move.seat === seat;
    const note = plural(review.shotsAfter(number, seat).hits, 'hit');
    return {
      scene: this.#sceneOf(seat),
      title: drawShotsTitle(this.theme, name, isActive, width - note.length - 1),
      note,
      footer: review.isComplete
        ? describePerformance(review, seat)
        : `Analysing ${bar(review.progress, PROGRESS_WIDTH)}`,
      focus: isActive ? move.square : undefined,
    };
  }

  #commentary(): string[] {
    const [review, number] = [this.#review, this.#number];
    const assessment = review.assessmentOf(number);
    const { seat, square, result } = review.moves[number - 1]!;
    const name = review.shooters[seat]!.name;
    const shooter = seat === this.#extras.loneSeat ? nameWhenAlone(name) : name;
    return [
      `Shot ${number} of ${review.moves.length}${this.#only === undefined ? '' : ', one side only'}.`,
      this.theme.strong(shooter + describeShotBy(shooter, square, result)),
      ...(assessment ? [describeChoice(assessment)] : []),
      ...(assessment?.isMistake ? [this.#judge(assessment)] : []),
    ];
  }

  #judge(mistake: Assessment): string {
    const { seat, number, result } = mistake;
    if (result !== 'miss') return this.theme.warm(describeLuckyHit(mistake));
    const isAmongWorst = this.#review.worstOf(seat).includes(number);
    return this.theme.bad(isAmongWorst ? 'One of the worst.' : 'A mistake.');
  }

  get #isDueToAdvance(): boolean {
    return this.#isPlaying && this.#review.isComplete;
  }

  /** The O key goes from both players to the left one, then the right one, and back to both. */
  get #nextOnly(): Seat | undefined {
    return this.#seats[this.#seats.findIndex((seat) => seat === this.#only) + 1];
  }

  /** The numbers of the shots that stepping can stop at. */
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

  #keepToNextSeat(): void {
    this.#only = this.#nextOnly;
    this.#step(0);
  }

  #goToWorst(): void {
    const seats = this.#only === undefined ? this.#seats : [this.#only];
    const numbers = seats.flatMap((seat) => this.#review.worstOf(seat));
    this.#number = numbers[(numbers.indexOf(this.#number) + 1) % numbers.length] ?? this.#number;
    this.#isPlaying = false;
  }
}

/** A game with no shot has nothing to step through, so it shows only its result. */
export function replayScreenOf(
  theme: Theme,
  review: Review,
  extras: ReplayExtras,
  result: readonly string[],
): Screen<undefined> {
  return review.moves.length > 0
    ? new ReplayScreen(theme, review, extras)
    : new PageScreen(theme, [result[0]!, '', 'No shot was fired.']);
}
