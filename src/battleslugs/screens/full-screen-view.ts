import type { Move } from '../../core/battleslugs/match.js';
import { opponentOf, type Seat } from '../../core/battleslugs/seat.js';
import type { Square } from '../../core/battleslugs/square.js';
import { show, showWhile } from '../../terminal/screen-prompt.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { Theme } from '../../terminal/theme.js';
import { needsHandOver } from '../play/front-end.js';
import type { Game } from '../play/game.js';
import type { GameView } from '../play/player.js';
import { BattleScreen } from './battle-screen.js';
import { HandOverScreen } from './hand-over-screen.js';
import { PlacementScreen } from './placement-screen.js';

/** One game, as a sequence of screens. */
export class FullScreenView implements GameView {
  readonly #terminal: Terminal;
  readonly #theme: Theme;
  readonly #game: Game;
  readonly #battle: BattleScreen;

  constructor(terminal: Terminal, theme: Theme, game: Game) {
    this.#terminal = terminal;
    this.#theme = theme;
    this.#game = game;
    this.#battle = new BattleScreen(theme, game);
  }

  async place(seat: Seat): Promise<void> {
    const game = this.#game;
    const { names } = game.match;
    if (needsHandOver(game, seat)) {
      await this.#handOver(
        `Pass the keyboard to ${names[seat]}.`,
        `${names[opponentOf(seat)]}, look away!`,
      );
    }
    const random = game.randomFor('scatter', seat);
    await show(
      this.#terminal,
      new PlacementScreen(this.#theme, names[seat], game.placementOf(seat)!, random),
    );
    if (game.sharesScreen && seat === 1) {
      await this.#handOver(
        'Both boards are hidden. You can both look now.',
        `${names[0]} fires first.`,
      );
    }
  }

  aim(): Promise<Square> {
    this.#battle.setWaiting(undefined);
    return show(this.#terminal, this.#battle);
  }

  /** Paints at once, so that a shot shows before the computer starts to think about its own. */
  announce(move: Move): void {
    this.#battle.setWaiting(undefined);
    this.#battle.announce(move);
    this.#terminal.paint(this.#battle.draw(this.#terminal.stage));
  }

  waitFor<T>(work: Promise<T>, reason: string): Promise<T> {
    this.#battle.setWaiting(reason);
    return showWhile(this.#terminal, this.#battle, work);
  }

  #handOver(headline: string, detail: string): Promise<void> {
    return show(this.#terminal, new HandOverScreen(this.#theme, headline, detail));
  }
}
