import { SEATS, type Seat } from '../../core/battleslugs/seats.js';
import { plural } from '../../core/text.js';
import { wrap, wrapStyled } from '../../terminal/flow.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { fitHeight, widthOf, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Style, Theme } from '../../terminal/theme.js';
import type { Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { Bursts } from '../board/bursts.js';
import { SMALLEST_CELL } from '../board/drawing/cell-sizes.js';
import { Legend } from '../board/legends.js';
import { describeKills, possessive, YOU } from '../board/shot-words.js';
import { lessonOf, type Lesson } from '../computer/lesson.js';
import type { Memory } from '../computer/memory.js';
import { describeRemarks, winnerLine } from './match-words.js';
import { isWonHere, ScoreTable } from './score-table.js';
import { loneSeatOf, seatsFromLeft, slugsUnderFire, type Outcome } from './views.js';
import { WinLayout } from './win-layout.js';
import { Headline } from './win-pictures.js';

/** A board this narrow has no room for the kills beside its title. */
const NARROW_BOARD = 25;
/** Room is kept for a record as long as this, so that the boards do not move when it arrives. */
const USUAL_RECORD = [
  'Against medium on 12×12: won 1, lost 0.',
  'A personal best for Ann: 60 shots, down from 61.',
];
const GUESS_TITLE = "Nemesis's guess";
const CLAUSE_END = /(?<=[:,]) /;
/** The confetti comes to rest after this many frames, so that an idle screen costs nothing. */
const CONFETTI = { frames: 20, frameMs: 140 };

/**
 * The winner, both scores and the uncovered boards. Enter does nothing here, so that a stray press
 * after the last shot cannot dismiss the result.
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
  #confettiFramesLeft: number;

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
    this.#confettiFramesLeft = isWonHere(outcome) ? CONFETTI.frames : 0;
    const last = match.moves.at(-1);
    if (last && match.resigned === undefined) this.#bursts.addLatest(match.shotsBy(last.seat));
  }

  override tick(): void {
    this.#bursts.advance();
    this.#confettiFramesLeft = Math.max(0, this.#confettiFramesLeft - 1);
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts.delay ?? (this.#confettiFramesLeft > 0 ? CONFETTI.frameMs : undefined);
  }

  protected body(area: Size): string[] {
    const [theme, outcome] = [this.theme, this.#outcome];
    const seats = seatsFromLeft(outcome.roles);
    return new WinLayout(theme, area, {
      boardSize: outcome.match.variant.size,
      headline: new Headline(
        theme,
        winnerLine(outcome),
        isWonHere(outcome),
        -this.#confettiFramesLeft,
      ),
      scores: new ScoreTable(theme, outcome),
      isCrowned: isWonHere(outcome),
      hasWon: seats.map((seat) => seat === outcome.winner),
      panels: (width) => seats.map((seat) => this.#panel(seat, width)),
      notes: (width, boardWidth, lead): string[] => {
        const [lines, usual] = [this.#standing(), USUAL_RECORD].map((standing) =>
          this.#notes(standing, width, boardWidth, lead),
        );
        return fitHeight(lines!, Math.max(lines!.length, usual!.length));
      },
    }).draw();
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

  /** Short sentences share a line, and one that is too long is broken between its clauses. */
  #notes(standing: readonly string[], width: number, boardWidth: number, lead?: string): string[] {
    const { theme } = this;
    const { match, tips, verdict } = this.#outcome;
    const styled = (texts: readonly string[], style: Style): string[] =>
      wrapStyled(
        texts.flatMap((text) => (widthOf(text) > width ? text.split(CLAUSE_END) : text)),
        width,
        style,
      );
    const tipsTaken = SEATS.filter((seat) => tips[seat] > 0).map(
      (seat) => `${match.names[seat]} took ${plural(tips[seat], 'tip')}.`,
    );
    const notes = [
      ...(lead ? [lead] : []),
      ...styled(
        verdict ? [verdict.text] : [],
        verdict?.kind === 'verified' ? theme.plain : theme.bad,
      ),
      ...styled([...describeRemarks(this.#outcome), ...tipsTaken], theme.plain),
      ...styled(standing, theme.strong),
      ...styled(this.#lesson ? [this.#lesson.sentence] : [], theme.warm),
      ...(this.#expected && !this.#titleHoldsScale(boardWidth)
        ? [`Where nemesis expected your slugs: ${this.#heatScale}`]
        : []),
    ];
    return wrap(notes, width);
  }

  get #heatScale(): string {
    return new Legend(this.theme, SMALLEST_CELL).heat(false);
  }

  #titleHoldsScale(boardWidth: number): boolean {
    return widthOf(`${GUESS_TITLE} ${this.#heatScale}`) <= boardWidth;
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
    if (map) {
      const note = this.#titleHoldsScale(width) ? this.#heatScale : '';
      return { scene, title: this.theme.strong(GUESS_TITLE), note };
    }
    const note = width > NARROW_BOARD ? describeKills(shots) : '';
    return {
      scene,
      title: this.theme.strong(possessive(name, 'shots', width - note.length - 1)),
      note,
    };
  }
}
