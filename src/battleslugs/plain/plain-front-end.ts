import { opponentOf, SEATS } from '../../core/battleslugs/players.js';
import { CommandTable } from '../../terminal/command-table.js';
import { Dialogue } from '../../terminal/dialogue.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import { complain, type System } from '../../terminal/system.js';
import type { Theme } from '../../terminal/theme.js';
import { describeResult } from '../pictures/phrases.js';
import { drawPlainMap } from '../pictures/plain-board.js';
import { describeReview, describeReviewedShot } from '../pictures/review-text.js';
import type { FrontEnd, NextStep } from '../play/front-end.js';
import type { Review } from '../play/review.js';
import type { GameView, Outcome, SeatView } from '../play/views.js';
import { PlainView } from './plain-view.js';

export class PlainFrontEnd implements FrontEnd {
  readonly #system: System;
  readonly #theme: Theme;
  readonly #lifetime: Lifetime;
  readonly #dialogue: Dialogue;

  constructor(system: System, theme: Theme, lifetime: Lifetime) {
    this.#system = system;
    this.#theme = theme;
    this.#lifetime = lifetime;
    this.#dialogue = new Dialogue(system, theme, lifetime);
  }

  view(look: () => SeatView): GameView {
    return new PlainView(this.#dialogue, this.#theme, look);
  }

  lobby<T>(lines: readonly string[], work: Promise<T>): Promise<T> {
    this.#dialogue.say(lines);
    return this.#dialogue.obeyWhile(work, new CommandTable([]), []);
  }

  conclude({ outcome }: Review): Promise<NextStep> {
    this.#dialogue.say([...this.#boards(outcome), ...describeResult(outcome)]);
    return Promise.resolve('leave');
  }

  /** Each shot is printed as soon as it is analysed, which is its own sign of progress. */
  async replay(review: Review): Promise<void> {
    this.#dialogue.say(this.#boards(review.outcome));
    for (let number = 1; number <= review.moves.length; number++) {
      await this.#lifetime.breathe();
      review.analyseNext();
      this.#dialogue.say([describeReviewedShot(review, number)]);
    }
    this.#dialogue.say(['', ...describeResult(review.outcome), ...describeReview(review)]);
  }

  notify(text: string): void {
    this.#dialogue.say([text]);
  }

  warn(text: string): void {
    complain(this.#system, text);
  }

  close(): void {
    this.#dialogue.close();
  }

  #boards({ match, slugs }: Outcome): string[] {
    return SEATS.flatMap((seat) => [
      `${match.names[seat]}'s board:`,
      ...drawPlainMap(this.#theme, match.variant, {
        slugs: slugs[seat],
        shots: match.shotsBy(opponentOf(seat)),
      }),
      '',
    ]);
  }
}
