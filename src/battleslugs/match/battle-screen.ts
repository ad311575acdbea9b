import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { Move } from '../../core/battleslugs/match.js';
import { forBothSeats, opponentOf, SEATS, type Seat } from '../../core/battleslugs/seats.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { ShapeMode } from '../../core/battleslugs/variant.js';
import { Point } from '../../core/point.js';
import { plural } from '../../core/text.js';
import { OTHER_KEYS, type KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import { beside, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout, type Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { BoardScreen, type Resignation } from '../board/board-screen.js';
import { Bursts } from '../board/bursts.js';
import { drawTray, tileAt } from '../board/shape-tray.js';
import { describeTarget, TargetBoard } from '../board/target-board.js';
import { drawLog, drawSegments, drawSlugDetails, volleysOf } from './battle-parts.js';
import { describeTurn, describeVariant, explainMatch } from './match-words.js';
import { isComputer, type SeatView } from './views.js';

/** The status and one line of the log. */
const LEAST_LINES = 2;
/** The column between the boards: with nothing in it, and with the shapes to find. */
const GAPS: Readonly<Record<ShapeMode, number>> = { hidden: 3, open: 12 };
/** Where the squares are too small for that column, the shapes go in a strip below the boards. */
const STRIP = { height: 5, labelWidth: 10 };
/** A narrower board's title would have to shorten most names to fit the hits in. */
const ROOM_FOR_HITS = 40;

/** Both boards, as one seat may see them. It finishes each time a square is chosen. */
export class BattleScreen extends BoardScreen<Square> {
  readonly #look: () => SeatView;
  /** At one keyboard, each player has their own cursor, shape in hand and tip. */
  readonly #targets: [TargetBoard?, TargetBoard?] = [];
  readonly #bursts = forBothSeats(() => new Bursts());
  #waitingFor: string | undefined;
  #showsMySlugs = false;

  /** `look` gives what the person at the keyboard may see at that moment. */
  constructor(theme: Theme, look: () => SeatView) {
    super(theme);
    this.#look = look;
  }

  /** While there is a reason to wait, the player can look and aim but not fire. */
  setWaiting(reason: string | undefined): void {
    this.#waitingFor = reason;
    this.clearRefusal();
  }

  announce({ seat }: Move): void {
    this.#bursts[seat].addLatest(this.#look().match.shotsBy(seat));
  }

  override tick(): void {
    for (const bursts of this.#bursts) bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts[0].delay ?? this.#bursts[1].delay;
  }

  protected board(area: Size): string[] {
    const view = this.#look();
    const { variant } = view.match;
    const needs = { size: variant.size, gap: GAPS[variant.shapes], lines: LEAST_LINES };
    const layout = new BoardLayout(this.theme, area, needs);
    // A lone player's target is always the left board.
    const shooters = view.sharesScreen || view.seat === 0 ? SEATS : SEATS.toReversed();
    const { aside, strip } = this.#drawShapes(layout, shooters.indexOf(view.seat));
    const room = layout.lines - 1 - strip.length;
    const advice = this.#target.advice(layout.textWidth);
    const legend =
      room > advice.length + 1 || view.match.moves.length === 0 ? this.#target.legend : [];
    const logs = shooters.map((seat) =>
      drawLog(this.theme, view.match, seat, layout.boardWidth, room),
    );
    const notes = fitHeight(
      [...advice, ...layout.columns(logs)],
      Math.max(room - legend.length, 0),
    );
    return layout.compose({
      heading: describeVariant(variant),
      panels: shooters.map((shooter) => this.#panel(shooter, layout.boardWidth)),
      aside,
      below: [this.#status(), ...notes, ...legend, ...strip],
    });
  }

  protected boardKeys(): KeyBinding[] {
    const mySlugs = { label: 'Tab', keys: ['tab', 'v'], isButton: true };
    if (this.#showsMySlugs) {
      // No shot is fired while a board is open, or it could stay open into the other's turn.
      const close = ({ name }: Key): boolean => (this.#showsMySlugs = name === 'hover');
      return [{ ...mySlugs, keys: ['tab', 'escape', OTHER_KEYS], bar: 'Close', run: close }];
    }
    const keys = this.#target.keys((square) => {
      if (this.#waitingFor) throw new OutOfOrderError(`Not yet. ${this.#waitingFor}`);
      this.finish(square);
    });
    const bar = this.#target.controls.held ? undefined : 'My slugs';
    const help = 'or V: show or hide your own slugs';
    return keys.toSpliced(2, 0, { ...mySlugs, bar, help, run: () => this.#openMySlugs() });
  }

  protected about(): string[] {
    return explainMatch(this.theme, this.#look().match.variant);
  }

  protected override resignation(): Resignation | undefined {
    const { match, seat, resign } = this.#look();
    const cost = `This counts as a loss for ${match.names[seat]}.`;
    return match.isOver ? undefined : { text: 'Resign', cost, run: resign };
  }

  get #target(): TargetBoard {
    const { seat, target } = this.#look();
    return (this.#targets[seat] ??= new TargetBoard(this.theme, target));
  }

  #openMySlugs(): void {
    const { match, seat, sharesScreen } = this.#look();
    const open = (): boolean => (this.#showsMySlugs = true);
    const warning = `${match.names[opponentOf(seat)]}, look away!`;
    if (sharesScreen) this.confirm('My slugs', warning, `Show ${match.names[seat]}'s slugs`, open);
    else open();
  }

  /** The open shapes go between the boards, or below them. This also tells the mouse where. */
  #drawShapes(layout: BoardLayout, side: number): { aside: string[]; strip: string[] } {
    const { tiles, controls } = this.#target;
    const isBelow = layout.cell.height === 1;
    const area = isBelow
      ? { width: layout.textWidth - STRIP.labelWidth, height: STRIP.height }
      : { width: layout.aside.width, height: layout.aside.height - 2 };
    const tray = drawTray(this.theme, tiles, area, layout.cell);
    const corner = isBelow
      ? layout.belowCorner.plus(new Point(STRIP.labelWidth, layout.lines - tray.length))
      : layout.asideCorner.plus(new Point(0, 2));
    controls.drawnAt({
      squareAt: layout.squaresOf(side),
      shapeAt: (place) => tileAt(tiles, area, layout.cell, place.minus(corner)),
    });
    const label = tiles.length > 0 ? [this.theme.strong('To find')] : [];
    return isBelow
      ? { aside: [], strip: beside(label, tray, STRIP.labelWidth) }
      : { aside: [...label, '', ...tray], strip: [] };
  }

  /** The board that `shooter` fires at. */
  #panel(shooter: Seat, width: number): Panel {
    const { theme } = this;
    const view = this.#look();
    const { match, seat, slugs, sharesScreen } = view;
    const shots = match.shotsBy(shooter);
    if (shooter === seat && this.#showsMySlugs) {
      const details = drawSlugDetails(theme, slugs, match.shotsBy(opponentOf(seat)));
      return { scene: details, title: theme.strong('Each slug, head first') };
    }
    const isOwnBoard = shooter !== seat && (this.#showsMySlugs || !sharesScreen);
    const scene = shooter === seat ? this.#target.draw() : new BoardScene(match.variant);
    if (isOwnBoard) scene.shots(shots).slugs(slugs, shots);
    else if (shooter !== seat) scene.known(shots);
    for (const { square } of volleysOf(match, shooter)[0] ?? []) {
      if (shooter !== seat || square !== this.#target.focus) scene.frame(square, 'latest');
    }
    this.#bursts[shooter].drawOn(scene);
    if (isOwnBoard) {
      const role = view.roles[shooter];
      const note = isComputer(role) ? `level: ${role}` : undefined;
      const footer = drawSegments(theme, slugs, shots);
      return { scene, title: `${match.names[seat]}'s slugs`, note, footer };
    }
    const fired = plural(shots.count, 'shot');
    const title = `${match.names[shooter]}'s shots`;
    return {
      scene,
      title: shooter === match.turn ? theme.selected(`▶ ${title} `) : title,
      note: width < ROOM_FOR_HITS ? fired : `${fired}, ${plural(shots.hits, 'hit')}`,
      footer: describeTarget(theme, shots),
      focus: shooter === seat ? this.#target.focus : undefined,
    };
  }

  #status(): string {
    const { theme } = this;
    const { match, seat } = this.#look();
    const { controls, status } = this.#target;
    if (this.refusal) return theme.bad(this.refusal);
    if (controls.held) return status;
    if (this.#waitingFor) return theme.warm(this.#waitingFor);
    const turn = theme.strong(describeTurn(match));
    return match.turn === seat ? `${turn} ${status}` : turn;
  }
}
