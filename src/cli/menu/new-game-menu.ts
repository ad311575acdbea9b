import {
  DEFAULT_PORT,
  EVERY_INTERFACE,
  LOOPBACK,
  parseCode,
  parseInvitation,
  parsePort,
} from '../../battleslugs/network/address.js';
import { HuntGame } from '../../battleslugs/play/hunt-game.js';
import { COMPUTER_NAME, defaultName, newGame } from '../../battleslugs/play/new-game.js';
import { DailyHunts } from '../../battleslugs/records/daily-hunts.js';
import type { Choices } from '../../battleslugs/records/settings.js';
import { parseName } from '../../core/battleslugs/player-names.js';
import { QUICK, Variant, type VariantChoices } from '../../core/battleslugs/variant.js';
import { systemSeed } from '../../core/random.js';
import type { Choice, Menu } from '../../terminal/menu.js';
import type { Session } from '../session.js';
import { Form } from './form.js';

/** The ways to start a game. Each form opens on its start button. */
export class NewGameMenu {
  readonly #session: Session;
  readonly #menu: Menu;
  readonly #form: Form;
  #port = DEFAULT_PORT;
  #isLocalOnly = false;

  constructor(session: Session, menu: Menu) {
    this.#session = session;
    this.#menu = menu;
    this.#form = new Form(menu, session.settings);
  }

  async againstComputer(): Promise<void> {
    const form = this.#form;
    if (
      !(await form.fill('Play the computer', () => [
        form.level(),
        form.name('Your name', 'name', COMPUTER_NAME),
        ...form.board('match'),
        form.rules(),
      ]))
    )
      return;
    await this.#playComputer(this.#choices);
  }

  quickGame(): Promise<void> {
    return this.#playComputer(QUICK);
  }

  dailyHunt(): Promise<void> {
    const { store, today } = this.#session.context;
    return this.#session.play(...new DailyHunts(store, this.#choices.name, today).open());
  }

  async freeHunt(): Promise<void> {
    const form = this.#form;
    if (
      !(await form.fill('Free hunt', () => [...form.board('hunt'), form.name('Your name', 'name')]))
    )
      return;
    const { name, huntSize: size, huntShapes: shapes } = this.#choices;
    const variant = new Variant({ size, shapes });
    await this.#session.play(HuntGame.laid({ name, variant, seed: systemSeed() }));
  }

  async twoPlayers(): Promise<void> {
    const ways: Choice<() => Promise<void>>[] = [
      {
        name: 'At this keyboard',
        description: 'Take turns, and look away while the other hides.',
        value: () => this.#hotSeat(),
      },
      {
        name: 'Host a game',
        description: 'Invite a friend at another terminal.',
        value: () => this.#host(),
      },
      {
        name: 'Join a game',
        description: "Type the address and code from your friend's screen.",
        value: () => this.#join(),
      },
    ];
    for (;;) {
      const way = await this.#menu.choose('Two players', ways, { remembers: true });
      if (!way) return;
      await way();
    }
  }

  get #choices(): Choices {
    return this.#session.settings.choices;
  }

  #playComputer(variant: VariantChoices): Promise<void> {
    const { name, level } = this.#choices;
    return this.#session.play(newGame({ ...variant, player: [name], computer: level }));
  }

  async #hotSeat(): Promise<void> {
    const form = this.#form;
    if (
      !(await form.fill('At this keyboard', () => [
        form.name('First', 'name', this.#choices.friend),
        form.name('Second', 'friend', this.#choices.name),
        ...form.board('match'),
        form.rules(),
      ]))
    )
      return;
    const { name, friend } = this.#choices;
    await this.#session.play(newGame({ ...this.#choices, player: [name, friend] }));
  }

  async #host(): Promise<void> {
    const form = this.#form;
    if (
      !(await form.fill('Host a game', () => [
        form.name('Your name', 'name'),
        ...form.board('match'),
        form.rules(),
        {
          name: `Open to: ${this.#isLocalOnly ? 'this machine' : 'local network'}`,
          description: 'Who can reach the game. They need its code too.',
          adjust: (): void => {
            this.#isLocalOnly = !this.#isLocalOnly;
          },
        },
        {
          name: `Port: ${this.#port}`,
          description: '0 takes any free port. Enter changes it.',
          value: async (): Promise<void> => {
            this.#port =
              (await this.#menu.input('Port:', parsePort, String(this.#port))) ?? this.#port;
          },
        },
      ]))
    )
      return;
    const { hostGame } = await import('../network-session.js');
    await hostGame(this.#session, {
      address: [EVERY_INTERFACE, LOOPBACK][Number(this.#isLocalOnly)]!,
      port: this.#port,
      name: this.#choices.name,
      variant: new Variant(this.#choices),
    });
  }

  async #join(): Promise<void> {
    const invitation = await this.#menu.input("Host's address:", parseInvitation);
    if (!invitation) return;
    const { endpoint, code: pasted } = invitation;
    const code = pasted ?? (await this.#menu.input('Code:', parseCode));
    if (!code) return;
    // A host who has no name either is called the first default.
    const usual = this.#choices.name === defaultName(0) ? defaultName(1) : this.#choices.name;
    const name = await this.#menu.input('Your name:', parseName, usual);
    if (!name) return;
    if (name !== usual) this.#session.settings.change({ name });
    const { joinGame } = await import('../network-session.js');
    await joinGame(this.#session, endpoint, code, name);
  }
}
