import { RuleError } from '../core/errors.js';
import { areaAboveKeyBar, KeyTable, OTHER_KEYS, QUIT, type KeyBinding } from './key-table.js';
import type { Key } from './keys.js';
import { fitHeight, type Size } from './layout.js';
import type { PressTarget } from './press-guard.js';
import { Scroller } from './scroller.js';
import type { Theme } from './theme.js';

/** One full-screen view, which finishes with a `T`: a move, or where to go next. */
export abstract class Screen<T> {
  /** Turns mouse reporting off while the screen is shown, so that text can be selected. */
  readonly releasesMouse: boolean = false;
  protected readonly theme: Theme;
  #outcome: { value: T } | undefined;
  #refusal: string | undefined;
  /** The help page, while it is open. */
  #help: Scroller | undefined;

  constructor(theme: Theme) {
    this.theme = theme;
  }

  /** Milliseconds until `tick` is due. Undefined when idle, so that no timer runs. */
  get tickDelay(): number | undefined {
    return this.#help ? undefined : this.animationDelay();
  }

  /** Moves an animation on by one step. */
  tick?(): void;

  setVisible(isVisible: boolean): void {
    this.setWatched?.(isVisible && !this.#help);
  }

  targetOf(key: Key, stage: Size): PressTarget {
    const page = this.#help ? 'help' : this.page?.();
    return { screen: this, page, ...this.#keyTable().effectOf(key, stage) };
  }

  draw(stage: Size): string[] {
    const area = areaAboveKeyBar(stage);
    const body = this.#help?.draw(this.#helpPage(area), area) ?? this.body(area);
    return [...fitHeight(body, area.height), this.#keyTable().drawBar(stage.width)];
  }

  press(key: Key, stage: Size): void {
    if (key.ctrl || key.meta) return;
    this.clearRefusal();
    try {
      this.#keyTable().press(key, stage);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#refusal = error.message;
    }
    if (key.name === 'paste') this.#outcome = undefined;
  }

  /** Returns what the screen finished with and clears it, so that the screen can be shown again. */
  takeOutcome(): { value: T } | undefined {
    const outcome = this.#outcome;
    this.#outcome = undefined;
    return outcome;
  }

  /** The message of the `RuleError` that the last key's handler threw, if it threw one. */
  protected get refusal(): string | undefined {
    return this.#refusal;
  }

  /** Everything above the key bar. */
  protected abstract body(area: Size): string[];

  /** The screen's own keys, as things now stand. Help and quit are added to them. */
  protected abstract keys(): KeyBinding[];

  /** What the help page says above its list of keys. */
  protected abstract about(area: Size): string[];

  /** Identifies the page on show, if there are several. A held key stops when the page changes. */
  protected page?(): unknown;

  /** Told whether the player can see the screen's own body, and not its help page or the shell. */
  protected setWatched?(isWatched: boolean): void;

  protected animationDelay(): number | undefined {
    return undefined;
  }

  protected clearRefusal(): void {
    this.#refusal = undefined;
  }

  protected finish(value: T): void {
    this.#outcome = { value };
  }

  #helpPage(area: Size): string[] {
    return [...this.about(area), '', ...new KeyTable(this.keys(), this.theme).drawHelp()];
  }

  #keyTable(): KeyTable {
    const open = { label: '?', bar: 'help', run: (): unknown => (this.#help = new Scroller()) };
    const close: KeyBinding = {
      label: 'Esc',
      keys: ['escape', OTHER_KEYS],
      bar: 'back',
      run: ({ name }) => {
        if (name !== 'hover') this.#help = undefined;
      },
    };
    const bindings = this.#help ? [...this.#help.keys(), close] : [...this.keys(), open];
    return new KeyTable([...bindings, QUIT], this.theme);
  }
}
