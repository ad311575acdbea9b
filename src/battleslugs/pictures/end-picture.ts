import { opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import { wrap } from '../../terminal/flow.js';
import { centre, indent, widthOf, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Outcome } from '../play/views.js';
import { describeVariant, named } from './battle-parts.js';
import { ASIDE_MARGIN, BoardLayout, type Panel, type Room } from '../board/board-layout.js';
import { BoardScene, type Decorate } from '../board/board-scene.js';
import { drawBanner, drawHuntResult, linesOf, notesOf, type Ending } from './end-notes.js';
import { describeHunt } from './hunt-guide.js';
import { heatLegend } from '../board/legends.js';
import { describeScore, describeTally } from './phrases.js';
import { describePerformance } from './review-text.js';

/** The banner, and each player's accuracy. */
const LINES = 2;
const MARGINS = 2;
const BESIDE_A_HUNT: Room = { aside: 44, lines: 1 };

/** Whose shots each board shows, from the left, as in the battle. */
export function shootersOf({ match, roles }: Outcome): readonly Seat[] {
  return roles[0] === 'person' ? match.seats : match.seats.toReversed();
}

/** The result, over the boards with every slug uncovered. */
export class EndPicture {
  readonly #theme: Theme;
  readonly #area: Size;
  readonly #ending: Ending;
  readonly #outcome: Outcome;
  readonly #decorate: Decorate;

  constructor(theme: Theme, area: Size, ending: Ending, decorate: Decorate) {
    this.#theme = theme;
    this.#area = area;
    this.#ending = ending;
    this.#outcome = ending.review.outcome;
    this.#decorate = decorate;
  }

  draw(): string[] {
    return this.#outcome.hunt ? this.#hunt() : this.#match();
  }

  #hunt(): string[] {
    const layout = this.#layout([BESIDE_A_HUNT]);
    const area = { ...layout.aside, width: layout.aside.width - ASIDE_MARGIN };
    const result = drawHuntResult(this.#theme, this.#ending, area);
    return this.#compose(layout, indent(result, ASIDE_MARGIN), []);
  }

  /** The notes go below the boards, or between them if that lets the boards be larger. */
  #match(): string[] {
    const { review, standing, lesson } = this.#ending;
    const { width } = this.#area;
    const notes = notesOf(this.#theme, this.#ending);
    const across = wrap(
      notes.flatMap((note) => linesOf(note, width - MARGINS)),
      width - MARGINS,
    );
    const down = (aside: Size): string[] =>
      notes.flatMap((note) => ['', ...linesOf(note, aside.width - MARGINS)]);
    // Room is kept for what is still being worked out, so that the boards seldom jump.
    const awaited = Number(!standing) + Number(this.#outcome.memory !== undefined && !lesson);
    const below: Room = { aside: 4, lines: LINES + across.length + awaited };
    const holds = (aside: Size): boolean => down(aside).length <= aside.height;
    const layout = this.#layout([below, { aside: 22, widest: 8, lines: LINES, holds }]);
    const performances = layout.columns(
      shootersOf(this.#outcome).map((seat) => [
        review.isComplete ? describePerformance(review, seat) : this.#theme.muted('Analysing…'),
      ]),
    );
    if (layout.room !== below) {
      const between = down(layout.aside).map((line) => centre(line, layout.aside.width));
      return this.#compose(layout, between, performances);
    }
    return [
      ...this.#compose(layout, [], performances),
      ...(layout.lines > below.lines ? [''] : []),
      ...across.map((line) => centre(line, width)),
    ];
  }

  #layout(rooms: readonly Room[]): BoardLayout {
    const { variant, seats } = this.#outcome.match;
    const plan = { size: variant.size, boards: seats.length, isBare: true, rooms };
    return new BoardLayout(this.#theme, this.#area, plan);
  }

  #compose(layout: BoardLayout, aside: string[], below: string[]): string[] {
    return layout.compose({
      heading: describeVariant(this.#outcome.match.variant),
      above: [centre(drawBanner(this.#theme, this.#outcome), layout.width)],
      panels: shootersOf(this.#outcome).map((shooter) => this.#panel(shooter, layout)),
      aside,
      below,
    });
  }

  #panel(shooter: Seat, layout: BoardLayout): Panel {
    const width = layout.boardWidth;
    const overhang = Math.min(MARGINS, Math.floor((this.#area.width - layout.width) / 2));
    const { match, slugs, roles, hunt, memory } = this.#outcome;
    const { lesson } = this.#ending;
    const owner = opponentOf(shooter);
    const shots = match.shotsBy(shooter);
    const scene = new BoardScene(match.variant).slugs(slugs[owner], shots);
    const score = describeScore(match, shooter);
    const footer = widthOf(score) <= width + overhang ? score : describeTally(shots);
    if (roles[shooter] === 'nemesis' && lesson && memory!.length > 0) {
      for (const square of match.variant.squares) scene.heat(square, lesson.map[square.index]!);
      const note = heatLegend(this.#theme, ['', 'most']).trimStart();
      return { scene, title: 'Where you hide', note, footer };
    }
    this.#decorate(slugs[owner].length > 0 ? scene.shots(shots) : scene.known(shots), shooter);
    const survivors = match.livingSlugs(owner);
    const note = survivors > 0 ? `${survivors} survived` : 'all dead';
    if (hunt) return { scene, title: describeHunt(hunt), footer };
    const title = named(match.names[shooter], "'s shots", width - note.length - 1);
    return { scene, title, note, footer };
  }
}
