import { opponentOf, SEATS, type Seat } from '../../core/battleslugs/seats.js';
import { plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { centre, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { BoardLayout, type Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { Bursts } from '../board/bursts.js';
import { describeKills, describeScore } from '../board/shot-words.js';
import { lessonOf, type Lesson } from '../computer/lesson.js';
import type { Memory } from '../computer/memory.js';
import { drawBanner } from '../play/title.js';
import { describeRemarks, describeVariant, labelOf, winnerLine } from './match-words.js';
import type { Outcome } from './views.js';

const GAP = 4;
const MARGINS = 2;

/** Whose shots each board shows, from the left. The person at this terminal comes first. */
export function seatsFromLeft({ roles }: Outcome): readonly Seat[] {
  return roles[0] === 'person' ? SEATS : SEATS.toReversed();
}

/** The result, over both boards with every slug uncovered. Enter does nothing here. */
export class WinScreen extends Screen<'rematch' | 'replay' | 'menu'> {
  readonly #outcome: Outcome;
  readonly #standing: readonly string[];
  /** What the nemesis had learnt of its opponent, in a game against it. */
  readonly #lesson: Lesson | undefined;
  readonly #showsLessonMap: boolean;
  readonly #bursts = new Bursts();

  constructor(
    theme: Theme,
    outcome: Outcome,
    standing: readonly string[],
    memory: Memory | undefined,
  ) {
    super(theme);
    const { match } = outcome;
    this.#outcome = outcome;
    this.#standing = standing;
    this.#lesson = memory && lessonOf(memory, match.variant);
    this.#showsLessonMap = Boolean(memory?.length);
    const last = match.moves.at(-1);
    if (last && match.resigned === undefined) this.#bursts.addLatest(match.shotsBy(last.seat));
  }

  override tick(): void {
    this.#bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts.delay;
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const { match, roles, winner, credited } = this.#outcome;
    const notes = wrap(this.#notes(area.width - MARGINS), area.width - MARGINS);
    const needs = { size: match.variant.size, gap: GAP, lines: 1 + notes.length };
    const layout = new BoardLayout(theme, area, needs);
    const isWonHere = credited !== undefined && credited === winner && roles[credited] === 'person';
    return [
      ...layout.compose({
        heading: describeVariant(match.variant),
        above: [centre(drawBanner(theme, winnerLine(this.#outcome), isWonHere), layout.width)],
        panels: seatsFromLeft(this.#outcome).map((shooter) => this.#panel(shooter)),
        aside: [],
        below: layout.lines > needs.lines ? [''] : [],
      }),
      ...notes.map((line) => centre(line, area.width)),
    ];
  }

  protected keys(): KeyBinding[] {
    const { allowsRematch, match } = this.#outcome;
    return [
      {
        label: 'R',
        bar: 'rematch',
        isButton: true,
        isOff: !allowsRematch,
        run: () => this.finish('rematch'),
      },
      {
        label: 'W',
        bar: 'watch the replay',
        isButton: true,
        isOff: match.moves.length === 0,
        run: () => this.finish('replay'),
      },
      { label: 'M', bar: 'menu', run: () => this.finish('menu') },
    ];
  }

  protected about(): string[] {
    return [
      this.theme.strong('The result'),
      'The hit rate is the share of shots that hit. A kill counts as a hit.',
      'The replay shows the chances before each shot, and finds the worst shots.',
    ];
  }

  /** Each note is wrapped by itself first, so that it keeps its colour across lines. */
  #notes(width: number): string[] {
    const { theme } = this;
    const { match, tips, verdict } = this.#outcome;
    const styled = (texts: readonly string[], style: Style): string[] =>
      texts.flatMap((text) => wrap(text, width)).map((line) => style(line));
    const tipsTaken = SEATS.filter((seat) => tips[seat] > 0).map(
      (seat) => `${match.names[seat]} took ${plural(tips[seat], 'tip')}.`,
    );
    return [
      ...styled(
        verdict ? [verdict.text] : [],
        verdict?.kind === 'verified' ? theme.plain : theme.bad,
      ),
      ...styled([...describeRemarks(this.#outcome), ...tipsTaken], theme.plain),
      ...styled(this.#standing, theme.strong),
      ...styled(this.#lesson ? [this.#lesson.sentence] : [], theme.warm),
    ];
  }

  #panel(shooter: Seat): Panel {
    const { match, slugs, roles } = this.#outcome;
    const shots = match.shotsBy(shooter);
    const underFire = slugs[opponentOf(shooter)];
    const scene = new BoardScene(match.variant).slugs(underFire, shots);
    const panel = { scene, note: describeKills(shots), footer: describeScore(shots) };
    if (roles[shooter] === 'nemesis' && this.#showsLessonMap) {
      for (const square of match.variant.squares)
        scene.heat(square, this.#lesson!.map[square.index]!);
      return { ...panel, title: 'Where nemesis looked' };
    }
    if (underFire.length > 0) scene.shots(shots);
    else scene.known(shots);
    if (shooter === match.moves.at(-1)?.seat) this.#bursts.drawOn(scene);
    return { ...panel, title: this.theme.strong(labelOf(this.#outcome, shooter)) };
  }
}
