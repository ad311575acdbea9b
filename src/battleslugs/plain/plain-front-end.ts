import { opponentOf, SEATS } from '../../core/battleslugs/seats.js';
import type { ShotHistory } from '../../core/battleslugs/shots.js';
import type { Slug } from '../../core/battleslugs/slug.js';
import { CommandTable } from '../../terminal/command-table.js';
import { Dialogue } from '../../terminal/dialogue.js';
import type { Lifetime } from '../../terminal/lifetime.js';
import { complain, type System } from '../../terminal/system.js';
import type { Theme } from '../../terminal/theme.js';
import { lessonOf } from '../computer/lesson.js';
import { describeFate } from '../pictures/narration.js';
import { describeResult } from '../pictures/phrases.js';
import { drawPlainMap } from '../board/plain-board.js';
import {
  describePerformance,
  describeReview,
  describeReviewedShot,
} from '../pictures/review-text.js';
import type { FrontEnd, NextStep, Standing } from '../play/front-end.js';
import type { Review } from '../play/review.js';
import type { GameView, Outcome, SeatView } from '../play/views.js';
import { PlainView } from './plain-view.js';

/** Each board that was under fire, below its heading. */
function eachBoard(
  { match, slugs, hunt }: Outcome,
  show: (slugs: readonly Slug[], shots: ShotHistory) => string[],
): string[] {
  return SEATS.filter((owner) => match.seats.includes(opponentOf(owner))).flatMap((owner) => {
    const lines = show(slugs[owner], match.shotsBy(opponentOf(owner)));
    return lines.length === 0
      ? []
      : [hunt ? 'The board:' : `${match.names[owner]}'s board:`, ...lines, ''];
  });
}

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
    const view = new PlainView(this.#dialogue, this.#theme, look);
    view.introduce();
    return view;
  }

  lobby<T>(lines: readonly string[], work: Promise<T>): Promise<T> {
    this.#dialogue.say(lines);
    return this.#dialogue.obeyWhile(work, new CommandTable([], 'stop waiting'), []);
  }

  async conclude(review: Review, standing: Standing): Promise<NextStep> {
    const { outcome } = review;
    const { match, hunt, memory } = outcome;
    const dialogue = this.#dialogue;
    dialogue.say([
      ...eachBoard(outcome, (slugs, shots) =>
        slugs.map((slug, at) => describeFate(slug, at, shots)),
      ),
      ...describeResult(outcome),
      ...(memory ? [`What nemesis knew: ${lessonOf(memory, match.variant).sentence}`] : []),
    ]);
    if (hunt && review.moves.length > 0) {
      await this.#workUntil(
        () => review.isComplete,
        () => review.analyseNext(),
      );
      dialogue.say([`Your play: ${describePerformance(review, 0)}.`]);
    }
    // A script's match prints the same every time, and as quickly, whatever is in the saves.
    if (hunt || dialogue.isWithPerson) {
      await this.#workUntil(
        () => standing.lines !== undefined,
        () => standing.advance(),
      );
      dialogue.say(standing.lines!);
    }
    return 'leave';
  }

  /** Each shot is printed as soon as it is analysed, which is its own sign of progress. */
  async replay(review: Review): Promise<void> {
    this.#dialogue.say(
      eachBoard(review.outcome, (slugs, shots) =>
        drawPlainMap(this.#theme, shots.variant, { slugs, shots }),
      ),
    );
    for (let number = 1; number <= review.moves.length; number++) {
      await this.#lifetime.yieldToEvents();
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

  async #workUntil(isDone: () => boolean, step: () => void): Promise<void> {
    while (!isDone()) {
      await this.#lifetime.yieldToEvents();
      step();
    }
  }
}
