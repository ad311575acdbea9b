import type { Move } from '../../core/battleslugs/match.js';
import type { Placement } from '../../core/battleslugs/placement.js';
import { opponentOf } from '../../core/battleslugs/seats.js';
import type { Square } from '../../core/battleslugs/square.js';
import type { Variant } from '../../core/battleslugs/variant.js';
import type { Random } from '../../core/random.js';
import { unlessAborted } from '../../core/waiting.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import type { Size } from '../../terminal/layout.js';
import { show, showWhile } from '../../terminal/screen-prompt.js';
import { Screen } from '../../terminal/screen.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { Theme } from '../../terminal/theme.js';
import { ACT_KEYS } from '../board/aim.js';
import { drawNotice } from '../board/notice.js';
import { BattleScreen } from './battle-screen.js';
import { explainMatch } from './match-words.js';
import { PlacementScreen } from './placement-screen.js';
import type { GameView, OrMenu, SeatView } from './views.js';

/** Hides both boards while the keyboard passes from one player to the other. */
class HandOverScreen extends Screen<undefined> {
  readonly #variant: Variant;
  readonly #lines: readonly [headline: string, detail: string];

  constructor(theme: Theme, variant: Variant, headline: string, detail: string) {
    super(theme);
    this.#variant = variant;
    this.#lines = [headline, detail];
  }

  protected body(area: Size): string[] {
    const { theme } = this;
    const [headline, detail] = this.#lines;
    const prompt = `Press ${theme.good('Y')} or ${theme.good('Enter')} when you are ready.`;
    return drawNotice(theme, 'Hand over', [theme.strong(headline), detail, '', prompt], area);
  }

  protected keys(): KeyBinding[] {
    // The next screen shows a secret.
    const ready = { isIrreversible: true, run: (): void => this.finish(undefined) };
    return [
      { ...ready, label: 'Y', bar: 'ready', isButton: true },
      { ...ready, ...ACT_KEYS, help: 'or Space, or a click: the same as Y' },
    ];
  }

  protected about(): string[] {
    return explainMatch(this.theme, this.#variant);
  }
}

/** One match, as a sequence of screens. */
export class FullScreenView implements GameView {
  readonly #terminal: Terminal;
  readonly #theme: Theme;
  readonly #look: () => SeatView;
  readonly #battle: BattleScreen;

  constructor(terminal: Terminal, theme: Theme, look: () => SeatView) {
    this.#terminal = terminal;
    this.#theme = theme;
    this.#look = look;
    this.#battle = new BattleScreen(theme, look);
  }

  async place(view: SeatView, placement: Placement, random: Random): Promise<OrMenu<'ready'>> {
    const { seat, match, conceded, sharesScreen } = view;
    const [name, other] = [match.names[seat], match.names[opponentOf(seat)]];
    if (sharesScreen) await this.#handOver(`Pass the keyboard to ${name}.`, `${other}, look away!`);
    const screen = new PlacementScreen(this.#theme, view, placement, random);
    const next = await show(this.#terminal, screen, conceded);
    if (next === 'ready' && sharesScreen && seat === 1) {
      const starter = `${match.names[match.first]} fires first.`;
      await this.#handOver('Both boards are hidden. You can both look now.', starter);
    }
    return next;
  }

  aim(): Promise<OrMenu<Square>> {
    this.#battle.setWaiting(undefined);
    return show(this.#terminal, this.#battle, this.#look().conceded);
  }

  /** Paints at once, so that a shot shows before the computer starts to think about its own. */
  announce(move: Move): void {
    this.#battle.setWaiting(undefined);
    this.#battle.announce(move);
    this.#terminal.paint(this.#battle.draw(this.#terminal.stage));
  }

  async waitFor<T>(work: Promise<T>, reason: string): Promise<OrMenu<T>> {
    this.#battle.setWaiting(reason);
    const done = unlessAborted(work, this.#look().conceded).then((value) => ({ value }));
    const result = await showWhile(this.#terminal, this.#battle, done);
    return result ? result.value : 'menu';
  }

  #handOver(headline: string, detail: string): Promise<void> {
    const { variant } = this.#look().match;
    return show(this.#terminal, new HandOverScreen(this.#theme, variant, headline, detail));
  }
}
