import { overlapOf } from '../../core/battleslugs/board.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { spread, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { ACT_KEYS, Aim, MOVE_KEYS } from '../board/aim.js';
import { BoardLayout } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { BoardScreen } from '../board/board-screen.js';
import { drawTray } from '../board/shape-tray.js';
import { named } from '../board/shot-words.js';
import { describeLevel, describeVariant, explainMatch } from './match-words.js';
import type { SeatView } from './views.js';

/** The lines below the board: the status, and a line of advice. */
const LINES = 2;

/** One player lays out their slugs. It finishes when they confirm the board. */
export class PlacementScreen extends BoardScreen<'ready'> {
  readonly #aim: Aim;
  readonly #view: SeatView;
  readonly #placement: Placement;
  readonly #random: Random;
  /** How many of the slugs were placed by hand, and so are left alone by a second scatter. */
  #laidByHand: number;

  constructor(theme: Theme, view: SeatView, placement: Placement, random: Random) {
    super(theme);
    this.#aim = new Aim(placement.variant.size);
    this.#view = view;
    this.#placement = placement;
    this.#random = random;
    this.#laidByHand = placement.current ? placement.slugs.length : 0;
    this.#moveToFreePlace();
  }

  protected board(area: Size): string[] {
    const { slugs, variant } = this.#placement;
    const { match, seat, roles } = this.#view;
    const layout = this.#layout(area);
    const held = this.#held;
    const scene = new BoardScene(variant).slugs(slugs);
    if (held) scene.held(held, slugs.length, (square) => slugs.some((slug) => slug.covers(square)));
    const title = this.theme.strong(
      named(match.names[seat], ', hide your slugs', layout.boardWidth),
    );
    const placed = `${slugs.length} of ${variant.slugCount} placed`;
    const footer = spread(placed, describeLevel(roles), layout.boardWidth);
    return layout.compose({
      heading: describeVariant(variant),
      panels: [{ scene, title, footer, focus: held?.head }],
      aside: this.#drawDeal(layout),
      below: this.#advice(held),
    });
  }

  protected boardKeys(): KeyBinding[] {
    const placement = this.#placement;
    const areAllDown = !placement.current;
    const steer = (key: Key, area: Size): void => this.#steer(key, area);
    const confirm = (): void => {
      placement.confirm();
      this.finish('ready');
    };
    return [
      {
        ...MOVE_KEYS,
        bar: 'move',
        help: 'move the slug by its head, also with the mouse',
        isOff: areAllDown,
        run: steer,
      },
      {
        ...ACT_KEYS,
        bar: 'place',
        help: 'or Space, or a click: place the slug. Once all are down, confirm',
        kind: 'brisk',
        isOff: areAllDown,
        run: steer,
      },
      {
        label: 'Enter',
        keys: ['return', 'space'],
        bar: 'confirm',
        kind: 'deliberate',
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

  #layout(area: Size): BoardLayout {
    return new BoardLayout(this.theme, area, { size: this.#placement.variant.size, lines: LINES });
  }

  /** A new slug starts on the nearest place where it overlaps no other, if there is one. */
  #moveToFreePlace(): void {
    const { current, slugs, variant } = this.#placement;
    const distance = ({ head }: Slug): number => head.squaredDistanceTo(this.#aim.square);
    const free = current ? Slug.freeSpots(current, slugs, variant.size) : [];
    const [nearest] = free.sort((a, b) => distance(a) - distance(b));
    if (nearest) this.#aim.moveTo(nearest.head);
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

  #steer(key: Key, area: Size): void {
    const placement = this.#placement;
    const acts = this.#aim.steer(key, this.#layout(area).squaresOf(0), placement.current);
    if (!acts || !confirms(key)) return;
    placement.lay(this.#held!);
    this.#laidByHand = placement.slugs.length;
    this.#moveToFreePlace();
  }

  #drawDeal({ aside, cell }: BoardLayout): string[] {
    const { shapes, slugs, variant } = this.#placement;
    const tiles = shapes.map((shape, index) => ({
      shape: shape.upright(),
      label: index < slugs.length ? '✓' : index === slugs.length ? '▶' : String(index + 1),
      isLit: index === slugs.length,
    }));
    const seen = variant.shapes === 'open' ? ': your opponent sees these' : '';
    const tray = drawTray(this.theme, tiles, { ...aside, height: aside.height - 2 }, cell);
    return [this.theme.strong('Your deal') + seen, '', ...tray];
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
