import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { Move } from '../../core/battleslugs/match.js';
import { forBothSeats, opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { ShapeMode } from '../../core/battleslugs/variant.js';
import { Point } from '../../core/point.js';
import { plural } from '../../core/text.js';
import { OTHER_KEYS, unlistedIf, type KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import { beside, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout, type Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { BoardScreen, type Resignation } from '../board/board-screen.js';
import { Bursts } from '../board/bursts.js';
import { drawTray } from '../board/shape-tray.js';
import { drawShotsTitle, named } from '../board/shot-words.js';
import { describeTarget, TargetBoard } from '../board/target-board.js';
import { drawLog, drawSegments, drawSlugDetails, volleysOf } from './battle-parts.js';
import { describeLevel, describeTurn, describeVariant, explainMatch } from './match-words.js';
import { seatsFromLeft, type SeatView } from './views.js';

/** The lines that must fit below the boards: the status, and one line of the log of shots. */
const LEAST_LINES = 2;
/** The least width of the column between the boards, which holds the shapes if they are open. */
const GAPS: Readonly<Record<ShapeMode, number>> = { hidden: 3, open: 12 };
/** Where the squares are too small for that column, the shapes go in a strip below the boards. */
const STRIP = { height: 5, labelWidth: 10 };
/** A board must be this wide for its title to give the hits as well as the shots. */
const ROOM_FOR_HITS = 40;
const STARTS_SQUARE = /^[a-l\d]$/;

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
    const { match, roles, seat } = this.#look();
    const layout = this.#layout(area);
    const shooters = seatsFromLeft(roles);
    const { aside, strip } = this.#drawShapes(layout, shooters.indexOf(seat));
    return layout.compose({
      heading: describeVariant(match.variant),
      panels: shooters.map((shooter) => this.#panel(shooter, layout.boardWidth)),
      aside,
      below: [this.#status(), ...this.#drawNews(layout, layout.lines - 1 - strip.length), ...strip],
    });
  }

  protected boardKeys(): KeyBinding[] {
    const { move, act, turn, shape, tip, undo, mark, rubOut, rest } = this.#target.keys(
      (square) => {
        if (this.#waitingFor) throw new OutOfOrderError(`Not yet. ${this.#waitingFor}`);
        this.finish(square);
      },
    );
    const mySlugs = { label: 'Tab', keys: ['tab', 'v'], isButton: true };
    if (this.#showsMySlugs) {
      // Any key closes the board and fires nothing, so it cannot stay open into the other's turn.
      const close = (key: Key, area: Size): void => {
        this.#showsMySlugs = key.name === 'hover';
        if (STARTS_SQUARE.test(key.name)) move.run(key, area);
      };
      return [
        { ...mySlugs, keys: ['tab', OTHER_KEYS], bar: 'Close', run: close },
        { label: 'Esc', bar: 'close', run: close },
      ];
    }
    const isHolding = this.#target.controls.held !== undefined;
    const help = 'or V: show or hide your own slugs';
    return [
      move,
      unlistedIf(this.#waitingFor !== undefined && !isHolding, act),
      unlistedIf(isHolding, { ...mySlugs, bar: 'My slugs', help, run: () => this.#openMySlugs() }),
      ...[turn, shape, tip, undo, mark, rubOut, ...rest],
    ];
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

  #layout(area: Size): BoardLayout {
    const { size, shapes } = this.#look().match.variant;
    const withLines = (lines: number): BoardLayout =>
      new BoardLayout(this.theme, area, { size, gap: GAPS[shapes], lines });
    const layout = withLines(LEAST_LINES);
    const needsStrip = shapes === 'open' && layout.cell.height === 1;
    return needsStrip ? withLines(LEAST_LINES + STRIP.height) : layout;
  }

  /** Exactly `room` lines: any tip or warning, the latest shots, and the legend if it fits too. */
  #drawNews(layout: BoardLayout, room: number): string[] {
    const { match, roles } = this.#look();
    const advice = this.#target.advice(layout.textWidth);
    const logs = seatsFromLeft(roles).map((seat) =>
      drawLog(this.theme, match, seat, layout.boardWidth, room),
    );
    const news = match.moves.length > 0 ? layout.columns(logs) : [this.#describeAids()];
    const legend = room > advice.length + 1 ? this.#target.legend : [];
    return [...fitHeight([...advice, ...news], room - legend.length), ...legend];
  }

  /** Names the keys for which a narrow key bar has no room. */
  #describeAids(): string {
    const { shots, tipsOffIn } = this.#look().target;
    const shape = shots.shapes ? 'S tries a shape on the board. ' : '';
    return this.theme.muted(`${shape}P pencils a square in.${tipsOffIn ? '' : ' T gives a tip.'}`);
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
    controls.drawnAt(layout, { tiles, area, corner }, side);
    const label = tiles.length > 0 ? [this.theme.strong('To find')] : [];
    return isBelow
      ? { aside: [], strip: beside(label, tray, STRIP.labelWidth) }
      : { aside: ['', ...label, ...tray], strip: [] };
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
      const note = describeLevel(view.roles);
      const title = named(match.names[seat], "'s slugs", width - note.length - 1);
      return { scene, title, note, footer: drawSegments(theme, slugs, shots) };
    }
    const hits = width < ROOM_FOR_HITS ? '' : `, ${plural(shots.hits, 'hit')}`;
    const note = plural(shots.count, 'shot') + hits;
    const room = width - note.length - 1;
    return {
      scene,
      title: drawShotsTitle(theme, match.names[shooter], shooter === match.turn, room),
      note,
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
