import { opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import { plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import { bar, beside, centre, fitHeight, indent, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Review } from '../play/review.js';
import { describeVariant, named } from './battle-parts.js';
import { ASIDE_MARGIN, BoardLayout, ONE_BOARD, type Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { shootersOf } from './end-picture.js';
import { drawHuntHeading } from './hunt-guide.js';
import { tipLegend } from '../board/legends.js';
import { describeMove } from './phrases.js';
import { drawRaceAcross, drawRaceDown, type Race } from './race-chart.js';
import { describeChoice, describePerformance } from './review-text.js';
import { drawTray, openTiles } from '../board/shape-tray.js';

const PROGRESS_WIDTH = 12;
const NAME_WIDTH = 16;
/** A window this wide has a shot's commentary on one line. */
const WIDE = 116;
const HIGHEST_BAR = 2;

export interface Moment {
  /** The shot on show, from 1. */
  readonly number: number;
  /** Whose shots the steps keep to. */
  readonly only: Seat | undefined;
  readonly showsSlugs: boolean;
}

export function worstOf(review: Review, seat: Seat): number[] {
  return review.isComplete ? review.performanceOf(seat).worst.map(({ number }) => number) : [];
}

/** One shot of a finished game, with what its player could have known. */
export class ReplayPicture {
  readonly #theme: Theme;
  readonly #review: Review;
  readonly #moment: Moment;
  readonly #shooters: readonly Seat[];
  readonly #layout: BoardLayout;
  readonly #commentLines: number;

  constructor(theme: Theme, area: Size, review: Review, moment: Moment) {
    const { match, hunt } = review.outcome;
    this.#theme = theme;
    this.#review = review;
    this.#moment = moment;
    this.#shooters = shootersOf(review.outcome);
    this.#commentLines = area.width >= WIDE ? 1 : 2;
    const lines = this.#commentLines + 1;
    const rooms = hunt
      ? [ONE_BOARD]
      : [
          { aside: 11, widest: 5, lines },
          { aside: 3, lines: lines + 2 * HIGHEST_BAR + 1 },
        ];
    this.#layout = new BoardLayout(theme, area, {
      size: match.variant.size,
      boards: match.seats.length,
      rooms,
    });
  }

  draw(): string[] {
    const theme = this.#theme;
    const layout = this.#layout;
    const { match, hunt } = this.#review.outcome;
    const isChartBelow = !layout.room.widest;
    const comment = wrap(this.#commentary(), layout.textWidth);
    const worst = layout.columns(this.#shooters.map((seat) => [this.#worst(seat)]));
    const lines = [
      ...fitHeight(comment, Math.max(comment.length, this.#commentLines)),
      ...(hunt ? [] : worst),
    ];
    return layout.compose({
      heading: `Replay: ${describeVariant(match.variant)}`,
      panels: this.#shooters.map((shooter) => this.#panel(shooter)),
      aside: hunt ? this.#huntNotes() : isChartBelow ? [] : this.#chartBetween(),
      below: [
        ...lines,
        ...(isChartBelow ? this.#chartBelow(layout.lines - lines.length) : []),
        tipLegend(theme),
      ],
    });
  }

  #panel(shooter: Seat): Panel {
    const theme = this.#theme;
    const review = this.#review;
    const { match, slugs } = review.outcome;
    const { number, only, showsSlugs } = this.#moment;
    const move = review.moves[number - 1]!;
    const isActive = move.seat === shooter;
    const shots = match.after(number).shotsBy(shooter);
    const scene = new BoardScene(match.variant);
    const shown = showsSlugs ? slugs[opponentOf(shooter)] : [];
    if (shown.length > 0) scene.shots(shots).slugs(shown, shots);
    else scene.known(shots);
    const assessment = isActive ? review.assessmentOf(number) : undefined;
    if (assessment) scene.tip(assessment.odds).mark(assessment.best, 'best');
    if (isActive) scene.frame(move.square, 'aim');
    const note = plural(shots.hits, 'hit');
    const title = named(
      match.names[shooter],
      shooter === only ? "'s shots only" : "'s shots",
      this.#layout.boardWidth - note.length - 4,
    );
    return {
      scene,
      title: isActive ? theme.selected(`▶ ${title} `) : title,
      note,
      footer: review.isComplete
        ? describePerformance(review, shooter)
        : `Analysing ${bar(review.progress, PROGRESS_WIDTH)}`,
      focus: isActive ? move.square : undefined,
    };
  }

  #commentary(): string[] {
    const theme = this.#theme;
    const review = this.#review;
    const { number } = this.#moment;
    const move = review.moves[number - 1]!;
    const assessment = review.assessmentOf(number);
    return [
      `Shot ${number} of ${review.moves.length}.`,
      theme.strong(describeMove(review.outcome.match, move)),
      ...(assessment ? [describeChoice(assessment)] : []),
      ...(worstOf(review, move.seat).includes(number) ? [theme.bad('One of the worst.')] : []),
    ];
  }

  #worst(seat: Seat): string {
    const numbers =
      worstOf(this.#review, seat)
        .map((number) => `#${number}`)
        .join(', ') || 'none';
    return this.#review.isComplete ? this.#theme.muted(`Worst shots: ${numbers}`) : '';
  }

  get #race(): Race {
    const [first, second] = this.#shooters.map((seat) => this.#review.raceOf(seat));
    return {
      leads: first!.map((hits, at) => hits - (second?.[at] ?? 0)),
      now: this.#moment.number,
    };
  }

  #chartBetween(): string[] {
    const { width, height } = this.#layout.aside;
    const chart = drawRaceDown(this.#theme, this.#race, { width: width - 2, height: height - 3 });
    return [centre('Who led', width), '', ...indent(chart, 1)];
  }

  #chartBelow(height: number): string[] {
    const theme = this.#theme;
    const reach = Math.min(Math.floor((height - 1) / 2), HIGHEST_BAR);
    const [first, second] = this.#shooters.map((seat) =>
      named(this.#review.outcome.match.names[seat], ' led', NAME_WIDTH - 1),
    );
    const names = [...fitHeight([], reach - 1), theme.cool(first!), '', theme.warm(second!)];
    return beside(
      names,
      drawRaceAcross(theme, this.#race, this.#layout.textWidth - NAME_WIDTH, reach),
      NAME_WIDTH,
    );
  }

  #huntNotes(): string[] {
    const theme = this.#theme;
    const { match, hunt } = this.#review.outcome;
    const { aside, cell } = this.#layout;
    const width = aside.width - ASIDE_MARGIN;
    const reach = Math.floor(aside.height / 5);
    const chart = drawRaceAcross(theme, this.#race, width, reach).slice(0, reach + 1);
    const top = [
      drawHuntHeading(theme, hunt!, width),
      this.#worst(0),
      '',
      'Hits so far',
      ...chart,
      '',
    ];
    const tiles = openTiles(match.after(this.#moment.number).shotsBy(0));
    return indent(
      [...top, ...drawTray(theme, tiles, { width, height: aside.height - top.length }, cell)],
      ASIDE_MARGIN,
    );
  }
}
