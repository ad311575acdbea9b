import { overlapOf } from '../../core/battleslugs/board.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { spread, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { ACT_KEYS, Aim, MOVE_KEYS, type Locate } from '../board/aim.js';
import { BoardScene } from '../board/board-scene.js';
import { BoardScreen } from '../board/board-screen.js';
import { named, nameWhenAlone, YOU } from '../board/shot-words.js';
import { drawDeal } from './deal-view.js';
import { describeLevel, describeVariant, explainMatch } from './match-words.js';
import type { SeatView } from './views.js';

/** A new slug starts this many squares from those already down, where there is room. */
const CLEARANCE = 3;

/** The fewest king's moves from a slug to any of the others, up to `CLEARANCE`. */
function clearanceOf(slug: Slug, others: readonly Slug[]): number {
  const steps = others
    .flatMap(({ squares }) => squares)
    .flatMap((other) =>
      slug.squares.map(({ x, y }) => Math.max(Math.abs(x - other.x), Math.abs(y - other.y))),
    );
  return Math.min(CLEARANCE, ...steps);
}

/** One player lays out their slugs. It finishes when they confirm the board. */
export class PlacementScreen extends BoardScreen<'ready'> {
  readonly #aim: Aim;
  readonly #view: SeatView;
  readonly #placement: Placement;
  readonly #random: Random;
  /** How many of the slugs were placed by hand, and so are left alone by a second scatter. */
  #laidByHand: number;
  #squareAt: Locate<Square> | undefined;

  constructor(theme: Theme, view: SeatView, placement: Placement, random: Random) {
    super(theme, view);
    this.#aim = new Aim(placement.variant.size);
    this.#view = view;
    this.#placement = placement;
    this.#random = random;
    this.#laidByHand = placement.current ? placement.slugs.length : 0;
    this.#moveToFreePlace();
  }

  protected board(area: Size): string[] {
    const { slugs, variant } = this.#placement;
    const { match, seat, roles, sharesScreen } = this.#view;
    const { layout, aside, strip } = drawDeal(this.theme, area, this.#placement);
    this.#squareAt = layout.squaresOf(0);
    const held = this.#held;
    const scene = new BoardScene(variant).slugs(slugs);
    if (held) scene.held(held, slugs.length, (square) => slugs.some((slug) => slug.covers(square)));
    const name = sharesScreen ? match.names[seat] : nameWhenAlone(match.names[seat]);
    const title = this.theme.strong(
      name === YOU ? 'Hide your slugs' : named(name, ', hide your slugs', layout.boardWidth),
    );
    const placed = `${slugs.length} of ${variant.slugCount} placed`;
    const footer = spread(placed, describeLevel(roles), layout.boardWidth);
    // In the lowest window, the blank line and then the second line of advice give way to the queue.
    const advice = this.#advice(held).slice(0, layout.lines - strip.length + 1);
    return layout.compose({
      heading: describeVariant(variant),
      panels: [{ scene, title, footer, focus: held?.head }],
      aside,
      below: [...advice, ...strip.slice(advice.length - layout.lines)],
    });
  }

  protected boardKeys(): KeyBinding[] {
    const placement = this.#placement;
    const areAllDown = !placement.current;
    const steer = (key: Key): void => this.#steer(key);
    const confirm = (): void => {
      placement.confirm();
      this.finish('ready');
    };
    return [
      {
        ...MOVE_KEYS,
        bar: 'move',
        help: "move the slug's head, also by typing a square or with the mouse",
        isOff: areAllDown,
        run: steer,
      },
      {
        ...ACT_KEYS,
        bar: 'place',
        help: 'or Space, or a click: place the slug. Once all are down, confirm',
        isSingle: true,
        isOff: areAllDown,
        run: steer,
      },
      {
        label: 'Enter',
        keys: ['return', 'space'],
        bar: 'confirm',
        isIrreversible: true,
        isButton: true,
        isOff: !areAllDown,
        run: confirm,
      },
      {
        label: 'R',
        bar: 'rotate',
        help: 'turn the slug a quarter clockwise',
        isOff: areAllDown,
        run: () => placement.rotate(),
      },
      {
        label: 'S',
        bar: areAllDown ? 'scatter again' : 'scatter',
        help: 'place the rest at random. Press it again for other places',
        isOff: areAllDown && this.#laidByHand === placement.slugs.length,
        run: () => this.#scatter(),
      },
      {
        label: 'U',
        bar: placement.slugs.length > 0 ? 'undo' : undefined,
        help: 'take back the last slug',
        run: () => this.#undo(),
      },
      this.#aim.cancelKey,
    ];
  }

  protected about(): string[] {
    return explainMatch(this.theme, this.#placement.variant);
  }

  /** The slug that is being placed. */
  get #held(): Slug | undefined {
    const shape = this.#placement.current;
    return shape && this.#aim.carry(shape);
  }

  /** A new slug starts on the nearest of the places that are clearest of the others, if any is free. */
  #moveToFreePlace(): void {
    const { current, slugs, variant } = this.#placement;
    const free = current ? Slug.freeSpots(current, slugs, variant.size) : [];
    const [best] = free
      .map((slug) => ({
        head: slug.head,
        clearance: clearanceOf(slug, slugs),
        distance: slug.head.squaredDistanceTo(this.#aim.square),
      }))
      .sort((a, b) => b.clearance - a.clearance || a.distance - b.distance);
    if (best) this.#aim.moveTo(best.head);
  }

  #scatter(): void {
    const placement = this.#placement;
    if (placement.current) this.#laidByHand = placement.slugs.length;
    while (placement.slugs.length > this.#laidByHand) placement.undo();
    placement.scatter(this.#random);
  }

  #undo(): void {
    this.#aim.moveTo(this.#placement.undo().head);
    this.#laidByHand = Math.min(this.#laidByHand, this.#placement.slugs.length);
  }

  #steer(key: Key): void {
    const placement = this.#placement;
    const acts = this.#aim.steer(key, this.#squareAt!, placement.current);
    if (!acts || !confirms(key)) return;
    placement.lay(this.#held!);
    this.#laidByHand = placement.slugs.length;
    this.#moveToFreePlace();
  }

  #advice(held: Slug | undefined): string[] {
    const { theme } = this;
    const { slugs, isBlocked } = this.#placement;
    const overlap = held && overlapOf(held, slugs);
    const problem = this.refusal ? `Refused. ${this.refusal}` : overlap?.message;
    const status = held
      ? `Slug ${slugs.length + 1}: head on ${held.head.name}.`
      : `All ${inWords(slugs.length)} are down. Press Enter to confirm, or U to take one back.`;
    const typing = this.#aim.unfinished && ` Typing ${this.#aim.unfinished}_`;
    const way = isBlocked
      ? theme.warm('This slug fits nowhere, however it is turned. U undoes, and S scatters.')
      : `Slugs may touch. In a hurry? ${theme.good('S')} scatters the rest for you.`;
    return [`${problem ? theme.bad(problem) : theme.strong(status)}${typing}`, held ? way : ''];
  }
}
