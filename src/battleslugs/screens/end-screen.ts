import { HintedScreen } from '../../terminal/hinted-screen.js';
import { button, hint, type KeyHint } from '../../terminal/key-bar.js';
import type { Key } from '../../terminal/keys.js';
import type { Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { BURST_FRAME_MS, Bursts } from '../board/bursts.js';
import { lessonOf, type Lesson } from '../computer/lesson.js';
import { EndPicture } from '../pictures/end-picture.js';
import { howToReadTheEnd } from '../pictures/help-pages.js';
import { OpenMenu, type NextStep, type Standing } from '../play/front-end.js';
import type { Review } from '../play/review.js';

/** The result. Enter does nothing here: the winning shot may have been doubled. */
export class EndScreen extends HintedScreen<NextStep> {
  readonly #review: Review;
  readonly #standing: Standing;
  readonly #bursts = new Bursts();
  #lesson: Lesson | undefined;

  constructor(theme: Theme, review: Review, standing: Standing) {
    super(theme);
    this.#review = review;
    this.#standing = standing;
    const { match, shots } = review.outcome;
    if (match.resigned === undefined) for (const shot of shots.slice(-1)) this.#bursts.add(shot);
  }

  /** One small piece of work a tick, so that keys are answered from the start. */
  override tick(): void {
    const { memory, match } = this.#review.outcome;
    if (this.#bursts.isActive) this.#bursts.advance();
    else if (memory && !this.#lesson) this.#lesson = lessonOf(memory, match.variant);
    else if (!this.#standing.lines) this.#standing.advance();
    else this.#review.analyseNext();
  }

  protected override animationDelay(): number | undefined {
    if (this.#bursts.isActive) return BURST_FRAME_MS;
    const { outcome, isComplete } = this.#review;
    return isComplete && this.#standing.lines && (this.#lesson ?? !outcome.memory) ? undefined : 0;
  }

  protected body(area: Size): string[] {
    const ending = { review: this.#review, standing: this.#standing.lines, lesson: this.#lesson };
    return new EndPicture(this.theme, area, ending, this.#bursts.drawOn).draw();
  }

  protected hints(): KeyHint[] {
    const { outcome, moves } = this.#review;
    return [
      ...(outcome.allowsRematch ? [button('R', outcome.hunt ? 'hunt again' : 'rematch')] : []),
      ...(moves.length > 0 ? [button('W', 'watch the replay')] : []),
      hint('M', 'menu'),
    ];
  }

  protected help(): string[] {
    return howToReadTheEnd(this.theme);
  }

  protected onKey({ name }: Key): void {
    if (!this.hints().some(({ press }) => press === name)) return;
    if (name === 'm') throw new OpenMenu();
    this.finish(name === 'r' ? 'rematch' : 'replay');
  }
}
