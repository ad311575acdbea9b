import { spaces, table, widthOf } from './layout.js';
import type { Theme } from './theme.js';

export interface KeyHint {
  /** As printed, such as `Enter` or `←→`. */
  readonly keys: string;
  readonly action: string;
  /** The name of the key that a click on this hint stands for. */
  readonly press?: string;
  /** Drawn as a button, to invite a click. */
  readonly isButton?: boolean;
  /** Left out where the line would be crowded. */
  readonly isSpare?: boolean;
}

const ROOMY_GAP = 3;

/** A hint for a single key, which a click also presses. */
export function hint(keys: string, action: string): KeyHint {
  const names: Record<string, string> = { Enter: 'return', Esc: 'escape' };
  return { keys, action, press: names[keys] ?? keys.toLowerCase() };
}

export function button(keys: string, action: string): KeyHint {
  return { ...hint(keys, action), isButton: true };
}

/** The bottom line of every screen: the keys that work now. */
export class KeyBar {
  readonly #items: readonly { text: string; start: number; end: number; press?: string }[];

  constructor(offered: readonly KeyHint[], theme: Theme, width: number) {
    const textOf = ({ keys, action, isButton }: KeyHint): string =>
      isButton ? theme.selected(`[ ${keys} ${action} ]`) : `${theme.good(keys)} ${action}`;
    const isRoomy = widthOf(offered.map(textOf).join('')) + ROOMY_GAP * offered.length <= width;
    const hints = offered.filter(({ isSpare }) => isRoomy || !isSpare);
    const texts = hints.map(textOf);
    const slack = width - widthOf(texts.join(''));
    const gap = Math.min(ROOMY_GAP, Math.floor(slack / texts.length));
    let end = Math.floor((slack - gap * (texts.length - 1)) / 2) - gap;
    this.#items = texts.map((text, at) => {
      const start = end + gap;
      end = start + widthOf(text);
      return { text, start, end, press: hints[at]!.press };
    });
  }

  draw(): string {
    return this.#items
      .map(({ text, start }, at) => spaces(start - (this.#items[at - 1]?.end ?? 0)) + text)
      .join('');
  }

  keyAt(column: number): string | undefined {
    return this.#items.find(({ start, end }) => column >= start && column < end)?.press;
  }
}

export type KeyList = readonly (readonly [string, string])[];

/** Keys beside what they do, for a help page. */
export function keyTable(theme: Theme, keys: KeyList): string[] {
  return table(keys.map(([key, action]) => [theme.good(key), action]));
}
