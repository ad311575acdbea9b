import { LEVELS, type Level } from '../../battleslugs/computer/shooters.js';
import {
  DEFAULT_PORT,
  EVERY_INTERFACE,
  LOOPBACK,
  parseCode,
  parseInvitation,
  parsePort,
} from '../../battleslugs/network/address.js';
import { COMPUTER_NAME, defaultName, newGame } from '../../battleslugs/play/new-game.js';
import { parseName, requireDifferentNames, type Seat } from '../../core/battleslugs/players.js';
import { HOUSE_RULES, RULE_NAMES, Variant, type RuleName } from '../../core/battleslugs/variant.js';
import { GoBack } from '../../terminal/errors.js';
import type { Choice } from '../../terminal/menu-list.js';
import type { Menu } from '../../terminal/menu.js';
import type { Session } from '../session.js';

/** A line of a form. Choosing it changes it. */
type Field = Choice<() => Promise<void> | void>;

const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  easy: 'a gentle start',
  medium: 'it hunts down what it hits',
  hard: 'it works out the odds, and learns your habits',
};

function after<T>(items: readonly T[], item: T): T {
  return items[(items.indexOf(item) + 1) % items.length]!;
}

/** The forms that start a game. Each opens on its start button, and keeps its answers for the next. */
export class NewGameMenu {
  readonly #session: Session;
  readonly #menu: Menu;
  readonly #names: [string, string] = [defaultName(0), defaultName(1)];
  #level: Level = 'medium';
  #rules: RuleName = 'classic';
  #port = DEFAULT_PORT;
  #isLocalOnly = false;

  constructor(session: Session, menu: Menu) {
    this.#session = session;
    this.#menu = menu;
  }

  async againstComputer(): Promise<void> {
    await this.#form('Play the computer', () => [
      {
        name: `Level: ${this.#level}`,
        description: `${this.#level}: ${LEVEL_NOTES[this.#level]}. Enter changes it.`,
        value: (): void => {
          this.#level = after(LEVELS, this.#level);
        },
      },
      this.#nameField('Your name', 0, COMPUTER_NAME),
      this.#rulesField(),
    ]);
    await this.#session.play(
      newGame({ player: [this.#names[0]], computer: this.#level, rules: this.#rules }),
    );
  }

  async twoPlayers(): Promise<void> {
    await this.#form('Two players', () => [
      this.#nameField('First', 0, this.#names[1]),
      this.#nameField('Second', 1, this.#names[0]),
      this.#rulesField(),
    ]);
    await this.#session.play(newGame({ player: this.#names, rules: this.#rules }));
  }

  async host(): Promise<void> {
    await this.#form('Host a game', () => [
      this.#nameField('Your name', 0),
      this.#rulesField(),
      {
        name: `Open to: ${this.#isLocalOnly ? 'this machine' : 'local network'}`,
        description: 'Who can reach the game. They need its code too. Enter changes it.',
        value: (): void => {
          this.#isLocalOnly = !this.#isLocalOnly;
        },
      },
      {
        name: `Port: ${this.#port}`,
        description: '0 takes any free port. Enter changes it.',
        value: async (): Promise<void> => {
          this.#port = await this.#menu.input('Port:', parsePort, String(this.#port));
        },
      },
    ]);
    const { hostGame } = await import('../network-session.js');
    const address = [EVERY_INTERFACE, LOOPBACK][Number(this.#isLocalOnly)]!;
    await hostGame(this.#session, {
      address,
      port: this.#port,
      name: this.#names[0],
      variant: new Variant({ rules: this.#rules }),
    });
  }

  async join(): Promise<void> {
    const { endpoint, code: pasted } = await this.#menu.input("Host's address:", parseInvitation);
    const code = pasted ?? (await this.#menu.input('Code:', parseCode));
    this.#names[1] = await this.#menu.input('Your name:', parseName, this.#names[1]);
    const { joinGame } = await import('../network-session.js');
    await joinGame(this.#session, endpoint, code, this.#names[1]);
  }

  /** Returns when Start is chosen. */
  async #form(title: string, fields: () => Field[]): Promise<void> {
    for (let start = 0; ;) {
      const lines = fields();
      const choices = [{ name: 'Start', description: 'Begin with the settings below.' }, ...lines];
      start = await this.#menu.choose(
        title,
        choices.map((choice, value) => ({ ...choice, value })),
        { start },
      );
      if (start === 0) return;
      try {
        await lines[start - 1]!.value();
      } catch (error) {
        if (!(error instanceof GoBack)) throw error;
      }
    }
  }

  #nameField(label: string, seat: Seat, taken = ''): Field {
    const parse = (text: string): string => {
      const name = parseName(text);
      requireDifferentNames(name, taken);
      return name;
    };
    return {
      name: `${label}: ${this.#names[seat]}`,
      description: 'Enter changes the name.',
      value: async (): Promise<void> => {
        this.#names[seat] = await this.#menu.input(`${label}:`, parse, this.#names[seat]);
      },
    };
  }

  #rulesField(): Field {
    return {
      name: `Rules: ${this.#rules}`,
      description: `${this.#rules}: ${HOUSE_RULES[this.#rules].summary}. Enter changes them.`,
      value: (): void => {
        this.#rules = after(RULE_NAMES, this.#rules);
      },
    };
  }
}
