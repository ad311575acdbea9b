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
import { heatLegend } from '../board/legends.js';
import { describeKills, describeScore, named } from '../board/shot-words.js';
import { lessonOf, type Lesson } from '../computer/lesson.js';
import type { Memory } from '../computer/memory.js';
import { drawBanner } from '../play/title.js';
import { describeRemarks, describeVariant, winnerLine } from './match-words.js';
import { seatsFromLeft, type Outcome } from './views.js';

const GAP = 4;
/** A board this narrow has a shorter title, and its score takes two lines. */
const NARROW_BOARD = 24;
const MARGINS = 2;

/**
 * The winner and both scores, with every slug uncovered. Enter does nothing here, so that a stray
 * press after the last shot cannot dismiss the result.
 */
export class WinScreen extends Screen<'rematch' | 'replay' | 'menu'> {
  readonly #outcome: Outcome;
  readonly #standing: readonly string[];
  /** What `nemesis` had learnt of its opponent, in a game against it. */
  readonly #lesson: Lesson | undefined;
  /** Where `nemesis` expected the slugs to be, by square. It needs an earlier game to go by. */
  readonly #expected: readonly number[] | undefined;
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
    this.#expected = memory?.length ? this.#lesson!.map : undefined;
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
    const seats = seatsFromLeft(roles);
    const scoreWidth = layout.boardWidth > NARROW_BOARD ? area.width : NARROW_BOARD;
    const scores = seats.map((seat) =>
      wrap(describeScore(match.shotsBy(seat)).split(/(?<=,) /), scoreWidth),
    );
    const isWonHere = credited !== undefined && credited === winner && roles[credited] === 'person';
    return [
      ...layout.compose({
        heading: describeVariant(match.variant),
        above: [centre(drawBanner(theme, winnerLine(this.#outcome), isWonHere), layout.width)],
        panels: seats.map((seat, side) => this.#panel(seat, layout.boardWidth, scores[side]![0]!)),
        aside: [],
        below: [...layout.columns(scores).slice(1), ...(layout.lines > needs.lines ? [''] : [])],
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
      {
        label: 'M',
        keys: ['m', 'escape'],
        bar: 'menu',
        help: 'or Esc: the menu',
        run: () => this.finish('menu'),
      },
    ];
  }

  protected about(): string[] {
    return [
      this.theme.strong('The result'),
      "Each board shows one player's shots, over the other's slugs.",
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
      ...(this.#expected ? [`Where nemesis expected your slugs: ${heatLegend(theme)}`] : []),
    ];
  }

  #panel(shooter: Seat, width: number, footer: string): Panel {
    const { match, slugs, roles } = this.#outcome;
    const shots = match.shotsBy(shooter);
    const underFire = slugs[opponentOf(shooter)];
    const scene = new BoardScene(match.variant).slugs(underFire, shots);
    // The salt of a whole game would cover most of the map, so the map is shown in its place.
    const map = roles[shooter] === 'nemesis' ? this.#expected : undefined;
    if (map) for (const at of match.variant.squares) scene.heat(at, map[at.index]!);
    else if (underFire.length > 0) scene.shots(shots);
    else scene.known(shots);
    if (shooter === match.moves.at(-1)?.seat) this.#bursts.drawOn(scene);
    const [name, note] = [match.names[shooter], describeKills(shots)];
    const title = width > NARROW_BOARD ? named(name, "'s shots", width - note.length - 1) : name;
    return { scene, title: this.theme.strong(map ? "Nemesis's guess" : title), note, footer };
  }
}
