import { RuleError } from '../core/errors.js';
import { Stop } from './errors.js';
import { hint, KeyBar, type KeyHint } from './key-bar.js';
import type { Key } from './keys.js';
import { centreBlock, fitHeight, type Size } from './layout.js';
import type { Theme } from './theme.js';

/** One full-screen view that ends with a `T`. It supplies the key bar, help and quit. */
export abstract class Screen<T> {
  /** Leaves the mouse to the terminal while the screen is up, so that text can be selected. */
  readonly releasesMouse: boolean = false;
  protected readonly theme: Theme;
  #outcome: { value: T } | undefined;
  #refusal: string | undefined;
  #showsHelp = false;

  constructor(theme: Theme) {
    this.theme = theme;
  }

  /** Milliseconds until `tick` is due. Undefined when idle, so that no timer runs. */
  get tickDelay(): number | undefined {
    return this.#showsHelp ? undefined : this.animationDelay();
  }

  /** Moves an animation on by one step. */
  tick?(): void;

  draw(stage: Size): string[] {
    const area = this.#areaOf(stage);
    const body = this.#showsHelp ? centreBlock(this.help(), area) : this.body(area);
    return [...fitHeight(body, area.height), this.#keyBar(stage).draw()];
  }

  press(key: Key, stage: Size): void {
    if (key.name === 'redraw' || key.ctrl || key.meta) return;
    if (key.pasted !== undefined) this.#paste(key.pasted);
    else if (key.name === 'click' && key.at?.y === stage.height - 1) {
      const name = this.#keyBar(stage).keyAt(key.at.x);
      if (name && !key.isRepeat) this.press({ name }, stage);
    } else if (key.name === 'q') throw new Stop();
    else if (this.#showsHelp) this.#showsHelp = key.name === 'hover';
    else if (key.name === '?') this.#showsHelp = true;
    else {
      if (!key.isRepeat) this.clearRefusal();
      this.#attempt(() => this.onKey(key, this.#areaOf(stage)));
    }
  }

  /** What the screen ended with, once. It can then be shown again. */
  takeOutcome(): { value: T } | undefined {
    const outcome = this.#outcome;
    this.#outcome = undefined;
    return outcome;
  }

  /** Why the last key was refused, if it was. */
  protected get refusal(): string | undefined {
    return this.#refusal;
  }

  /** Everything above the key bar. */
  protected abstract body(area: Size): string[];

  /** The screen's own keys. Help and quit are added. */
  protected abstract hints(): KeyHint[];

  /** A `RuleError` thrown here becomes the refusal. */
  protected abstract onKey(key: Key, area: Size): void;

  /** A paste never reaches `onKey`, and cannot finish the screen. Without this it is ignored. */
  protected onPaste?(text: string): void;

  /** The page that ? opens. */
  protected abstract help(): string[];

  protected animationDelay(): number | undefined {
    return undefined;
  }

  protected clearRefusal(): void {
    this.#refusal = undefined;
  }

  protected finish(value: T): void {
    this.#outcome = { value };
  }

  #paste(text: string): void {
    if (this.#showsHelp) return;
    this.clearRefusal();
    this.#attempt(() => this.onPaste?.(text));
    this.#outcome = undefined;
  }

  #attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#refusal = error.message;
    }
  }

  #areaOf({ width, height }: Size): Size {
    return { width, height: height - 1 };
  }

  #keyBar({ width }: Size): KeyBar {
    const hints = this.#showsHelp ? [hint('Esc', 'back')] : [...this.hints(), hint('?', 'help')];
    return new KeyBar([...hints, hint('Q', 'quit')], this.theme, width);
  }
}
