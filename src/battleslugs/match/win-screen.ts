import { SEATS, type Seat } from '../../core/battleslugs/seats.js';
import { plural } from '../../core/text.js';
import { wrap, wrapStyled } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { box, centre, indent, widthOf, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Style, Theme } from '../../terminal/theme.js';
import { BoardLayout, type Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { Bursts } from '../board/bursts.js';
import { CELL_SIZES } from '../board/drawing/cell-sizes.js';
import { Legend } from '../board/legends.js';
import { describeKills, possessive, YOU } from '../board/shot-words.js';
import { lessonOf, type Lesson } from '../computer/lesson.js';
import type { Memory } from '../computer/memory.js';
import { drawBanner } from '../play/title.js';
import { describeRemarks, describeVariant, winnerLine } from './match-words.js';
import { drawScoreTable } from './score-table.js';
import { loneSeatOf, seatsFromLeft, slugsUnderFire, type Outcome } from './views.js';

const GAP = 2;
/** A board this narrow has no room for the kills beside its title. */
const NARROW_BOARD = 25;
const MARGINS = 2;
const RECORD_LINES = 2;

/**
 * The winner and a table of both scores, above the uncovered boards. Enter does nothing here, so that a stray
 * press after the last shot cannot dismiss the result.
 */
export class WinScreen extends Screen<'rematch' | 'replay' | 'menu'> {
  readonly #outcome: Outcome;
  /** Sentences on the record. They may not be known yet when the screen opens. */
  readonly #standing: () => readonly string[];
  /** What `nemesis` had learnt of its opponent, in a game against it. */
  readonly #lesson: Lesson | undefined;
  /** Where `nemesis` expected the slugs to be, by square. It needs an earlier game to go by. */
  readonly #expected: readonly number[] | undefined;
  readonly #bursts = new Bursts();

  constructor(
    theme: Theme,
    outcome: Outcome,
    standing: () => readonly string[],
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
    const { match, roles } = this.#outcome;
    const width = area.width - MARGINS;
    const [framed, bare] = this.#drawResults();
    // Lines are kept for the record, so that the boards do not move when it arrives.
    const lines = framed.length + this.#notes(width, CELL_SIZES[0]!, []).length + RECORD_LINES + 1;
    const layout = new BoardLayout(theme, area, {
      size: match.variant.size,
      gap: GAP,
      lines,
      hasFooter: false,
    });
    const notes = wrap(this.#notes(width, layout.cell, this.#standing()), width);
    const results = layout.lines >= framed.length + notes.length ? framed : bare;
    const boards = layout.compose({
      heading: describeVariant(match.variant),
      above: results.map((line) => centre(line, layout.width)),
      panels: seatsFromLeft(roles).map((seat) => this.#panel(seat, layout.boardWidth)),
      aside: [],
      below: layout.lines > results.length + notes.length ? [''] : [],
    });
    return [...boards, ...notes.map((line) => centre(line, area.width))];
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
      'Hit % is the share of shots that hit. A kill counts as a hit.',
      'The replay shows the chances before each shot, and finds the worst shots.',
    ];
  }

  /** The winner and the table: in a frame, and without one for a low window. */
  #drawResults(): [framed: string[], bare: string[]] {
    const { theme } = this;
    const { roles, winner, credited } = this.#outcome;
    const isWonHere = credited !== undefined && credited === winner && roles[credited] === 'person';
    const banner = drawBanner(theme, winnerLine(this.#outcome), isWonHere);
    const table = drawScoreTable(theme, this.#outcome);
    const frame = { width: widthOf(table[0]!) + 6, title: '', style: theme.good };
    return [
      [banner, ...box(indent(table, 2), frame)],
      [banner, ...table],
    ];
  }

  #notes(width: number, cell: Size, standing: readonly string[]): string[] {
    const { theme } = this;
    const { match, tips, verdict } = this.#outcome;
    const styled = (texts: readonly string[], style: Style): string[] =>
      wrapStyled(texts, width, style);
    const tipsTaken = SEATS.filter((seat) => tips[seat] > 0).map(
      (seat) => `${match.names[seat]} took ${plural(tips[seat], 'tip')}.`,
    );
    return [
      ...styled(
        verdict ? [verdict.text] : [],
        verdict?.kind === 'verified' ? theme.plain : theme.bad,
      ),
      ...styled([...describeRemarks(this.#outcome), ...tipsTaken], theme.plain),
      ...styled(standing, theme.strong),
      ...styled(this.#lesson ? [this.#lesson.sentence] : [], theme.warm),
      ...(this.#expected
        ? [`Where nemesis expected your slugs: ${new Legend(theme, cell).heat(false)}`]
        : []),
    ];
  }

  #panel(shooter: Seat, width: number): Panel {
    const { match, roles } = this.#outcome;
    const shots = match.shotsBy(shooter);
    const underFire = slugsUnderFire(this.#outcome, shooter);
    const scene = new BoardScene(match.variant).slugs(underFire, shots);
    // The salt of a whole game would cover most of the map, so the map is shown in its place.
    const map = roles[shooter] === 'nemesis' ? this.#expected : undefined;
    if (map) for (const at of match.variant.squares) scene.heat(at, map[at.index]!);
    else if (underFire.length > 0) scene.shots(shots);
    else scene.known(shots);
    if (shooter === match.moves.at(-1)?.seat) this.#bursts.drawOn(scene);
    const name = shooter === loneSeatOf(roles) ? YOU : match.names[shooter];
    if (map) return { scene, title: this.theme.strong("Nemesis's guess") };
    const note = width > NARROW_BOARD ? describeKills(shots) : '';
    return {
      scene,
      title: this.theme.strong(possessive(name, 'shots', width - note.length - 1)),
      note,
    };
  }
}
