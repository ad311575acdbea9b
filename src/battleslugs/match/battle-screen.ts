import { OutOfOrderError } from '../../core/battleslugs/errors.js';
import type { Move } from '../../core/battleslugs/match.js';
import { forBothSeats, opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import type { Square } from '../../core/battleslugs/square.js';
import { plural } from '../../core/text.js';
import { wrap, wrapStyled } from '../../terminal/flow.js';
import { OTHER_KEYS, unlistedIf, type KeyBinding } from '../../terminal/key-table.js';
import type { Key } from '../../terminal/keys.js';
import { fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { BoardLayout, Panel } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { BoardScreen, type Resignation } from '../board/board-screen.js';
import { Bursts } from '../board/bursts.js';
import { Legend } from '../board/legends.js';
import { ShapeTray } from '../board/shape-tray.js';
import { drawShotsTitle, nameWhenAlone, possessive, YOU } from '../board/shot-words.js';
import { describeTarget, TargetBoard } from '../board/target-board.js';
import { layOutBattle, type BattleLayout } from './battle-layout.js';
import { drawLog, ownTiles, volleysOf } from './battle-parts.js';
import { describeLevel, describeTurn, describeVariant, explainMatch } from './match-words.js';
import { loneSeatOf, seatsFromLeft, type SeatView } from './views.js';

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
    super(theme, look());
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
    const { layout, tray, trayCorner, aside, strip } = this.#layOut(area);
    const shooters = seatsFromLeft(roles);
    this.#target.controls.drawnAt(layout.squaresOf(shooters.indexOf(seat)), tray, trayCorner);
    const scene = this.#target.draw();
    const room = layout.lines - strip.length;
    const footnotes = [
      ...(match.moves.length > 0 ? [] : [this.#describeAids()]),
      this.#target.legend(layout.cell, scene),
    ];
    const news = shooters.map((shooter) => this.#drawNews(shooter, layout));
    // The footnotes give way to the news, and to the latest line of each log.
    const needed = Math.max(...news.map(({ length }) => length)) + Math.min(match.moves.length, 1);
    const shown = footnotes.filter((_line, at) => footnotes.length - at <= room - needed);
    const below = this.#showsMySlugs ? [] : [...shown, ...strip];
    const height = layout.lines - below.length;
    const panels = shooters.map((shooter, side) => {
      const log = drawLog(this.theme, this.#nameOf(shooter), volleysOf(match, shooter), {
        width: layout.boardWidth,
        height,
      });
      const messages = fitHeight([...news[side]!, ...log], height);
      return { ...this.#panel(shooter, layout, scene), messages };
    });
    return layout.compose({ heading: describeVariant(match.variant), panels, aside, below });
  }

  protected override keys(): KeyBinding[] {
    if (!this.#showsMySlugs) return super.keys();
    // Any key closes the board and fires nothing, so it cannot stay open into the other's turn.
    const run = (key: Key, area: Size): void => {
      this.#showsMySlugs = key.name === 'hover';
      if (STARTS_SQUARE.test(key.name)) this.#targetKeys().move.run(key, area);
    };
    const help = 'or any other key: go back to the battle';
    return [
      { label: 'Tab', keys: ['tab', OTHER_KEYS], bar: 'Close', help, isButton: true, run },
      { label: 'Esc', bar: 'close', run },
    ];
  }

  protected boardKeys(): KeyBinding[] {
    const { move, act, turn, shape, tip, undo, mark, rubOut, rest } = this.#targetKeys();
    const isHolding = this.#target.controls.held !== undefined;
    const mySlugs = {
      label: 'Tab',
      keys: ['tab', 'v'],
      bar: 'My slugs',
      help: 'or V: show or hide your own slugs',
      isButton: true,
      run: (): void => this.#openMySlugs(),
    };
    return [
      move,
      unlistedIf(this.#waitingFor !== undefined && !isHolding, act),
      unlistedIf(isHolding, mySlugs),
      ...[turn, shape, tip, undo, mark, rubOut, ...rest],
    ];
  }

  protected about(area: Size): string[] {
    const { cell } = this.#layOut(area).layout;
    const legend = this.#showsMySlugs
      ? new Legend(this.theme, cell).table(['livingSlug', 'miss', 'hit', 'kill', 'deadSlug'])
      : this.#target.explainSigns(cell);
    return explainMatch(this.theme, this.#look().match.variant, legend);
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

  #targetKeys(): ReturnType<TargetBoard['keys']> {
    return this.#target.keys((square) => {
      if (this.#waitingFor) throw new OutOfOrderError(`Not yet. ${this.#waitingFor}`);
      this.finish(square);
    });
  }

  #layOut(area: Size): BattleLayout {
    return layOutBattle(this.theme, area, this.#look().match.variant.size, this.#target.tiles);
  }

  #nameOf(seat: Seat): string {
    const { match, roles } = this.#look();
    return seat === loneSeatOf(roles) ? nameWhenAlone(match.names[seat]) : match.names[seat];
  }

  /** What goes under a player's board, above their log: whose turn it is, and their own messages. */
  #drawNews(shooter: Seat, { boardWidth: width, cell }: BoardLayout): string[] {
    const { theme } = this;
    const { match, seat } = this.#look();
    const name = this.#nameOf(shooter);
    const turn = this.#waitingFor
      ? wrapStyled([this.#waitingFor], width, theme.warm)
      : wrapStyled([describeTurn(match, name === YOU ? 'Your turn' : name)], width, theme.strong);
    const isTheirTurn = shooter === match.turn;
    if (shooter !== seat) return isTheirTurn ? turn : [];
    const advice = this.#target.advice(width, cell);
    if (this.refusal) return [...wrapStyled([this.refusal], width, theme.bad), ...advice];
    const status = this.#target.status(width);
    if (this.#target.controls.held) return [...status, ...advice];
    if (!isTheirTurn) return advice;
    return [...wrap(this.#waitingFor ? turn : [...turn, ...status], width), ...advice];
  }

  /** Says what a narrow key bar has no room for. */
  #describeAids(): string {
    const { shots, tipsOffIn } = this.#look().target;
    const others = `${shots.shapes ? ' S tries a shape.' : ''}${tipsOffIn ? '' : ' T gives a tip.'}`;
    return this.theme.muted(`Type a square to aim at it. P pencils it in.${others}`);
  }

  #openMySlugs(): void {
    const { match, seat, sharesScreen } = this.#look();
    const open = (): boolean => (this.#showsMySlugs = true);
    const warning = `${match.names[opponentOf(seat)]}, look away!`;
    if (sharesScreen) this.confirm('My slugs', warning, `Show ${match.names[seat]}'s slugs`, open);
    else open();
  }

  /** The board that `shooter` fires at. `target` is that of the player at the keyboard. */
  #panel(shooter: Seat, layout: BoardLayout, target: BoardScene): Panel {
    const { theme } = this;
    const { match, seat, roles, slugs, sharesScreen } = this.#look();
    const { boardWidth: width, cell } = layout;
    const shots = match.shotsBy(shooter);
    const titleOf = (owner: Seat): string =>
      owner === loneSeatOf(roles) ? YOU : match.names[owner];
    if (shooter === seat && this.#showsMySlugs) {
      const tiles = ownTiles(theme, slugs, match.shotsBy(opponentOf(seat)));
      const tray = new ShapeTray(
        tiles,
        { width, height: layout.aside.height + layout.lines - 1 },
        cell,
      );
      return { scene: tray.draw(theme), title: theme.strong('Slug by slug') };
    }
    const isOwnBoard = shooter !== seat && (this.#showsMySlugs || !sharesScreen);
    const scene = shooter === seat ? target : new BoardScene(match.variant);
    if (isOwnBoard) scene.shots(shots).slugs(slugs, shots);
    else if (shooter !== seat) scene.known(shots);
    for (const { square } of volleysOf(match, shooter)[0] ?? []) {
      if (shooter !== seat || square !== this.#target.focus) scene.frame(square, 'latest');
    }
    this.#bursts[shooter].drawOn(scene);
    if (isOwnBoard) {
      const note = describeLevel(roles);
      const title = possessive(titleOf(seat), 'slugs', width - note.length - 1);
      const alive = plural(match.variant.slugCount - shots.kills, 'slug');
      return { scene, title, note, footer: `${alive} alive` };
    }
    const hits = width < ROOM_FOR_HITS ? '' : `, ${plural(shots.hits, 'hit')}`;
    const note = plural(shots.count, 'shot') + hits;
    const title = drawShotsTitle(
      theme,
      titleOf(shooter),
      shooter === match.turn,
      width - note.length - 1,
    );
    if (shooter !== seat) return { scene, title, note, footer: describeTarget(theme, shots) };
    return { scene, title, note, footer: this.#target.footer, focus: this.#target.focus };
  }
}
