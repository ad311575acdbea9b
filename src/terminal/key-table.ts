import { Stop } from './errors.js';
import type { Key } from './keys.js';
import { spaces, table, widthOf, type Size } from './layout.js';
import type { PressTarget } from './press-guard.js';
import type { Theme } from './theme.js';

/** Among a binding's `keys`, this stands for every key that no other binding names. */
export const OTHER_KEYS = 'other keys';

/** One row of a screen's table of keys: a key, what it does, and how that is told to the player. */
export interface KeyBinding {
  /** The key as it is printed, such as `Enter` or `←→`. */
  readonly label: string;
  /**
   * The `Key.name` of each key that it handles; by default, the key that `label` names. A click on
   * the key bar presses the first.
   */
  readonly keys?: readonly string[];
  /** A word or two for the key bar, on the bottom line. Without it, the key is only in the help. */
  readonly bar?: string;
  /** A phrase for the help page. Without this, the key is only in the key bar. */
  readonly help?: string;
  /** The key does nothing just now, so it leaves the key bar. It stays on the help page. */
  readonly isOff?: boolean;
  /** Drawn as a button, to invite a click. */
  readonly isButton?: boolean;
  /**
   * What it does cannot be taken back, like firing, so a press that may be an accident is held back.
   * Give a function if that depends on where the mouse is.
   */
  readonly isIrreversible?: boolean | ((key: Key, area: Size) => boolean);
  /** A held key or a double click does it only once, like placing a slug. */
  readonly isSingle?: boolean;
  /** `area` is the screen above the key bar. */
  readonly run: (key: Key, area: Size) => void;
}

/** The same binding, left out of the key bar if `isUnlisted`. The key works either way. */
export function unlistedIf(isUnlisted: boolean, binding: KeyBinding): KeyBinding {
  return isUnlisted ? { ...binding, bar: undefined } : binding;
}

export const QUIT: KeyBinding = {
  label: 'Q',
  bar: 'quit',
  run: () => {
    throw new Stop();
  },
};

const NAMES_BY_LABEL: Readonly<Record<string, string>> = { Enter: 'return', Esc: 'escape' };
const GAP = { least: 2, most: 3 };
/** A crowded key bar never leaves out the way back, the help or quit. */
const ALWAYS_SHOWN = ['escape', '?', 'q'];

export function keysOf({ label, keys }: KeyBinding): readonly string[] {
  return keys ?? [NAMES_BY_LABEL[label] ?? label.toLowerCase()];
}

/** A drag that only ends on the key bar belongs to whatever it began on. */
function isOnKeyBar({ name, at, pressedAt = at }: Key, { height }: Size): boolean {
  return name === 'click' && pressedAt!.y === height - 1;
}

export function areaAboveKeyBar({ width, height }: Size): Size {
  return { width, height: height - 1 };
}

/** The keys of one screen. Its handlers, its key bar and its help page all come from this table. */
export class KeyTable {
  readonly #bindings: readonly KeyBinding[];
  readonly #theme: Theme;

  /** The most useful keys come first, because a crowded key bar drops the later ones. */
  constructor(bindings: readonly KeyBinding[], theme: Theme) {
    this.#bindings = bindings;
    this.#theme = theme;
  }

  /** Runs the binding that handles a key. */
  press(pressed: Key, stage: Size): void {
    const key = this.#readClick(pressed, stage);
    if (key) this.#bindingFor(key)?.run(key, areaAboveKeyBar(stage));
  }

  /** What kind of thing a key would do. A click on the key bar may change the bar, so it is single. */
  effectOf(pressed: Key, stage: Size): Omit<PressTarget, 'screen' | 'page'> {
    const key = this.#readClick(pressed, stage);
    const binding = key && this.#bindingFor(key);
    if (!binding) return { isUnbound: true };
    const { isIrreversible, isSingle } = binding;
    return {
      isIrreversible:
        typeof isIrreversible === 'function'
          ? isIrreversible(key, areaAboveKeyBar(stage))
          : isIrreversible,
      isSingle: isOnKeyBar(pressed, stage) || isSingle,
    };
  }

  drawHelp(): string[] {
    const { good } = this.#theme;
    return table(this.#bindings.flatMap(({ label, help }) => (help ? [[good(label), help]] : [])));
  }

  drawBar(width: number): string {
    return this.#barItems(width).reduce(
      (line, { text, start }) => line + spaces(start - widthOf(line)) + text,
      '',
    );
  }

  /** A paste is handled only by a binding that names `paste`. */
  #bindingFor({ name }: Key): KeyBinding | undefined {
    const naming = (wanted: string): KeyBinding | undefined =>
      this.#bindings.find((binding) => !binding.isOff && keysOf(binding).includes(wanted));
    return naming(name) ?? (name === 'paste' ? undefined : naming(OTHER_KEYS));
  }

  /**
   * Turns a click on the key bar into the key that it names, or into nothing unless the button went
   * down and came up on the same item. Any other key is returned as it is.
   */
  #readClick(key: Key, stage: Size): Key | undefined {
    const { at, pressedAt = at } = key;
    if (!isOnKeyBar(key, stage)) return key;
    const item = this.#barItems(stage.width).find(({ text, start }) =>
      [at!, pressedAt!].every(({ x, y }) => y === at!.y && x >= start && x < start + widthOf(text)),
    );
    return item && { name: item.key };
  }

  #barItems(width: number): { text: string; start: number; key: string }[] {
    const { selected, good } = this.#theme;
    const listed = this.#bindings.filter(({ bar, isOff }) => bar && !isOff);
    const items = listed.flatMap((binding) => {
      const { label, bar, isButton } = binding;
      const key = keysOf(binding)[0]!;
      // An earlier binding of the same key is the one that runs, so only that one is listed.
      if (listed.find((other) => keysOf(other)[0] === key) !== binding) return [];
      const text = isButton ? selected(`[ ${label} ${bar!} ]`) : `${good(label)} ${bar!}`;
      return [{ text, key }];
    });
    const slack = (): number => width - widthOf(items.map(({ text }) => text).join(''));
    const leastNeeded = (): number => items.findLastIndex(({ key }) => !ALWAYS_SHOWN.includes(key));
    while (slack() < GAP.least * (items.length - 1)) items.splice(leastNeeded(), 1);
    const gap = Math.min(GAP.most, Math.floor(slack() / (items.length - 1)));
    let next = Math.floor((slack() - gap * (items.length - 1)) / 2);
    return items.map((item) => {
      const start = next;
      next += widthOf(item.text) + gap;
      return { ...item, start };
    });
  }
}
