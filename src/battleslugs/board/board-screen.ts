import type { Point } from '../../core/point.js';
import { Stop } from '../../terminal/errors.js';
import type { KeyBinding } from '../../terminal/key-table.js';
import { confirms, type Key } from '../../terminal/keys.js';
import { fit, type Size } from '../../terminal/layout.js';
import { Screen } from '../../terminal/screen.js';
import { ACT_KEYS, clickedOn } from './aim.js';
import { drawNotice } from './notice.js';

const CHOICE_WIDTH = 34;
/** Below a dialog's choices are a blank line and the border. */
const LINES_BELOW_CHOICES = 2;

interface DialogChoice {
  /** The key that chooses it, as printed, such as `Esc`. */
  readonly label: string;
  readonly text: string;
  readonly run: () => void;
}

/** How to give a game up, and what that costs. */
export interface Resignation {
  readonly text: string;
  readonly cost: string;
  readonly run: () => void;
}

/** A question that takes a screen over. */
interface Dialog {
  readonly title: string;
  readonly question: string;
  readonly choices: readonly DialogChoice[];
  chosen: number;
}

/** A screen on which a game is played. Esc pauses it, and it finishes with `menu` if asked to. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- `Screen` uses it
export abstract class BoardScreen<T> extends Screen<T | 'menu'> {
  #dialog: Dialog | undefined;

  protected abstract board(area: Size): string[];

  /** The game's own keys. Esc is added. */
  protected abstract boardKeys(): KeyBinding[];

  protected resignation?(): Resignation | undefined;

  protected body(area: Size): string[] {
    return this.#dialog ? this.#drawDialog(this.#dialog, area) : this.board(area);
  }

  protected keys(): KeyBinding[] {
    if (this.#dialog) return this.#dialogKeys(this.#dialog);
    const help = `pause: go on, ${this.resignation ? 'give up, ' : ''}the menu, or quit`;
    return [...this.boardKeys(), { label: 'Esc', bar: 'menu', help, run: () => this.#pause() }];
  }

  /** Asks a question, and calls `run` only if the player confirms it. */
  protected confirm(title: string, question: string, text: string, run: () => void): void {
    this.#ask(title, question, [{ label: 'Y', text, run }]);
  }

  /** The first choice, on Esc, always changes nothing. */
  #ask(title: string, question: string, choices: readonly DialogChoice[]): void {
    const goOn = { label: 'Esc', text: 'Go on', run: (): void => undefined };
    this.#dialog = { title, question, choices: [goOn, ...choices], chosen: 0 };
  }

  #pause(): void {
    const resignation = this.resignation?.();
    const choices: DialogChoice[] = [
      { label: 'M', text: 'Main menu', run: () => this.finish('menu') },
      { label: 'Q', text: 'Quit', run: quit },
    ];
    if (resignation) {
      const { text, cost, run } = resignation;
      choices.unshift({ label: 'R', text, run: () => this.confirm(text, cost, text, run) });
    }
    this.#ask('Paused', 'The game is saved as it stands.', choices);
  }

  #drawDialog({ title, question, choices, chosen }: Dialog, area: Size): string[] {
    const { theme } = this;
    const lines = choices.map(({ label, text }, at) =>
      at === chosen
        ? theme.selected(fit(` ▶ ${label.padEnd(4)} ${text}`, CHOICE_WIDTH))
        : fit(`   ${theme.good(label.padEnd(4))} ${text}`, CHOICE_WIDTH),
    );
    return drawNotice(theme, title, [theme.strong(question), '', ...lines], area);
  }

  #dialogKeys(dialog: Dialog): KeyBinding[] {
    const { choices } = dialog;
    const choose = (choice: DialogChoice): void => {
      this.#dialog = undefined;
      choice.run();
    };
    const step = ({ name }: Key): void => {
      dialog.chosen = (dialog.chosen + (name === 'down' ? 1 : choices.length - 1)) % choices.length;
    };
    const select = (key: Key, area: Size): void => {
      const top = this.#drawDialog(dialog, area).length - LINES_BELOW_CHOICES - choices.length;
      const choiceAt = ({ x, y }: Point): DialogChoice | undefined =>
        Math.abs(x - area.width / 2) > CHOICE_WIDTH / 2 ? undefined : choices[y - top];
      const choice = key.at ? clickedOn(key, choiceAt) : choices[dialog.chosen];
      if (!choice) return;
      dialog.chosen = choices.indexOf(choice);
      if (confirms(key)) choose(choice);
    };
    return [
      { label: '↑↓', keys: ['down', 'up'], bar: 'choose', run: step },
      {
        label: 'Enter',
        keys: [...ACT_KEYS.keys, 'hover'],
        bar: 'select',
        kind: 'deliberate',
        run: select,
      },
      { label: 'Esc', keys: ['escape', 'tab'], bar: 'go on', run: () => choose(choices[0]!) },
      ...choices.map((choice) => ({ label: choice.label, run: () => choose(choice) })),
    ];
  }
}

function quit(): never {
  throw new Stop();
}
