import type { Lifetime } from '../../terminal/lifetime.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { show, showWhile } from '../../terminal/screen-prompt.js';
import { complain, printLines, type System } from '../../terminal/system.js';
import { Terminal } from '../../terminal/terminal.js';
import type { Theme } from '../../terminal/theme.js';
import { howToPlay } from '../pictures/help-pages.js';
import { describeResult } from '../pictures/phrases.js';
import { drawTitle } from '../pictures/title.js';
import type { FrontEnd, NextStep } from '../play/front-end.js';
import type { Game } from '../play/game.js';
import type { Outcome } from '../play/outcome.js';
import type { GameView } from '../play/player.js';
import type { Review } from '../play/review.js';
import { FullScreenView } from './full-screen-view.js';
import { ReplayScreen } from './replay-screen.js';
import { WinScreen } from './win-screen.js';

export class FullScreenFrontEnd implements FrontEnd {
  readonly terminal: Terminal;
  readonly #system: System;
  readonly #theme: Theme;
  readonly #hasMenu: boolean;
  // The alternate screen takes everything with it, so these are printed again afterwards.
  readonly #results = new Set<Outcome>();
  readonly #warnings = new Set<string>();

  constructor(system: System, theme: Theme, lifetime: Lifetime, hasMenu: boolean) {
    this.terminal = new Terminal(system, theme, lifetime);
    this.#system = system;
    this.#theme = theme;
    this.#hasMenu = hasMenu;
  }

  view(game: Game): GameView {
    return new FullScreenView(this.terminal, this.#theme, game);
  }

  lobby<T>(lines: readonly string[], work: Promise<T>): Promise<T> {
    const theme = this.#theme;
    const copying = theme.muted('To copy text from this screen, hold Shift as you select it.');
    const page = [
      ...drawTitle(theme),
      '',
      '',
      ...lines.map((line) => theme.strong(line)),
      '',
      copying,
    ];
    return showWhile(this.terminal, new PageScreen(theme, page, false, howToPlay(theme)), work);
  }

  conclude(outcome: Outcome): Promise<NextStep> {
    this.#results.add(outcome);
    this.terminal.dismissNotice();
    return show(this.terminal, new WinScreen(this.#theme, outcome, this.#hasMenu));
  }

  replay(review: Review): Promise<void> {
    return show(this.terminal, new ReplayScreen(this.#theme, review));
  }

  notify(text: string, lasting?: boolean): void {
    this.terminal.notify(text, lasting);
  }

  warn(text: string): void {
    this.#warnings.add(text);
    this.notify(text);
  }

  close(): void {
    this.terminal.close();
    for (const text of this.#warnings) complain(this.#system, text);
    printLines(this.#system, this.#theme, [...this.#results].flatMap(describeResult));
  }
}
