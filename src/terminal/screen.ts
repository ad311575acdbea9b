import { RuleError } from '../core/errors.js';
import { Stop } from './errors.js';
import { KeyTable, OTHER_KEYS, type KeyBinding } from './key-table.js';
import type { Key } from './keys.js';
import { centreBlock, fitHeight, type Size } from './layout.js';
import type { Theme } from './theme.js';

const QUIT: KeyBinding = {
  label: 'Q',
  bar: 'quit',
  run: () => {
    throw new Stop();
  },
};

/** One full-screen view, which finishes with a `T`: a move, or where to go next. */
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
    const area = areaAboveKeyBar(stage);
    const body = this.#showsHelp ? centreBlock(this.#helpPage(), area) : this.body(area);
    return [...fitHeight(body, area.height), this.#keyTable().drawBar(stage.width)];
  }

  press(key: Key, stage: Size): void {
    if (key.name === 'redraw' || key.ctrl || key.meta) return;
    const keys = this.#keyTable();
    if (key.name === 'click' && key.at?.y === stage.height - 1) {
      const name = keys.keyAt(key.at.x, stage.width);
      if (name && !key.isRepeat) this.press({ name }, stage);
      return;
    }
    if (!key.isRepeat) this.clearRefusal();
    try {
      keys.find(key)?.run(key, areaAboveKeyBar(stage));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#refusal = error.message;
    }
    if (key.name === 'paste') this.#outcome = undefined;
  }

  /** What the screen ended with, once. It can then be shown again. */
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
  protected abstract about(): string[];

  protected animationDelay(): number | undefined {
    return undefined;
  }

  protected clearRefusal(): void {
    this.#refusal = undefined;
  }

  protected finish(value: T): void {
    this.#outcome = { value };
  }

  #helpPage(): string[] {
    return [...this.about(), '', ...new KeyTable(this.keys(), this.theme).drawHelp()];
  }

  #keyTable(): KeyTable {
    const open = { label: '?', bar: 'help', run: (): boolean => (this.#showsHelp = true) };
    const close = {
      label: 'Esc',
      keys: ['escape', OTHER_KEYS],
      bar: 'back',
      run: ({ name }: Key): boolean => (this.#showsHelp = name === 'hover'),
    };
    return new KeyTable(
      [...(this.#showsHelp ? [close] : [...this.keys(), open]), QUIT],
      this.theme,
    );
  }
}

function areaAboveKeyBar({ width, height }: Size): Size {
  return { width, height: height - 1 };
}
