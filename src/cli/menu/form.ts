import { OPPONENTS, type Opponent } from '../../battleslugs/computer/shooters.js';
import type { Choices, Settings } from '../../battleslugs/records/settings.js';
import { parseName, requireDifferentNames } from '../../core/battleslugs/player-names.js';
import {
  BOARD_SIZES,
  HOUSE_RULES,
  RULE_NAMES,
  SHAPE_MODES,
  SIZES,
  type ShapeMode,
} from '../../core/battleslugs/variant.js';
import { inWords } from '../../core/text.js';
import type { Choice, Dial, Menu, MenuItem } from '../../terminal/menu.js';

/** A line of a form: a dial, or something to type. */
export type Field = Dial | Choice<() => Promise<void>>;

const LEVEL_NOTES: Readonly<Record<Opponent, string>> = {
  easy: 'A gentle start.',
  medium: 'It hunts down what it hits.',
  hard: 'It works out the odds of every square.',
  nemesis: 'It remembers your earlier games: where you hide, and where you look last.',
};

const SHAPE_NOTES: Readonly<Record<ShapeMode, string>> = {
  hidden: 'Any shape could be out there.',
  open: 'You see the shapes to find, but not how they are turned: a shorter game.',
};

/** The lines that the set-up forms are made of. Each shows a remembered choice, and changes it. */
export class Form {
  readonly #menu: Menu;
  readonly #settings: Settings;

  constructor(menu: Menu, settings: Settings) {
    this.#menu = menu;
    this.#settings = settings;
  }

  /** Returns when the button, which comes first, is chosen. */
  async fill(title: string, fields: () => readonly Field[], button = 'Start'): Promise<boolean> {
    const items = (): MenuItem<number>[] => [
      { name: button, value: 0, description: 'These choices are remembered.' },
      ...fields().map((field, at) => ('adjust' in field ? field : { ...field, value: at + 1 })),
    ];
    for (let start = 0; ;) {
      const chosen = await this.#menu.choose(title, items, { start });
      if (!chosen) return chosen === 0;
      start = chosen;
      await (fields()[start - 1] as Exclude<Field, Dial>).value();
    }
  }

  /** `taken` is the other player's name, if it is known. */
  name(label: string, key: 'name' | 'friend', taken = ''): Field {
    const current = this.#settings.choices[key];
    const parse = (text: string): string => {
      const name = parseName(text);
      requireDifferentNames(name, taken);
      return name;
    };
    return {
      name: `${label}: ${current}`,
      description: 'Enter changes the name. Records and streaks go by it.',
      value: async (): Promise<void> =>
        this.#settings.change({
          [key]: (await this.#menu.input(`${label}:`, parse, current)) ?? current,
        }),
    };
  }

  level(): Dial {
    const { level } = this.#settings.choices;
    const note = level === 'nemesis' ? 'it remembers you' : '';
    return {
      ...this.#dial('level', OPPONENTS),
      name: `Level: ${level}`,
      note,
      description: LEVEL_NOTES[level],
    };
  }

  rules(): Dial {
    const { rules } = this.#settings.choices;
    const description = `In ${rules}: ${HOUSE_RULES[rules].summary}.`;
    return { ...this.#dial('rules', RULE_NAMES), name: `Rules: ${rules}`, description };
  }

  board(kind: 'match' | 'hunt'): Dial[] {
    const [sizeKey, shapesKey] =
      kind === 'hunt' ? (['huntSize', 'huntShapes'] as const) : (['size', 'shapes'] as const);
    const { [sizeKey]: size, [shapesKey]: shapes } = this.#settings.choices;
    const { slugs, minutes } = SIZES[size];
    return [
      {
        ...this.#dial(sizeKey, BOARD_SIZES),
        name: `Board: ${size}×${size}`,
        note: `about ${minutes} minutes`,
        description: `There are ${inWords(slugs)} slugs to find.`,
      },
      {
        ...this.#dial(shapesKey, SHAPE_MODES),
        name: `Shapes: ${shapes}`,
        note: shapes === 'open' ? 'quicker' : '',
        description: SHAPE_NOTES[shapes],
      },
    ];
  }

  #dial<Key extends keyof Choices>(
    key: Key,
    values: readonly Choices[Key][],
  ): Pick<Dial, 'adjust'> {
    return {
      adjust: (step): void => {
        const at = values.indexOf(this.#settings.choices[key]) + step;
        this.#settings.change({ [key]: values.at(at % values.length) });
      },
    };
  }
}
