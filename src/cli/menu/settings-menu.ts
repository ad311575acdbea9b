import { COMPUTER_NAME } from '../../battleslugs/play/new-game.js';
import type { Menu } from '../../terminal/menu.js';
import type { Terminal } from '../../terminal/terminal.js';
import type { Session } from '../session.js';
import { Form, type Field } from './form.js';

/** Each change takes effect at once. */
export function changeSettings(
  { settings, context: { theme } }: Session,
  menu: Menu,
  terminal: Terminal,
): Promise<unknown> {
  const form = new Form(menu, settings);
  const fields = (): Field[] => [
    form.name('Your name', 'name', COMPUTER_NAME),
    form.level(),
    {
      name: `Drawing: ${theme.asciiOnly ? 'ASCII' : 'full'}`,
      description: 'ASCII suits a terminal whose glyphs are too wide, or missing.',
      adjust: (): void => {
        theme.setAsciiOnly(!theme.asciiOnly);
        settings.change({ ascii: theme.asciiOnly });
      },
    },
    {
      name: `Mouse: ${settings.choices.mouse ? 'on' : 'off'}`,
      description: 'With the mouse off, the terminal selects text as it usually does.',
      adjust: (): void => {
        settings.change({ mouse: !settings.choices.mouse });
        terminal.allowMouse(settings.choices.mouse);
      },
    },
  ];
  return form.fill('Settings', fields, 'Done');
}
