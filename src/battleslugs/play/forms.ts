import {
  COMPUTER_NAME,
  parseName,
  requireDifferentNames,
} from '../../core/battleslugs/player-names.js';
import {
  BOARD_SIZES,
  HOUSE_RULES,
  RULE_NAMES,
  SHAPE_MODES,
  SIZES,
  type ShapeMode,
} from '../../core/battleslugs/variant.js';
import { inWords } from '../../core/text.js';
import type { Choice, Dial, MenuItem } from '../../terminal/menu-list.js';
import type { Menu } from '../../terminal/menu.js';
import { OPPONENTS, type Opponent } from '../computer/shooters.js';
import { Identity } from '../records/identity.js';
import type { Choices, Settings } from '../records/settings.js';

/** A line of a form: a setting that the arrow keys change, or one that is typed. */
export type FormField = Dial | Choice<() => Promise<void>>;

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

/** The forms shown before a game starts. Each line shows a setting and can change it. */
export class Forms {
  readonly menu: Menu;
  readonly #settings: Settings;

  constructor(menu: Menu, settings: Settings) {
    this.menu = menu;
    this.#settings = settings;
  }

  /** Shows a form under a button. Returns true if the button is chosen, and false on Esc. */
  async fill(
    title: string,
    fields: () => readonly FormField[],
    button = 'Start',
  ): Promise<boolean> {
    const items = (): MenuItem<number>[] => [
      { name: button, value: 0, description: 'The arrows choose a line, and change it.' },
      ...fields().map((field, at) => ('adjust' in field ? field : { ...field, value: at + 1 })),
    ];
    let chosen = await this.menu.choose(title, items, { start: 0 });
    while (chosen) {
      await (fields()[chosen - 1] as Exclude<FormField, Dial>).value();
      chosen = await this.menu.choose(title, items, { start: chosen });
    }
    return chosen === 0;
  }

  /** A line for typing a name, which must differ from `taken`, the other player's name. */
  name(label: string, current: string, taken: string, use: (name: string) => unknown): FormField {
    const parse = (text: string): string => {
      const name = parseName(text);
      requireDifferentNames(name, taken);
      return name;
    };
    const value = async (): Promise<void> => {
      const name = await this.menu.input(`${label}:`, parse, current);
      if (name !== undefined) await use(name);
    };
    return { name: `${label}: ${current}`, description: 'Enter changes the name.', value };
  }

  /** A line for the player's own name, under which their statistics and streaks are kept. */
  ownName(): FormField {
    const { name } = this.#settings.choices;
    return this.name('Your name', name, COMPUTER_NAME, (newName) => this.#rename(newName));
  }

  level(): Dial {
    const { level } = this.#settings.choices;
    const note = level === 'nemesis' ? 'it remembers you' : '';
    const description = LEVEL_NOTES[level];
    return {
      adjust: this.#cycleSetting('level', OPPONENTS),
      name: `Level: ${level}`,
      note,
      description,
    };
  }

  rules(): Dial {
    const { rules } = this.#settings.choices;
    const description = `In ${rules}: ${HOUSE_RULES[rules].summary}.`;
    return {
      adjust: this.#cycleSetting('rules', RULE_NAMES),
      name: `Rules: ${rules}`,
      description,
    };
  }

  /** The lines for board size and shapes. The arguments name the settings that store them. */
  board(sizeKey: 'size' | 'huntSize', shapesKey: 'shapes' | 'huntShapes'): Dial[] {
    const { [sizeKey]: size, [shapesKey]: shapes } = this.#settings.choices;
    const { slugs, minutes } = SIZES[size];
    return [
      {
        adjust: this.#cycleSetting(sizeKey, BOARD_SIZES),
        name: `Board: ${size}×${size}`,
        note: `about ${minutes} minutes`,
        description: `There are ${inWords(slugs)} slugs to find.`,
      },
      {
        adjust: this.#cycleSetting(shapesKey, SHAPE_MODES),
        name: `Shapes: ${shapes}`,
        note: shapes === 'open' ? 'quicker' : '',
        description: SHAPE_NOTES[shapes],
      },
    ];
  }

  /** Changes the player's name. Saves keep the old one, and `Identity` matches them up. */
  async #rename(name: string): Promise<void> {
    const identity = (): Identity => new Identity(this.#settings.choices);
    const ownNames = identity().namesOf(this.#settings.choices.name);
    const isSamePlayer =
      identity().knows(name) ||
      (await this.menu.choose('Bring your records along?', [
        {
          name: 'Yes, it is still me',
          value: true,
          description: `${name} keeps your games and streaks.`,
        },
        {
          name: 'No, a new player',
          value: false,
          description: `They stay under ${ownNames.join(' and ')}.`,
        },
      ]));
    if (isSamePlayer !== undefined) this.#settings.change(identity().renamed(name, isSamePlayer));
  }

  #cycleSetting<Name extends keyof Choices>(
    name: Name,
    values: readonly Choices[Name][],
  ): Dial['adjust'] {
    return (step) => {
      const at = values.indexOf(this.#settings.choices[name]) + step;
      this.#settings.change({ [name]: values.at(at % values.length) });
    };
  }
}
