import { overlapOf } from '../../core/battleslugs/board.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { indent, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { describeVariant, named } from '../pictures/battle-parts.js';
import { ASIDE_MARGIN, BoardLayout, ONE_BOARD } from '../board/board-layout.js';
import { BoardScene } from '../board/board-scene.js';
import { howToPlay } from '../pictures/help-pages.js';
import { drawTray } from '../board/shape-tray.js';
import { Aim } from '../board/aim.js';
import { BoardScreen } from '../board/board-screen.js';
import { Dialog } from '../board/dialog.js';

/** One player lays out their slugs. It finishes when they confirm the board. */
export class PlacementScreen extends BoardScreen<undefined> {
  protected readonly aim: Aim;
  readonly #name: string;
  readonly #placement: Placement;
  readonly #random: Random;
  /** How many slugs a scatter leaves alone. */
  #laidByHand: number;

  constructor(theme: Theme, name: string, placement: Placement, random: Random) {
    super(theme);
    this.aim = new Aim(placement.variant);
    this.#name = name;
    this.#placement = placement;
    this.#random = random;
    this.#laidByHand = placement.current ? placement.slugs.length : 0;
  }

  protected board(area: Size): string[] {
    const { theme } = this;
    const { slugs, variant } = this.#placement;
    const layout = this.#layout(area);
    const ghost = this.#ghost;
    const scene = new BoardScene(variant).slugs(slugs);
    if (ghost) scene.held(ghost, slugs.length, (at) => slugs.some((slug) => slug.covers(at)));
    const title = theme.strong(named(this.#name, ', hide your slugs', layout.panel.width - 2));
    const footer = `${slugs.length} of ${variant.slugCount} placed`;
    return layout.compose({
      heading: describeVariant(variant),
      panels: [{ scene, title, footer, focus: ghost?.head }],
      aside: indent(this.#deal(layout), ASIDE_MARGIN),
      below: this.#advice(ghost),
    });
  }

  protected boardHints(): KeyHint[] {
    const undo = this.#placement.slugs.length > 0 ? [hint('U', 'undo')] : [];
    if (!this.#placement.current) {
      const again = this.#canScatterAgain ? [hint('S', 'scatter again')] : [];
      return [button('Enter', 'confirm'), ...undo, ...again, hint('Esc', 'menu')];
    }
    const move = { keys: '←↑↓→ B7', action: 'move' };
    return [move, hint('Enter', 'place'), hint('R', 'rotate'), ...undo, hint('S', 'scatter')];
  }

  protected help(): string[] {
    return howToPlay(this.theme, this.#placement.variant);
  }

  protected onEscape(): void {
    this.ask(Dialog.pause());
  }

  protected onBoardKey(key: Key, area: Size): void {
    const placement = this.#placement;
    if (key.name === 'r') placement.rotate();
    else if (key.name === 's') this.#scatter();
    else if (key.name === 'u') this.aim.moveTo(placement.undo().head);
    else if (placement.current) this.#steer(key, area);
    else if (confirms(key) && !key.at && !key.isRepeat) {
      placement.confirm();
      this.finish(undefined);
    }
    this.#laidByHand = Math.min(this.#laidByHand, placement.slugs.length);
  }

  get #ghost(): Slug | undefined {
    const shape = this.#placement.current;
    return shape && Slug.near(shape, this.aim.square);
  }

  get #canScatterAgain(): boolean {
    return !this.#placement.current && this.#laidByHand < this.#placement.slugs.length;
  }

  #layout(area: Size): BoardLayout {
    return new BoardLayout(this.theme, area, {
      size: this.#placement.variant.size,
      boards: 1,
      rooms: [ONE_BOARD],
    });
  }

  #scatter(): void {
    const placement = this.#placement;
    if (placement.current) this.#laidByHand = placement.slugs.length;
    while (placement.slugs.length > this.#laidByHand) placement.undo();
    placement.scatter(this.#random);
  }

  #steer(key: Key, area: Size): void {
    const underMouse = key.at && this.#layout(area).squareAt(0, key.at);
    // An arrow starts from where the ghost is, which an edge may have pushed off the aim.
    this.aim.nudgeTo(this.#ghost!.head);
    if (!this.aim.steer(key, underMouse)) return;
    this.#placement.lay(this.#ghost!);
    this.#laidByHand = this.#placement.slugs.length;
  }

  #deal({ aside, cell }: BoardLayout): string[] {
    const { shapes, slugs, variant } = this.#placement;
    const tiles = shapes.map((shape, index) => ({
      shape: shape.upright(),
      label: index < slugs.length ? '✓' : index === slugs.length ? '▶' : String(index + 1),
      isLit: index === slugs.length,
    }));
    const seen = variant.shapes === 'open' ? ': they will see these shapes' : '';
    const area = { width: aside.width - ASIDE_MARGIN, height: aside.height - 2 };
    return [this.theme.strong('Your deal') + seen, '', ...drawTray(this.theme, tiles, area, cell)];
  }

  #advice(ghost: Slug | undefined): string[] {
    const { theme } = this;
    const { slugs, isBlocked } = this.#placement;
    const overlap = ghost && overlapOf(ghost, slugs);
    const problem = this.refusal ? `Refused. ${this.refusal}` : overlap?.message;
    const status = ghost
      ? `Slug ${slugs.length + 1}: head on ${ghost.head.name}.`
      : `All ${inWords(slugs.length)} are down. Press Enter to confirm, or U to take one back.`;
    const typing = this.aim.unfinished && ` Typing ${this.aim.unfinished}_`;
    const way = isBlocked
      ? theme.warm('This slug fits nowhere, however it is turned. U undoes, and S scatters.')
      : `Slugs may touch. In a hurry? ${theme.good('S')} scatters the rest for you.`;
    return [`${problem ? theme.bad(problem) : theme.strong(status)}${typing}`, ghost ? way : ''];
  }
}
