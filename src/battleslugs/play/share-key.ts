import type { KeyBinding } from '../../terminal/key-table.js';
import type { Terminal } from '../../terminal/terminal.js';

/** The S key of a result screen. It copies `card`, a summary of the result, to the clipboard. */
export function shareKey(terminal: Terminal, card: readonly string[]): KeyBinding {
  const run = (): void => {
    terminal.copy(card.join('\n'));
    terminal.notify('Copied, if this terminal allows it. The card is also printed when you leave.');
  };
  return {
    label: 'S',
    bar: 'share',
    help: 'copy the card, to paste to a friend',
    isButton: true,
    run,
  };
}
