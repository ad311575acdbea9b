import type { Move } from '../../core/battleslugs/match.js';
import { opponentOf } from '../../core/battleslugs/seats.js';
import type { Square } from '../../core/battleslugs/square.js';
import { unlessAborted } from '../../core/waiting.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import { PageScreen } from '../../terminal/page-screen.js';
import { show, showWhile } from '../../terminal/screen-prompt.js';
import { complain, printLines, type System } from '../../terminal/system.js';
import { Terminal } from '../../terminal/terminal.js';
import type { Theme } from '../../terminal/theme.js';
import { howToPlay, howToReplay } from '../pictures/help-pages.js';
import { describeResult } from '../pictures/phrases.js';
import { drawTitle } from '../pictures/title.js';
import { OpenMenu, type FrontEnd, type NextStep, type Standing } from '../play/front-end.js';
import type { Review } from '../play/review.js';
import type { GameView, Outcome, PlacingView, SeatView } from '../play/views.js';
import { BattleScreen } from './battle-screen.js';
import { EndScreen } from './end-screen.js';
import { HandOverScreen } from './hand-over-screen.js';
import { PlacementScreen } from './placement-screen.js';
import { ReplayScreen } from './replay-screen.js';

/** One game, as a sequence of screens. */
class FullScreenView implements GameView {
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

  async place(view: PlacingView): Promise<void> {
    const { seat, match, placement, random, conceded } = view;
    const { names } = match;
    if (view.needsHandOver) {
      await this.#handOver(
        `Pass the keyboard to ${names[seat]}.`,
        `${names[opponentOf(seat)]}, look away!`,
      );
    }
    await show(
      this.#terminal,
      new PlacementScreen(this.#theme, names[seat], placement, random),
      conceded,
    );
    if (view.sharesScreen && seat === 1) {
      await this.#handOver(
        'Both boards are hidden. You can both look now.',
        `${names[match.first]} fires first.`,
      );
    }
  }

  aim(): Promise<Square> {
    this.#battle.setWaiting(undefined);
    return show(this.#terminal, this.#battle, this.#look().conceded);
  }

  /** Paints at once, so that a shot shows before the computer starts to think about its own. */
  announce(move: Move): void {
    this.#battle.setWaiting(undefined);
    this.#battle.announce(move);
    this.#terminal.paint(this.#battle.draw(this.#terminal.stage));
  }

  waitFor<T>(work: Promise<T>, reason: string): Promise<T> {
    this.#battle.setWaiting(reason);
    return showWhile(
      this.#terminal,
      this.#battle,
      unlessAborted(work, this.#look().conceded),
    ) as Promise<T>;
  }

  #handOver(headline: string, detail: string): Promise<void> {
    return show(
      this.#terminal,
      new HandOverScreen(this.#theme, this.#look().match.variant, headline, detail),
    );
  }
}

export class FullScreenFrontEnd implements FrontEnd {
  readonly terminal: Terminal;
  readonly #system: System;
  readonly #theme: Theme;
  // The alternate screen takes everything with it, so these are printed again afterwards.
  readonly #results = new Set<Outcome>();
  readonly #warnings = new Set<string>();

  constructor(system: System, theme: Theme, lifetime: Lifetime) {
    this.terminal = new Terminal(system, theme, lifetime);
    this.#system = system;
    this.#theme = theme;
  }

  view(look: () => SeatView): GameView {
    return new FullScreenView(this.terminal, this.#theme, look);
  }

  async lobby<T>(lines: readonly string[], work: Promise<T>): Promise<T> {
    const theme = this.#theme;
    const page = [...drawTitle(theme), '', '', ...lines.map((line) => theme.strong(line))];
    const screen = new PageScreen(theme, page, { about: howToPlay(theme), isCopyable: true });
    const done = await showWhile(
      this.terminal,
      screen,
      work.then((value) => ({ value })),
    );
    if (!done) throw new OpenMenu();
    return done.value;
  }

  conclude(review: Review, standing: Standing): Promise<NextStep> {
    this.#results.add(review.outcome);
    this.terminal.dismissNotice();
    return show(this.terminal, new EndScreen(this.#theme, review, standing));
  }

  replay(review: Review): Promise<void> {
    const theme = this.#theme;
    if (review.moves.length > 0) return show(this.terminal, new ReplayScreen(theme, review));
    const page = [...describeResult(review.outcome), '', 'No shot was fired.'];
    return show(this.terminal, new PageScreen(theme, page, { about: howToReplay(theme) }));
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
