import { overlapOf } from '../../core/battleslugs/board.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import { Slug } from '../../core/battleslugs/slug.js';
import type { Random } from '../../core/random.js';
import { inWords } from '../../core/text.js';
import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { box, fitHeight, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import type { Theme } from '../../terminal/theme.js';
import { BoardLayout } from '../pictures/board-layout.js';
import { BoardPicture } from '../pictures/board-picture.js';
import { howToPlay } from '../pictures/help-pages.js';
import { drawTray } from '../pictures/slug-views.js';
import { Aim } from './aim.js';

/** One player lays out their slugs. It finishes when they confirm the board. */
export class PlacementScreen extends Screen<undefined> {
  readonly #name: string;
  readonly #placement: Placement;
  readonly #random: Random;
  readonly #aim: Aim;

  constructor(theme: Theme, name: string, placement: Placement, random: Random) {
    super(theme);
    this.#name = name;
    this.#placement = placement;
    this.#random = random;
    this.#aim = new Aim(placement.variant);
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const { slugs, shapes, variant } = this.#placement;
    const layout = new BoardLayout(theme, area, variant.size);
    const ghost = this.#ghost;
    const picture = new BoardPicture(theme, variant).slugs(slugs);
    if (ghost) picture.ghost(ghost, slugs);
    const board = layout.boardPanel(picture, {
      title: theme.strong(`${this.#name}, hide your slugs`),
      footer: `${slugs.length} of ${variant.slugCount} placed`,
      heavy: true,
      style: theme.good,
      focus: ghost?.head,
    });
    const inside = { width: layout.panel.width - 2, height: layout.panel.height - 2 };
    const tray = box(
      fitHeight(['', ...drawTray(theme, shapes, slugs.length, inside)], inside.height),
      {
        title: 'Your deal',
        width: layout.panel.width,
        style: theme.muted,
      },
    );
    return layout.compose('Placing', [...layout.pair(board, tray), '', ...this.#advice(ghost)]);
  }

  protected hints(): KeyHint[] {
    const undo = this.#placement.slugs.length > 0 ? [hint('U', 'undo')] : [];
    if (!this.#placement.current) return [button('Enter', 'confirm'), ...undo];
    const move = { keys: '←↑↓→ B7', action: 'move' };
    return [move, hint('Enter', 'place'), hint('R', 'rotate'), ...undo, hint('S', 'scatter')];
  }

  protected help(): string[] {
    return howToPlay(this.theme);
  }

  protected onKey(key: Key, area: Size): void {
    const placement = this.#placement;
    if (key.name === 'r') placement.rotate();
    else if (key.name === 's') placement.scatter(this.#random);
    else if (key.name === 'u') this.#aim.moveTo(placement.undo().head);
    else if (placement.current) this.#steer(key, area);
    else if (confirms(key) && !key.at && !key.isRepeat) {
      placement.confirm();
      this.finish(undefined);
    }
  }

  get #ghost(): Slug | undefined {
    const shape = this.#placement.current;
    return shape && Slug.near(shape, this.#aim.square);
  }

  #steer(key: Key, area: Size): void {
    const underMouse =
      key.at && new BoardLayout(this.theme, area, this.#placement.variant.size).squareAt(0, key.at);
    // An arrow starts from where the ghost is, which an edge may have pushed off the aim.
    this.#aim.nudgeTo(this.#ghost!.head);
    if (this.#aim.steer(key, underMouse)) this.#placement.lay(this.#ghost!);
  }

  #advice(ghost: Slug | undefined): string[] {
    const { theme } = this;
    const overlap = ghost && overlapOf(ghost, this.#placement.slugs);
    const problem = this.refusal ? `Refused. ${this.refusal}` : overlap?.message;
    const status = ghost
      ? `Slug ${this.#placement.slugs.length + 1}: head on ${ghost.head.name}.`
      : `All ${inWords(this.#placement.slugs.length)} are down. Press Enter to confirm, or U to take one back.`;
    const typing = this.#aim.unfinished && ` Typing ${this.#aim.unfinished}_`;
    return [
      ` ${problem ? theme.bad(problem) : theme.strong(status)}${typing}`,
      ghost ? ` In a hurry? ${theme.good('S')} scatters the rest for you.` : '',
      theme.muted(" @ is a slug's head, and the arrows lead to it. Slugs may touch."),
    ];
  }
}
