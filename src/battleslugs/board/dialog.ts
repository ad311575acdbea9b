import { Stop } from '../../terminal/errors.js';
import { hint, type KeyHint } from '../../terminal/key-bar.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { fit, type Size } from '../../terminal/layout.js';
import type { Theme } from '../../terminal/theme.js';
import { drawNotice } from './notice.js';
import { OpenMenu } from '../play/front-end.js';

const CHOICE_WIDTH = 34;

export interface Choice {
  /** As printed, such as `Esc`. */
  readonly key: string;
  readonly label: string;
  /** It may lead to a further question. */
  readonly act?: () => Dialog | undefined;
}

/** A question that takes a screen over. The first choice, on Esc, always changes nothing. */
export class Dialog {
  readonly #title: string;
  readonly #question: string;
  readonly #choices: readonly Choice[];
  #chosen = 0;

  constructor(title: string, question: string, choices: readonly Choice[]) {
    this.#title = title;
    this.#question = question;
    this.#choices = [{ key: 'Esc', label: 'Go on' }, ...choices];
  }

  /** What Esc offers. */
  static pause(resignation?: Choice): Dialog {
    const leave = (error: Error) => (): never => {
      throw error;
    };
    return new Dialog('Paused', 'The game is saved as it stands.', [
      ...(resignation ? [resignation] : []),
      { key: 'M', label: 'Main menu', act: leave(new OpenMenu()) },
      { key: 'Q', label: 'Quit', act: leave(new Stop()) },
    ]);
  }

  /** Something that is done only after a second, different key. */
  static check(title: string, question: string, label: string, act: () => void): Dialog {
    const actAndClose = (): undefined => {
      act();
    };
    return new Dialog(title, question, [{ key: 'Y', label, act: actAndClose }]);
  }

  get hints(): KeyHint[] {
    return [{ keys: '↑↓', action: 'choose' }, hint('Enter', 'select'), hint('Esc', 'go on')];
  }

  draw(theme: Theme, area: Size): string[] {
    const choices = this.#choices.map(({ key, label }, at) =>
      at === this.#chosen
        ? theme.selected(fit(` ▶ ${key.padEnd(4)} ${label}`, CHOICE_WIDTH))
        : fit(`   ${theme.good(key.padEnd(4))} ${label}`, CHOICE_WIDTH),
    );
    return drawNotice(theme, this.#title, [theme.strong(this.#question), '', ...choices], area);
  }

  /** Returns the dialog that is open after the key, if any. */
  press(key: Key, theme: Theme, area: Size): Dialog | undefined {
    const { length } = this.#choices;
    const shortcut = this.#choices.find((choice) => hint(choice.key, '').press === key.name);
    if (shortcut) return shortcut.act?.();
    if (key.name === 'tab') return undefined;
    if (key.at) {
      // The choices come last but for a blank line and the border.
      const row = key.at.y - (this.draw(theme, area).length - 2 - length);
      if (row < 0 || row >= length || Math.abs(key.at.x - area.width / 2) > CHOICE_WIDTH / 2)
        return this;
      this.#chosen = row;
    }
    if (confirms(key) && !key.isRepeat) return this.#choices[this.#chosen]!.act?.();
    const step = Number(key.name === 'down') - Number(key.name === 'up');
    this.#chosen = (this.#chosen + step + length) % length;
    return this;
  }
}
