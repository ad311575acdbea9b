import { opponentOf, type Seat } from '../../core/battleslugs/seats.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Point } from '../../core/point.js';
import { plural } from '../../core/text.js';
import { wrap } from '../../terminal/flow.js';
import { beside, centre, fitHeight, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import type { Tip } from '../computer/tip.js';
import type { SeatView } from '../play/views.js';
import {
  describeTarget,
  describeVariant,
  drawLog,
  drawSegments,
  drawSlugDetails,
  named,
  volleysOf,
} from './battle-parts.js';
import { BoardLayout, ONE_BOARD, type Panel, type Room } from '../board/board-layout.js';
import { BoardScene, type Decorate } from '../board/board-scene.js';
import { drawHuntGuide } from './hunt-guide.js';
import { markLegend, shortLegend, tipLegend } from '../board/legends.js';
import { describeTip } from './phrases.js';
import { drawTray, openTiles, trayFits } from '../board/shape-tray.js';

/** The status and one line of the log. */
const LINES = 2;
const STRIP_HEIGHT = 5;
const STRIP_LABEL = 10;
/** A narrower board's title would have to shorten most names. */
const ROOM_FOR_HITS = 40;
const PENCIL_HINT = 'To try a shape before you fire, pencil it in with P or a right click.';
const CLOSE: Room = { aside: 3, lines: LINES };
const SHAPES_BELOW: Room = { aside: 3, lines: LINES + STRIP_HEIGHT };

/** What the player at the keyboard has laid over the public record. */
export interface Overlay {
  readonly aim: Square;
  readonly pencilled: ReadonlySet<Square>;
  readonly tip: Tip | undefined;
  readonly showsMySlugs: boolean;
  readonly status: string;
  readonly decorate: Decorate;
}

/** The column between two boards has a caption, and a margin at each side. */
function trayArea({ width, height }: Size): Size {
  return { width: width - 2, height: height - 3 };
}

function roomsFor({ match, hunt }: SeatView): Room[] {
  if (hunt) return [ONE_BOARD];
  if (match.variant.shapes === 'hidden') return [CLOSE];
  // Both deals count, so that the boards stay put when the turn passes.
  const holds = (aside: Size): boolean =>
    match.seats.every((seat) => trayFits(match.shotsBy(seat).shapes ?? [], trayArea(aside)));
  return [{ aside: 12, widest: 6, lines: LINES, holds }, SHAPES_BELOW];
}

/** A battle or a hunt, as one seat may see it. */
export class BattlePicture {
  readonly #theme: Theme;
  readonly #view: SeatView;
  readonly #layout: BoardLayout;
  /** Whose shots each board shows. A lone player's target is always the left one. */
  readonly #shooters: readonly Seat[];

  constructor(theme: Theme, area: Size, view: SeatView) {
    const { match, seat, sharesScreen } = view;
    this.#theme = theme;
    this.#view = view;
    this.#shooters = sharesScreen || seat === 0 ? match.seats : match.seats.toReversed();
    const plan = { size: match.variant.size, boards: match.seats.length, rooms: roomsFor(view) };
    this.#layout = new BoardLayout(theme, area, plan);
  }

  /** The square of the player's target that lies under the mouse, if any. */
  squareAt(mouse: Point): Square | undefined {
    return this.#layout.squareAt(this.#shooters[0] === this.#view.seat ? 0 : 1, mouse);
  }

  draw(overlay: Overlay): string[] {
    const layout = this.#layout;
    const { match, hunt } = this.#view;
    const strip = layout.room === SHAPES_BELOW ? this.#strip() : [];
    const hasLegendBelow = layout.lines >= LINES + 2;
    const legend = hunt && hasLegendBelow ? markLegend(this.#theme) : [];
    const isLegendInside = legend.length === 0 || legend.length > layout.lines - LINES;
    const after = isLegendInside ? strip : legend;
    const notes = this.#notes(overlay, Math.max(layout.lines - 1 - after.length, 0));
    return layout.compose({
      heading: describeVariant(match.variant),
      panels: this.#shooters.map((shooter) => this.#panel(shooter, overlay)),
      aside: hunt ? drawHuntGuide(this.#theme, layout, this.#view, isLegendInside) : this.#column(),
      below: [overlay.status, ...notes, ...after],
    });
  }

  #panel(shooter: Seat, overlay: Overlay): Panel {
    const theme = this.#theme;
    const { match, seat, slugs, sharesScreen } = this.#view;
    const shots = match.shotsBy(shooter);
    const isOwnBoard = shooter !== seat && (overlay.showsMySlugs || !sharesScreen);
    const scene = new BoardScene(match.variant);
    const [latest = []] = volleysOf(match, shooter);
    for (const { square } of latest) scene.frame(square, 'latest');
    const width = this.#layout.boardWidth;
    if (shooter === seat && overlay.showsMySlugs) {
      const details = drawSlugDetails(theme, slugs, match.shotsBy(opponentOf(seat)));
      return { scene: details, title: theme.strong('Each slug, head first') };
    }
    if (isOwnBoard) scene.shots(shots).slugs(slugs, shots);
    else scene.known(shots);
    if (shooter === seat) this.#drawPlans(scene, overlay);
    overlay.decorate(scene, shooter);
    if (isOwnBoard) {
      const title = named(match.names[seat], "'s slugs", width);
      return { scene, title, footer: drawSegments(theme, slugs, shots) };
    }
    const fired = plural(shots.count, 'shot');
    const tally = width < ROOM_FOR_HITS ? fired : `${fired}, ${plural(shots.hits, 'hit')}`;
    const title = named(match.names[shooter], "'s shots", width - tally.length - 4);
    return {
      scene,
      title: shooter === match.turn ? theme.selected(`▶ ${title} `) : title,
      note: tally,
      footer: describeTarget(theme, shots),
      focus: shooter === seat ? overlay.aim : undefined,
    };
  }

  #drawPlans(scene: BoardScene, { aim, pencilled, tip }: Overlay): void {
    for (const square of pencilled) scene.mark(square, 'pencil');
    if (tip) scene.tip(tip).mark(tip.best, 'best');
    scene.aim(aim);
  }

  #notes({ tip }: Overlay, length: number): string[] {
    const theme = this.#theme;
    const layout = this.#layout;
    const { match, hunt } = this.#view;
    if (match.moves.length === 0 && !tip)
      return fitHeight([hunt ? theme.muted(PENCIL_HINT) : shortLegend(theme)], length);
    const logs = this.#shooters.map((shooter) =>
      drawLog(theme, match, shooter, layout.boardWidth, length),
    );
    const advice = tip
      ? wrap([theme.warm(describeTip(tip)), tipLegend(theme)], layout.textWidth)
      : [];
    return fitHeight([...advice, ...layout.columns(logs)], length);
  }

  #tray(area: Size): string[] {
    const { match, seat } = this.#view;
    return drawTray(this.#theme, openTiles(match.shotsBy(seat)), area, this.#layout.cell);
  }

  #column(): string[] {
    const { aside, room } = this.#layout;
    if (!room.holds) return [];
    return [this.#theme.strong('To find'), '', ...this.#tray(trayArea(aside))].map((line) =>
      centre(line, aside.width),
    );
  }

  #strip(): string[] {
    const { textWidth, lines } = this.#layout;
    const tray = this.#tray({ width: textWidth - STRIP_LABEL, height: STRIP_HEIGHT });
    const strip = beside([this.#theme.strong('To find')], tray, STRIP_LABEL);
    return lines - LINES > strip.length + 1 ? ['', ...strip] : strip;
  }
}
