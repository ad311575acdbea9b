import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { Move } from '../../core/battleslugs/match.js';
import { forBothSeats, opponentOf, type Pair } from '../../core/battleslugs/seats.js';
import type { Square } from '../../core/battleslugs/square.js';
import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BattlePicture } from '../pictures/battle-picture.js';
import { howToHunt, howToPlay } from '../pictures/help-pages.js';
import { describeTurn } from '../pictures/phrases.js';
import type { Tip } from '../computer/tip.js';
import type { SeatView } from '../play/views.js';
import { Aim } from '../board/aim.js';
import { BoardScreen } from '../board/board-screen.js';
import { BURST_FRAME_MS, Bursts } from '../board/bursts.js';
import { Dialog } from '../board/dialog.js';

/** How often to look for a hunt's par, until it is known. */
const PAR_WATCH_MS = 250;

/** A battle or a hunt. It finishes each time a square is chosen. */
export class BattleScreen extends BoardScreen<Square> {
  readonly #look: () => SeatView;
  readonly #aims: Pair<Aim>;
  readonly #pencilled = forBothSeats(() => new Set<Square>());
  readonly #bursts = new Bursts();
  #waitingFor: string | undefined;
  #showsMySlugs = false;
  #tip: Tip | undefined;
  #showsTip = false;

  constructor(theme: Theme, look: () => SeatView) {
    super(theme);
    this.#look = look;
    this.#aims = forBothSeats(() => new Aim(look().match.variant));
  }

  /** While there is a reason to wait, the player can look and aim but not fire. */
  setWaiting(reason: string | undefined): void {
    this.#waitingFor = reason;
    this.clearRefusal();
  }

  announce(move: Move): void {
    this.#bursts.add(move);
    this.#pencilled[move.seat].delete(move.square);
    this.#tip = undefined;
    this.#showsTip = false;
  }

  override tick(): void {
    this.#bursts.advance();
  }

  protected override animationDelay(): number | undefined {
    if (this.#bursts.isActive) return BURST_FRAME_MS;
    const { hunt } = this.#look();
    return hunt && hunt.par === undefined ? PAR_WATCH_MS : undefined;
  }

  protected get aim(): Aim {
    return this.#aims[this.#look().seat];
  }

  protected board(area: Size): string[] {
    const view = this.#look();
    return new BattlePicture(this.theme, area, view).draw({
      aim: this.aim.square,
      pencilled: this.#pencilled[view.seat],
      tip: this.#showsTip ? this.#tip : undefined,
      showsMySlugs: this.#showsMySlugs,
      status: this.#status(view),
      decorate: this.#bursts.drawOn,
    });
  }

  protected boardHints(): KeyHint[] {
    const { allowsTips, hunt, seat } = this.#look();
    if (this.#showsMySlugs) return [button('Tab', 'Close')];
    const rubOut = this.#pencilled[seat].size > 0 ? [hint('X', 'rub out')] : [];
    return [
      { keys: '←↑↓→ B7', action: 'aim' },
      ...(this.#waitingFor ? [] : [hint('Enter', 'fire')]),
      ...(hunt ? [] : [button('Tab', 'My slugs')]),
      ...(allowsTips ? [hint('T', 'tip')] : []),
      ...[hint('P', 'pencil'), ...rubOut].map((each) => ({ ...each, isSpare: !hunt })),
      hint('Esc', 'menu'),
    ];
  }

  protected help(): string[] {
    const { match, hunt, allowsTips } = this.#look();
    return hunt
      ? howToHunt(this.theme, match.variant, allowsTips)
      : howToPlay(this.theme, match.variant);
  }

  protected onEscape(): void {
    const { match, seat, hunt, resign } = this.#look();
    const label = hunt ? 'Give up' : 'Resign';
    const cost = hunt
      ? 'This ends the hunt, and shows the slugs.'
      : `This counts as a loss for ${match.names[seat]}.`;
    const resignation = {
      key: 'R',
      label,
      act: (): Dialog => Dialog.check(label, cost, label, resign),
    };
    if (this.#showsMySlugs) this.#showsMySlugs = false;
    else this.ask(Dialog.pause(match.isOver ? undefined : resignation));
  }

  protected onBoardKey(key: Key, area: Size): void {
    const view = this.#look();
    const isToggle = key.name === 'tab' || key.name === 'v';
    if (this.#showsMySlugs) {
      // No shot is fired while a board is open, or it could stay open into the other's turn.
      this.#showsMySlugs = key.name === 'hover';
      if (isToggle || confirms(key) || key.at) return;
    }
    if (isToggle) this.#openMySlugs(view);
    else if (key.name === 't') this.#toggleTip(view);
    else if (key.name === 'p') this.#pencil(view);
    else if (key.name === 'x') this.#pencilled[view.seat].clear();
    else if (!this.#isDoublePress(key, view)) this.#steer(key, area, view);
  }

  #openMySlugs({ match, seat, sharesScreen, hunt }: SeatView): void {
    const open = (): void => {
      this.#showsMySlugs = !hunt;
    };
    const warning = `${match.names[opponentOf(seat)]}, look away!`;
    if (sharesScreen)
      this.ask(Dialog.check('My slugs', warning, `Show ${match.names[seat]}'s slugs`, open));
    else open();
  }

  #toggleTip(view: SeatView): void {
    this.#tip ??= view.takeTip();
    this.#showsTip = !this.#showsTip;
    if (this.#showsTip) this.aim.moveTo(this.#tip.best);
  }

  #pencil({ match, seat }: SeatView): void {
    const square = this.aim.settle();
    match.shotsBy(seat).requireUnfired(square);
    if (!this.#pencilled[seat].delete(square)) this.#pencilled[seat].add(square);
  }

  /**
   * A lone player may go straight from confirming their board to the first shot. A second click
   * needs no guard: the other player's grid is elsewhere.
   */
  #isDoublePress(key: Key, { match, seat, sharesScreen }: SeatView): boolean {
    return key.isRepeat === true && !key.at && (sharesScreen || match.shotsBy(seat).count > 0);
  }

  #steer(key: Key, area: Size, view: SeatView): void {
    const underMouse = key.at && new BattlePicture(this.theme, area, view).squareAt(key.at);
    const fires = this.aim.steer(key, underMouse);
    if (underMouse && key.name === 'right-click') this.#pencil(view);
    if (!fires) return;
    if (this.#waitingFor) throw new OutOfOrderError(`Not yet. ${this.#waitingFor}`);
    view.match.requireLegal(this.aim.square);
    this.finish(this.aim.square);
  }

  #status({ match, seat }: SeatView): string {
    const { theme } = this;
    const { square, unfinished } = this.aim;
    if (this.refusal) return theme.bad(this.refusal);
    if (this.#waitingFor) return theme.warm(this.#waitingFor);
    const turn = theme.strong(describeTurn(match));
    if (match.turn !== seat) return turn;
    if (unfinished) return `${turn} Typing ${unfinished}_`;
    const isOpen = !match.shotsBy(seat).resultAt(square);
    const chance = this.#showsTip && isOpen ? `: ${this.#tip!.percentAt(square)}` : '';
    return `${turn} Aiming at ${square.name}${chance}.`;
  }
}
