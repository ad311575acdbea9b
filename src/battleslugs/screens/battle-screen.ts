import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { MatchRecord, Move } from '../../core/battleslugs/match.js';
import { forBothSeats, opponentOf, type Pair, type Seat } from '../../core/battleslugs/players.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import { percent } from '../../core/text.js';
import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import type { Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { drawLog, drawTargetPanel, latestVolley } from '../pictures/battle-parts.js';
import { BoardLayout } from '../pictures/board-layout.js';
import { openBoard } from '../pictures/board-picture.js';
import { heatLegend, howToPlay } from '../pictures/help-pages.js';
import { describeTip, describeTurn } from '../pictures/phrases.js';
import { drawSlugDetails } from '../pictures/slug-views.js';
import type { Tip } from '../play/tip.js';
import type { SeatView } from '../play/views.js';
import { Aim } from './aim.js';
import { BURST_FRAME_MS, Bursts } from './bursts.js';

const SHORTEST_LOG = 3;
const LONGEST_LOG = 10;

/** Both target grids, player one's on the left. It finishes each time a square is chosen. */
export class BattleScreen extends Screen<Square> {
  readonly #look: () => SeatView;
  readonly #match: MatchRecord;
  readonly #aims: Pair<Aim>;
  readonly #bursts = new Bursts();
  #waitingFor: string | undefined;
  #showsMySlugs = false;
  /** The shot closed a board, and its owner may be about to press Tab to do the same. */
  #justClosedMySlugs = false;
  #tip: Tip | undefined;
  #showsTip = false;

  constructor(theme: Theme, look: () => SeatView) {
    super(theme);
    this.#look = look;
    this.#match = look().match;
    this.#aims = forBothSeats(() => new Aim(this.#match.variant));
  }

  /** While there is a reason to wait, the player can look and aim but not fire. */
  setWaiting(reason: string | undefined): void {
    this.#waitingFor = reason;
    this.clearRefusal();
  }

  announce(move: Move): void {
    this.#bursts.add(move);
    this.#tip = undefined;
    this.#showsTip = false;
    if (!this.#look().sharesScreen || this.#match.turn === move.seat) return;
    this.#justClosedMySlugs = this.#showsMySlugs;
    this.#showsMySlugs = false;
  }

  override tick(): void {
    this.#bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    return this.#bursts.isActive ? BURST_FRAME_MS : undefined;
  }

  protected body(area: Size): string[] {
    const layout = new BoardLayout(this.theme, area, this.#match.variant.size);
    const { variant, moves } = this.#match;
    return layout.compose(`${variant.rules} rules, shot ${moves.length + 1}`, [
      ...layout.pair(this.#panel(layout, 0), this.#panel(layout, 1)),
      ` ${this.#status()}`,
      ...this.#notes(layout).slice(0, Math.max(layout.linesBelow - 3, SHORTEST_LOG)),
    ]);
  }

  protected hints(): KeyHint[] {
    return [
      { keys: '←↑↓→ B7', action: 'aim' },
      ...(this.#waitingFor ? [] : [hint('Enter', 'fire')]),
      button('Tab', this.#showsMySlugs ? 'Close' : 'My slugs'),
      ...(!this.#look().allowsTips ? [] : [hint('T', this.#showsTip ? 'hide' : 'tip')]),
    ];
  }

  protected help(): string[] {
    return howToPlay(this.theme);
  }

  protected onKey(key: Key, area: Size): void {
    if (key.name === 'tab' || key.name === 'v') this.#toggleMySlugs();
    else if (key.name === 't') {
      this.#tip ??= this.#look().takeTip();
      this.#showsTip = !this.#showsTip;
    } else if (!this.#isDoublePress(key)) this.#steer(key, area);
  }

  /** The person who is at the keyboard. */
  get #viewer(): Seat {
    return this.#look().seat;
  }

  get #mySlugs(): readonly Slug[] {
    return this.#look().slugs;
  }

  #toggleMySlugs(): void {
    if (this.#justClosedMySlugs) {
      this.#justClosedMySlugs = false;
      throw new OutOfOrderError(
        `Already closed. Press it again for ${this.#match.names[this.#viewer]}'s slugs.`,
      );
    }
    this.#showsMySlugs = !this.#showsMySlugs;
  }

  /**
   * A lone player may go straight from confirming their board to the first shot. A second click
   * needs no guard: the other player's grid is elsewhere.
   */
  #isDoublePress(key: Key): boolean {
    const hasFired = this.#match.shotsBy(this.#viewer).count > 0;
    return key.isRepeat === true && !key.at && (this.#look().sharesScreen || hasFired);
  }

  #steer(key: Key, area: Size): void {
    const aim = this.#aims[this.#viewer];
    const underMouse =
      key.at &&
      new BoardLayout(this.theme, area, this.#match.variant.size).squareAt(this.#viewer, key.at);
    if (!aim.steer(key, underMouse)) return;
    if (this.#waitingFor) throw new OutOfOrderError(`Not yet. ${this.#waitingFor}`);
    this.#match.requireLegal(aim.square);
    this.finish(aim.square);
  }

  #panel(layout: BoardLayout, shooter: Seat): string[] {
    const match = this.#match;
    const isMine = shooter === this.#viewer;
    const isOpen = !isMine && (this.#showsMySlugs || !this.#look().sharesScreen);
    const slugs = isOpen ? this.#mySlugs : [];
    const shots = match.shotsBy(shooter);
    const tip = isMine && this.#showsTip ? this.#tip : undefined;
    const picture = openBoard(this.theme, slugs, shots, tip);
    for (const square of latestVolley(match, shooter)) picture.lastShot(square);
    this.#bursts.drawOn(picture, shooter);
    const focus = isMine ? this.#aims[shooter].square : undefined;
    if (focus) picture.cursor(focus);
    const isActive = shooter === match.turn;
    return drawTargetPanel(this.theme, layout, { match, shooter, picture, slugs, isActive, focus });
  }

  #status(): string {
    const { theme } = this;
    const aim = this.#aims[this.#viewer];
    if (this.refusal) return theme.bad(this.refusal);
    if (this.#waitingFor) return theme.warm(this.#waitingFor);
    const turn = theme.strong(describeTurn(this.#match));
    if (this.#match.turn !== this.#viewer) return turn;
    if (aim.unfinished) return `${turn} Typing ${aim.unfinished}_`;
    const isOpen = !this.#match.shotsBy(this.#viewer).resultAt(aim.square);
    const chance = this.#showsTip && isOpen ? `: ${percent(this.#tip!.chanceAt(aim.square))}` : '';
    return `${turn} Aiming at ${aim.square.name}${chance}.`;
  }

  #notes(layout: BoardLayout): string[] {
    const { theme } = this;
    if (this.#showsMySlugs) {
      const incoming = this.#match.shotsBy(opponentOf(this.#viewer));
      const details = drawSlugDetails(theme, this.#mySlugs, incoming);
      return layout.pair(details.slice(0, 3), details.slice(3));
    }
    const log = drawLog(theme, this.#match, LONGEST_LOG);
    if (!this.#showsTip) return log;
    return [` ${theme.warm(describeTip(this.#tip!))}`, ` ${heatLegend(theme)}`, ...log];
  }
}
