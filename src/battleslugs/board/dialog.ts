import type { Point } from '../../core/point.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { fit, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { ACT_KEYS, clickedOn } from './aim.js';
import { drawNotice } from './notice.js';

const CHOICE_WIDTH = 34;
/** Below the choices are a blank line and the border. */
const LINES_BELOW_CHOICES = 2;

export interface DialogChoice {
  /** The key that chooses it, as printed, such as `Esc`. */
  readonly label: string;
  readonly text: string;
  readonly isIrreversible?: boolean;
  readonly run: () => void;
}

/** A question that takes a screen over. Esc takes the first choice, which is always to go on. */
export class Dialog {
  readonly #theme: Theme;
  readonly #title: string;
  readonly #question: string;
  readonly #choices: readonly DialogChoice[];
  #chosen = 0;

  constructor(theme: Theme, title: string, question: string, choices: readonly DialogChoice[]) {
    this.#theme = theme;
    this.#title = title;
    this.#question = question;
    this.#choices = choices;
  }

  draw(area: Size): string[] {
    const theme = this.#theme;
    const lines = this.#choices.map(({ label, text }, at) =>
      at === this.#chosen
        ? theme.selected(fit(` ▶ ${label.padEnd(4)} ${text}`, CHOICE_WIDTH))
        : fit(`   ${theme.good(label.padEnd(4))} ${text}`, CHOICE_WIDTH),
    );
    return drawNotice(theme, this.#title, [theme.strong(this.#question), '', ...lines], area);
  }

  keys(): KeyBinding[] {
    const choices = this.#choices;
    const step = ({ name }: Key): void => {
      this.#chosen = (this.#chosen + (name === 'down' ? 1 : choices.length - 1)) % choices.length;
    };
    return [
      { label: '↑↓', keys: ['down', 'up'], bar: 'choose', run: step },
      {
        label: 'Enter',
        keys: [...ACT_KEYS.keys, 'hover'],
        bar: 'select',
        isIrreversible: (key, area) => this.#choiceFor(key, area)?.isIrreversible === true,
        run: (key, area) => this.#select(key, area),
      },
      { label: 'Esc', keys: ['escape', 'tab'], bar: 'go on', run: choices[0]!.run },
      ...choices.map(({ label, isIrreversible, run }) => ({ label, isIrreversible, run })),
    ];
  }

  /** The choice under the mouse or, for a key, under the pointer. */
  #choiceFor(key: Key, area: Size): DialogChoice | undefined {
    const choices = this.#choices;
    const top = this.draw(area).length - LINES_BELOW_CHOICES - choices.length;
    const choiceAt = ({ x, y }: Point): DialogChoice | undefined =>
      Math.abs(x - area.width / 2) > CHOICE_WIDTH / 2 ? undefined : choices[y - top];
    return key.at ? clickedOn(key, choiceAt) : choices[this.#chosen];
  }

  #select(key: Key, area: Size): void {
    const choice = this.#choiceFor(key, area);
    if (!choice) return;
    this.#chosen = this.#choices.indexOf(choice);
    if (confirms(key)) choice.run();
  }
}
